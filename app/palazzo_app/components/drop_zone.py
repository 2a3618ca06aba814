"""An invitation to drop an export. The window takes the drop itself, wherever it lands."""

from palazzo_app.controllers.imports import ImportController
from palazzo_app.widgets.basic import STRETCH, Button, Frame, Glyph, Label, column, row


class DropZone(Frame):
    def __init__(self, imports: ImportController, *, offer_sample: bool = False) -> None:
        super().__init__("drop")
        self.choose_button = Button(self.tr("Choose a file…"), lambda: imports.choose_files(self), "primary")
        self.sample_button = Button(self.tr("Try a sample"), imports.start_sample)
        picture = row(STRETCH, Glyph("import", 44, "accent"), STRETCH)
        title = Label(self.tr("Drop your export here"), "heading", wrap=True, centred=True)
        hint = self.tr("The zip file just as it came, or a folder. No need to unpack it.")
        detail = Label(hint, "muted", wrap=True, centred=True)
        buttons = row(STRETCH, self.choose_button, self.sample_button, STRETCH, spacing=10)
        self.setLayout(column(picture, 4, title, detail, 12, buttons, spacing=4, margins=(24, 36, 24, 36)))
        self.sample_button.setVisible(offer_sample)
