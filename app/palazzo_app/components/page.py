"""The base classes of a page, and of a card on the Settings page."""

from PySide6.QtWidgets import QWidget

from palazzo_app.controllers.context import Context, Place
from palazzo_app.widgets.basic import Frame, Item, Label, column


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
