"""Saving, copying and opening a message's picture or file."""

from functools import partial
from pathlib import Path, PurePosixPath

from PySide6.QtCore import QObject, QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices, QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QWidget

from palazzo.api.attachments import Attachment, name_of_file, safe_name
from palazzo.base import media_types
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.thumbnails import decoded
from palazzo_app.widgets.basic import add_action

COPIED_SIDE = 8000


def ask_where_to_save(parent: QWidget, title: str, name: str) -> Path | None:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation))
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(folder / name))
    return Path(chosen) if chosen else None


class FileActions(QObject):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._window = context, parent.window()

    def open(self, file: Attachment) -> None:
        """Show it in its own program. What could be a program itself can only be saved."""
        attachments, ending = self._context.palace.attachments, media_types.ending_to_open(file.media_type)
        if not ending:
            self.save(file)
        elif not self._context.palace.is_encrypted:
            self._context.jobs.run(partial(attachments.copy_to_open, file), self._hand_over)
        else:
            title = self.tr("Save a copy to open. The copy is not encrypted")
            if path := ask_where_to_save(self._window, title, safe_name(PurePosixPath(file.name).stem) + ending):
                opens = self._hand_over if path.suffix == ending else None
                self._context.jobs.run(partial(attachments.save, file.sha256 or "", path), opens)

    def save(self, file: Attachment) -> None:
        context = self._context
        if path := ask_where_to_save(self._window, self.tr("Save the file"), name_of_file(file.name, file.media_type)):
            said = self.tr("Saved")
            work = partial(context.palace.attachments.save, file.sha256 or "", path)
            context.jobs.run(work, lambda _: context.announced.emit(said))

    def copy(self, file: Attachment) -> None:
        context, said = self._context, self.tr("Picture copied")

        def done(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            context.announced.emit(said)

        context.jobs.run(partial(decoded, context.palace, file.sha256 or "", COPIED_SIDE), done)

    def add_to(self, menu: QMenu, file: Attachment) -> None:
        if media_types.ending_to_open(file.media_type):
            add_action(menu, self.tr("Open in its own program"), partial(self.open, file))
        if file.width:
            add_action(menu, self.tr("Copy the picture"), partial(self.copy, file))
        add_action(menu, self.tr("Save…"), partial(self.save, file))

    def _hand_over(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            self._context.jobs.failed.emit(
                self.tr("No program on this computer opens this kind of file. Save it instead.")
            )
