from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QLineEdit

from palazzo.palace import InternalPalace
from palazzo.settings import Preferences, UserSettings
from palazzo_app.context import Context
from palazzo_app.display import showable
from palazzo_app.pages.settings.section import SettingsSection
from palazzo_app.widgets import Button, Label, row


class PlaceSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder = context.palace.store.folder
        path = QLineEdit(showable(str(self._folder)), readOnly=True)
        path.setAccessibleName(self.tr("The palace’s folder"))
        self.note = Label(look="note", wrap=True)
        self.note.hide()
        self.lay_out(
            self.tr("Where your palace is"),
            self.tr("Everything you import is kept in this folder."),
            row(path, Button(self.tr("Show"), self._reveal), Button(self.tr("Use another…"), self._choose)),
            self.note,
        )

    def use_folder(self, folder: Path) -> None:
        def remember() -> None:
            InternalPalace.open(folder).close()  # A folder that cannot hold a palace is refused now, not at start.
            UserSettings().update(Preferences, palace=str(folder))

        note = self.tr("From its next start, Palazzo opens the palace in {0}. Nothing was moved or deleted.")
        self.context.jobs.run(remember, lambda _: self.note.show_text(note.format(folder)), owner=self)

    def _reveal(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._folder))

    def _choose(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.tr("Choose a palace’s folder"), str(self._folder)):
            self.use_folder(Path(chosen))
