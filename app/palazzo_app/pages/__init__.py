"""The table of pages. To add one, give it a line here, and write `<Key>Page` in `<key>/page.py`."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

if TYPE_CHECKING:
    from palazzo_app.components.page import Page


@dataclass(frozen=True, slots=True)
class PageEntry:
    key: str
    help: str  # The topic of Help that explains it, with any `#section`.
    title: object = ""
    icon: str = ""
    place: Literal["top", "bottom"] | None = None  # In the sidebar.
    shortcuts: tuple[str, ...] = ()
    under: str = ""  # The page in the sidebar that this one is a tab of.
    tab: object = ""  # Its title as a tab.
    within: str = ""  # The tab that leads to it, if it has none of its own.


PAGES = (
    PageEntry("search", "search", QT_TRANSLATE_NOOP("Pages", "Search"), "search", "top", ("Ctrl+K",)),
    PageEntry("ask", "ask", QT_TRANSLATE_NOOP("Pages", "Ask"), "ask", "top", ("Ctrl+J",)),
    PageEntry(
        "home",
        "wings#see-the-map",
        QT_TRANSLATE_NOOP("Pages", "Palace"),
        "home",
        "top",
        under="home",
        tab=QT_TRANSLATE_NOOP("Pages", "Map"),
    ),
    PageEntry("topics", "wings", under="home", tab=QT_TRANSLATE_NOOP("Pages", "Sort by topic")),
    PageEntry("pictures", "reading#see-pictures-and-files", under="home", tab=QT_TRANSLATE_NOOP("Pages", "Pictures")),
    PageEntry("people", "people", under="home", tab=QT_TRANSLATE_NOOP("Pages", "People and facts")),
    PageEntry("diaries", "people#read-a-diary", under="home", tab=QT_TRANSLATE_NOOP("Pages", "Diaries")),
    PageEntry("import", "importing", QT_TRANSLATE_NOOP("Pages", "Import"), "import", "top", ("Ctrl+I",)),
    PageEntry("assistants", "assistants", QT_TRANSLATE_NOOP("Pages", "Assistants"), "assistants", "top"),
    PageEntry("trash", "erase", QT_TRANSLATE_NOOP("Pages", "Archive and trash"), "trash", "bottom"),
    PageEntry(
        "settings",
        "settings",
        QT_TRANSLATE_NOOP("Pages", "Settings"),
        "settings",
        "bottom",
        ("Ctrl+,",),
        under="settings",
        tab=QT_TRANSLATE_NOOP("Pages", "General"),
    ),
    PageEntry("password", "password", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Password")),
    PageEntry("backups", "backup", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Backups")),
    PageEntry(
        "answers", "ask#have-a-model-write-the-answer", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Answers")
    ),
    PageEntry("health", "trouble", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Health")),
    PageEntry("advanced", "settings#advanced-settings", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Advanced")),
    PageEntry("models", "search#search-in-other-languages", under="settings", within="advanced"),
    PageEntry("reranking", "settings#advanced-settings", under="settings", within="advanced"),
    PageEntry("help", "index", QT_TRANSLATE_NOOP("Pages", "Help"), "help", "bottom"),
    PageEntry("welcome", "start"),
    PageEntry("conversation", "reading"),
)


def page_entry(key: str) -> PageEntry:
    return next(entry for entry in PAGES if entry.key == key)


def page_class(key: str) -> "type[Page]":
    """Import a page's class. Pages are imported when first shown, to keep start-up fast."""
    package = "importing" if key == "import" else key  # A keyword cannot name a package.
    page: type[Page] = resolve_name(f"{__name__}.{package}.page:{key.title()}Page")
    return page


def page_title(title: object) -> str:
    return QCoreApplication.translate("Pages", str(title))
