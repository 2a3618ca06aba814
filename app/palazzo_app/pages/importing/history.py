"""Past imports, each with its receipt, Undo, and a report if it failed."""

from functools import partial
from pathlib import Path, PurePath

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QFrame, QMessageBox, QPlainTextEdit, QWidget

from palazzo.api.imports import ImportOptions, PastImport
from palazzo.api.watching import PLACES
from palazzo_app.components.live_views import LiveTab
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    ElidedLabel,
    EmptyState,
    Label,
    card,
    clear,
    column,
    message_box,
    row,
)
from palazzo_app.widgets.formatting import day_and_time, one_line
from palazzo_app.widgets.receipt_view import ReceiptView
from palazzo_app.widgets.theme import MONOSPACE, window_size

IMPORTS_AT_A_TIME = 20
# A failed import by the watcher changes no room, so nothing announces it.
REFRESH_MILLISECONDS = 3000


class HistoryTab(LiveTab[list[PastImport]]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._limit = IMPORTS_AT_A_TIME
        self._undoing: set[int] = set()
        self._shown: object = None
        self._cards = column(spacing=10)
        self.undo_buttons: dict[int, Button] = {}
        self.report_buttons: dict[int, Button] = {}
        detail = self.tr("Each import will be listed here, with what it added and a way to undo it.")
        self.empty = EmptyState("import", self.tr("No imports yet"), detail)
        self.empty.setMinimumHeight(340)
        self.more_button = Button(self.tr("Show earlier imports"), self._show_more)
        self.setLayout(column(self.empty, self._cards, self.more_button, spacing=10))
        self.empty.hide()
        self.more_button.hide()
        timer = QTimer(self, interval=REFRESH_MILLISECONDS)
        timer.timeout.connect(self.load)
        timer.start()
        context.imports.finished.connect(self.load)

    def read(self) -> list[PastImport]:
        return self.palace.imports.list(self._limit + 1)

    def _show_more(self) -> None:
        self._limit += IMPORTS_AT_A_TIME
        self.load()

    def present(self, found: list[PastImport]) -> None:
        state = found, self._limit, set(self._undoing), self.context.imports.is_running
        if state == self._shown:
            return  # Building the cards again would take the keyboard's focus away.
        self._shown = state
        clear(self._cards)
        self.undo_buttons.clear()
        self.report_buttons.clear()
        for past in found[: self._limit]:
            self._cards.addWidget(self._card(past))
        self.empty.setVisible(not found)
        self.more_button.setVisible(len(found) > self._limit)

    def _card(self, past: PastImport) -> QFrame:
        when = day_and_time(past.started_at.isoformat())
        if past.place:
            when = self.tr("{0}  ·  Found automatically").format(when)
        words = column(ElidedLabel(self._name(past), "strong"), Label(when, "small"), spacing=0)
        heading = row(words, grow=words)
        if past.receipt and past.receipt.failed and not past.undone:
            button = Button(self.tr("Report on this file…"), lambda: ReportDialog(self, self.context, past).open())
            heading.addWidget(self.report_buttons.setdefault(past.id, button))
        if past.can_undo:
            busy = past.id in self._undoing
            name = self.tr("Undo the import of {0}").format(self._name(past))
            button = Button(
                self.tr("Undoing…") if busy else self.tr("Undo…"), partial(self._confirm_undo, past), name=name
            )
            button.setEnabled(not busy and not (past.receipt is None and self.context.imports.is_running))
            heading.addWidget(self.undo_buttons.setdefault(past.id, button))
        return card(heading, self._outcome(past), spacing=10)

    def _outcome(self, past: PastImport) -> QWidget:
        if past.undone:
            return Label(self.tr("Undone. What it added has been removed."), "muted", wrap=True)
        if past.receipt is None:
            text = self.tr("Not finished. If it is no longer running, import the same file again to add the rest.")
            return Label(text, "muted", wrap=True)
        options = ImportOptions(chats_only=bool(past.place), bring_back=True)
        again = partial(self.context.imports.start, [Path(path) for path in past.paths], options)
        return ReceiptView(past.receipt, again if past.paths else None, self.context.imports.answer)

    def _name(self, past: PastImport) -> str:
        place = PLACES.get(past.place or "")
        if place and place.transcripts:
            return place.name
        if not past.paths:
            return self.tr("Something that you erased")
        first = one_line(PurePath(past.paths[0]).name or past.paths[0], 80)
        return first if len(past.paths) < 2 else self.tr("{0} and {1} more").format(first, len(past.paths) - 1)

    def _confirm_undo(self, past: PastImport) -> None:
        detail = self.tr(
            "Everything that it added leaves your palace, even what you have since moved. Text that it replaced "
            "comes back. Your files are not touched, so you can import them again if you still have them."
        )
        if past.place:
            detail += "\n\n" + self.tr("Palazzo will not bring these conversations in again by itself.")
        box = message_box(self, self.tr("Undo the import of {0}?").format(self._name(past)), detail)
        confirm = box.addButton(self.tr("Undo import"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(self.tr("Keep it"), QMessageBox.ButtonRole.RejectRole))
        confirm.clicked.connect(lambda: self._undo(past))
        box.finished.connect(box.deleteLater)
        box.open()

    def _undo(self, past: PastImport) -> None:
        def finish(problem: str | None) -> None:
            self._undoing.discard(past.id)
            if problem:
                self.context.jobs.failed.emit(problem)
            else:
                self.context.announced.emit(self.tr("Import undone"))
            self.context.index.refresh()
            self.load()

        self._undoing.add(past.id)
        self.load()
        self.context.jobs.run(partial(self.palace.imports.undo, past.id), lambda _: finish(None), finish, owner=self)


class ReportDialog(QDialog):
    """Shows the structure of a failed import's files, for the user to read before they pass it on."""

    def __init__(self, parent: QWidget, context: Context, past: PastImport) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Report on this file"))
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True, placeholderText=self.tr("Looking inside…"))
        self.text.setAccessibleName(self.windowTitle())
        self.text.setStyleSheet(f"font-family: {MONOSPACE}")
        self.copy_button = Button(self.tr("Copy"), self._copy, "primary")
        self.copy_button.setEnabled(False)
        purpose = self.tr(
            "This shows how the file is laid out, with none of its words. If you report the problem, "
            "paste it in. Palazzo sends it nowhere."
        )
        buttons = row(STRETCH, Button(self.tr("Close"), self.reject), self.copy_button)
        heading = column(Label(self.windowTitle(), "heading"), Label(purpose, "muted", wrap=True), spacing=2)
        self.setLayout(column(heading, self.text, buttons, spacing=14, margins=22))
        self.resize(window_size(640, 480))

        def report() -> str:
            failed = {failure.source for failure in past.receipt.failed} if past.receipt else set()
            paths = sorted(past.paths, key=lambda path: PurePath(path).name not in failed)
            return context.palace.imports.structure_report(paths)

        context.jobs.run(report, self._show, self.text.setPlainText, owner=self)

    def _show(self, report: str) -> None:
        self.text.setPlainText(report)
        self.copy_button.setEnabled(True)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.text.toPlainText())
        self.copy_button.setText(self.tr("Copied"))
