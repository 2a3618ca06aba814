"""The table of pages. To add one, write a package with a `Page` in it and give it a line here."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QT_TRANSLATE_NOOP

if TYPE_CHECKING:
    from palazzo_app.pages.base import Page


@dataclass(frozen=True, slots=True)
class PageEntry:
    key: str
    builder: str  # "module:class" under this package, imported when the page is first shown.
    title: object = ""
    icon: str = ""
    place: Literal["top", "bottom"] | None = None  # In the sidebar.
    shortcuts: tuple[str, ...] = ()


PAGES = (
    PageEntry("search", "search.page:SearchPage", QT_TRANSLATE_NOOP("Pages", "Search"), "search", "top", ("Ctrl+K",)),
    PageEntry(
        "import", "importing.page:ImportPage", QT_TRANSLATE_NOOP("Pages", "Import"), "import", "top", ("Ctrl+I",)
    ),
    PageEntry(
        "assistants", "assistants.page:AssistantsPage", QT_TRANSLATE_NOOP("Pages", "Assistants"), "assistants", "top"
    ),
    PageEntry(
        "reranking", "reranking.page:RerankingPage", QT_TRANSLATE_NOOP("Pages", "Reranking"), "reranking", "bottom"
    ),
    PageEntry(
        "settings",
        "settings.page:SettingsPage",
        QT_TRANSLATE_NOOP("Pages", "Settings"),
        "settings",
        "bottom",
        ("Ctrl+,",),
    ),
    PageEntry("welcome", "welcome.page:WelcomePage"),
    PageEntry("conversation", "conversation.page:ConversationPage"),
)


def page_class(key: str) -> "type[Page]":
    builder = next(entry.builder for entry in PAGES if entry.key == key)
    page: type[Page] = resolve_name(f"{__name__}.{builder}")
    return page
