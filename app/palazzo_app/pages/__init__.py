"""The table of pages. To add one, write a package with a `Page` in it and give it a line here."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

if TYPE_CHECKING:
    from palazzo_app.components.page import Page


@dataclass(frozen=True, slots=True)
class PageEntry:
    key: str
    builder: str  # "module:class" under this package, imported when the page is first shown.
    title: object = ""
    icon: str = ""
    place: Literal["top", "bottom"] | None = None  # In the sidebar.
    shortcuts: tuple[str, ...] = ()
    under: str = ""  # The page in the sidebar that this one is a tab of.
    tab: object = ""


PAGES = (
    PageEntry("search", "search.page:SearchPage", QT_TRANSLATE_NOOP("Pages", "Search"), "search", "top", ("Ctrl+K",)),
    PageEntry(
        "home",
        "home.page:HomePage",
        QT_TRANSLATE_NOOP("Pages", "Palace"),
        "home",
        "top",
        under="home",
        tab=QT_TRANSLATE_NOOP("Pages", "Map"),
    ),
    PageEntry("people", "people.page:PeoplePage", under="home", tab=QT_TRANSLATE_NOOP("Pages", "People and facts")),
    PageEntry("diaries", "diaries.page:DiariesPage", under="home", tab=QT_TRANSLATE_NOOP("Pages", "Diaries")),
    PageEntry("topics", "topics.page:TopicsPage", under="home", tab=QT_TRANSLATE_NOOP("Pages", "Sort by topic")),
    PageEntry(
        "import", "importing.page:ImportPage", QT_TRANSLATE_NOOP("Pages", "Import"), "import", "top", ("Ctrl+I",)
    ),
    PageEntry(
        "assistants", "assistants.page:AssistantsPage", QT_TRANSLATE_NOOP("Pages", "Assistants"), "assistants", "top"
    ),
    PageEntry("trash", "trash.page:TrashPage", QT_TRANSLATE_NOOP("Pages", "Archive and trash"), "trash", "bottom"),
    PageEntry(
        "settings",
        "settings.page:SettingsPage",
        QT_TRANSLATE_NOOP("Pages", "Settings"),
        "settings",
        "bottom",
        ("Ctrl+,",),
        under="settings",
        tab=QT_TRANSLATE_NOOP("Pages", "General"),
    ),
    PageEntry("models", "models.page:ModelsPage", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Models")),
    PageEntry(
        "reranking", "reranking.page:RerankingPage", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Reranking")
    ),
    PageEntry("backups", "backups.page:BackupsPage", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Backups")),
    PageEntry("health", "health.page:HealthPage", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Health")),
    PageEntry("help", "help.page:HelpPage", QT_TRANSLATE_NOOP("Pages", "Help"), "help", "bottom", ("F1",)),
    PageEntry("welcome", "welcome.page:WelcomePage"),
    PageEntry("conversation", "conversation.page:ConversationPage"),
)


def page_entry(key: str) -> PageEntry:
    return next(entry for entry in PAGES if entry.key == key)


def page_class(key: str) -> "type[Page]":
    page: type[Page] = resolve_name(f"{__name__}.{page_entry(key).builder}")
    return page


def translated(title: object) -> str:
    return QCoreApplication.translate("Pages", str(title))
