"""The base classes of a page, of a card of settings, and of a page of such cards."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from palazzo_app.controllers.context import Context, Place
from palazzo_app.widgets.basic import STRETCH, Frame, Item, Label, centred, column, scrolling


class Page(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def enter(self) -> None:
        """The user came to the page: put the focus where they will want it."""
        self.setFocus()

    def save(self) -> None:
        """The window is closing: write what is not yet written."""

    def show_place(self, place: Place) -> None:
        """Opens a room, on a page that shows one."""


class SettingsSection(Frame):
    def __init__(self, context: Context) -> None:
        super().__init__("card")
        self.context = context

    def lay_out(self, title: str, explanation: str, *items: Item) -> None:
        self.setAccessibleName(title)
        heading = column(Label(title, "strong"), Label(explanation, "muted", wrap=True), spacing=2)
        self.setLayout(column(heading, *items, spacing=12, margins=18))

    def load(self) -> None:
        """The page is shown: read what another process may have changed."""

    def save(self) -> None:
        """The window is closing: write what is not yet written."""


class SectionsPage(Page):
    def __init__(self, context: Context, sections: Sequence[type[SettingsSection]]) -> None:
        super().__init__(context)
        self.sections = [section(context) for section in sections]

    def lay_out(self, *heading: Item) -> None:
        self.setLayout(column(scrolling(centred(column(*heading, 2, *self.sections, STRETCH, spacing=14)))))

    def enter(self) -> None:
        super().enter()
        for section in self.sections:
            section.load()

    def save(self) -> None:
        for section in self.sections:
            section.save()
