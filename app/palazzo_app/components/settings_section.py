"""One card on the Settings page."""

from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Frame, Item, Label, column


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
