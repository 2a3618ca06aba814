"""An invitation to drop an export. The window takes the drop itself, wherever it lands."""

from PySide6.QtWidgets import QFrame

from palazzo_app.controllers.imports import ImportController
from palazzo_app.widgets.basic import STRETCH, Button, Glyph, Label, column, row


class DropZone(QFrame):
    def __init__(self, imports: ImportController, *, offer_sample: bool = False) -> None:
        super().__init__()
        self.setProperty("look", "drop")
        self.choose_button = Button(self.tr("Choose a file…"), lambda: imports.choose_files(self), "primary")
        self.sample_button = Button(self.tr("Try a sample"), imports.start_sample)
        self.setLayout(
            column(
                row(STRETCH, Glyph("import", 44, "accent"), STRETCH),
                4,
                Label(self.tr("Drop your chat export here"), "heading", wrap=True, centred=True),
                Label(
                    self.tr("The zip file just as it came, or a folder. No need to unpack it."),
                    "muted",
                    wrap=True,
                    centred=True,
                ),
                12,
                row(STRETCH, self.choose_button, self.sample_button, STRETCH, spacing=10),
                spacing=4,
                margins=(24, 36, 24, 36),
            )
        )
        self.sample_button.setVisible(offer_sample)
