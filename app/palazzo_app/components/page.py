"""What the window expects of a page."""

from PySide6.QtWidgets import QWidget

from palazzo_app.controllers.context import Context, Place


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
