"""The section that exports the whole palace as Markdown or JSON Lines."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from palazzo.api.exports import explained
from palazzo.base.messages import Message
from palazzo_app.components.dialogs import reveal, unless_synced
from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button, Label, ProgressBar, frame, row, wrapping


class ExportSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._exports = context.palace.exports
        self._folder = Path()
        self._buttons = (
            Button(self.tr("Notes for Obsidian (Markdown)…"), self._choose_folder),
            Button(self.tr("One file for other programs…"), self._choose_file),
        )
        self._progress = ProgressBar(self.tr("Exporting"))
        self._progress.show_fraction(0, 0)
        self.note = Label(wrap=True)
        outcome = row(self.note, Button(self.tr("Show"), lambda: reveal(self._folder)), grow=self.note)
        self._outcome = frame(outcome)
        self._progress.hide()
        self._outcome.hide()
        about = self.tr(
            "Everything, word for word, in files that open without Palazzo. They include private wings, and are never "
            "encrypted."
        )
        self.lay_out(self.tr("Export"), about, wrapping(*self._buttons), self._progress, self._outcome)

    def export_markdown(self, folder: Path) -> None:
        unless_synced(self, folder, lambda: self._run(lambda: self._exports.write_markdown(folder).output))

    def export_jsonl(self, file: Path) -> None:
        def write() -> Path:
            with explained(Message("pages.export_not_written", file=file)):
                self._exports.write_jsonl(file)
            return file

        unless_synced(self, file.parent, lambda: self._run(write))

    def _choose_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.tr("Choose where the notes go"), str(Path.home())):
            self.export_markdown(Path(chosen))

    def _choose_file(self) -> None:
        start, kinds = str(Path.home() / "Palazzo.jsonl"), self.tr("Palazzo exports (*.jsonl)")
        if chosen := QFileDialog.getSaveFileName(self, self.tr("Save the export"), start, kinds)[0]:
            self.export_jsonl(Path(chosen))

    def _run(self, write: Callable[[], Path]) -> None:
        def finish(outcome: Path | str) -> None:
            self._set_busy(False)
            if isinstance(outcome, str):
                self.context.jobs.failed.emit(outcome)
                return
            self._folder = outcome if outcome.is_dir() else outcome.parent
            self.note.setText(self.tr("Exported to {0}").format(outcome))
            self._outcome.show()

        self._set_busy(True)
        self.context.jobs.run(write, finish, finish, owner=self)

    def _set_busy(self, is_busy: bool) -> None:
        self._outcome.hide()
        self._progress.setVisible(is_busy)
        for button in self._buttons:
            button.setEnabled(not is_busy)
