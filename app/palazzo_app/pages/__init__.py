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
    title: object = ""
    icon: str = ""
    place: Literal["top", "bottom"] | None = None  # In the sidebar.
    shortcuts: tuple[str, ...] = ()
    under: str = ""  # The page in the sidebar that this one is a tab of.
    tab: object = ""  # Its title as a tab.


PAGES = (
    PageEntry("search", QT_TRANSLATE_NOOP("Pages", "Search"), "search", "top", ("Ctrl+K",)),
    PageEntry("ask", QT_TRANSLATE_NOOP("Pages", "Ask"), "ask", "top", ("Ctrl+J",)),
    PageEntry(
        "home", QT_TRANSLATE_NOOP("Pages", "Palace"), "home", "top", under="home", tab=QT_TRANSLATE_NOOP("Pages", "Map")
    ),
    PageEntry("people", under="home", tab=QT_TRANSLATE_NOOP("Pages", "People and facts")),
    PageEntry("diaries", under="home", tab=QT_TRANSLATE_NOOP("Pages", "Diaries")),
    PageEntry("topics", under="home", tab=QT_TRANSLATE_NOOP("Pages", "Sort by topic")),
    PageEntry("pictures", under="home", tab=QT_TRANSLATE_NOOP("Pages", "Pictures")),
    PageEntry("import", QT_TRANSLATE_NOOP("Pages", "Import"), "import", "top", ("Ctrl+I",)),
    PageEntry("assistants", QT_TRANSLATE_NOOP("Pages", "Assistants"), "assistants", "top"),
    PageEntry("trash", QT_TRANSLATE_NOOP("Pages", "Archive and trash"), "trash", "bottom"),
    PageEntry(
        "settings",
        QT_TRANSLATE_NOOP("Pages", "Settings"),
        "settings",
        "bottom",
        ("Ctrl+,",),
        under="settings",
        tab=QT_TRANSLATE_NOOP("Pages", "General"),
    ),
    PageEntry("password", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Password")),
    PageEntry("models", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Models")),
    PageEntry("answers", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Answers")),
    PageEntry("reranking", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Reranking")),
    PageEntry("backups", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Backups")),
    PageEntry("health", under="settings", tab=QT_TRANSLATE_NOOP("Pages", "Health")),
    PageEntry("help", QT_TRANSLATE_NOOP("Pages", "Help"), "help", "bottom", ("F1",)),
    PageEntry("welcome"),
    PageEntry("conversation"),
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
