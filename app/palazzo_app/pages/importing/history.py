"""Past imports, each with its receipt, Undo, and a report if it failed."""

from functools import partial
from pathlib import Path, PurePath

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QMessageBox, QWidget

from palazzo.api.imports import ImportOptions, PastImport
from palazzo.api.watching import PLACES
from palazzo_app.controllers.context import Context
from palazzo_app.pages.importing.report import ReportDialog
from palazzo_app.widgets.basic import Button, ElidedLabel, EmptyState, Label, card, clear, column, message_box, row
from palazzo_app.widgets.formatting import day_and_time, one_line
from palazzo_app.widgets.receipt_view import ReceiptView

IMPORTS_AT_A_TIME = 20
# A failed import by the watcher changes no room, so nothing announces it.
REFRESH_MILLISECONDS = 3000


class HistoryTab(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._loading = context.jobs.lane(self)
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
        self._timer = QTimer(self, interval=REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self._load)
        context.imports.finished.connect(self._load)

    def showEvent(self, event: QShowEvent) -> None:
        self._load()
        self._timer.start()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        super().hideEvent(event)

    def _load(self, *_: object) -> None:
        self._loading.run(partial(self._context.palace.imports.list, self._limit + 1), self._show)

    def _show_more(self) -> None:
        self._limit += IMPORTS_AT_A_TIME
        self._load()

    def _show(self, past: list[PastImport]) -> None:
        state = past, self._limit, set(self._undoing), self._context.imports.is_running
        if state == self._shown:
            return  # Building the cards again would take the keyboard's focus away.
        self._shown = state
        clear(self._cards)
        self.undo_buttons.clear()
        self.report_buttons.clear()
        for entry in past[: self._limit]:
            self._cards.addWidget(self._card(entry))
        self.empty.setVisible(not past)
        self.more_button.setVisible(len(past) > self._limit)

    def _card(self, entry: PastImport) -> QFrame:
        when = day_and_time(entry.started_at.isoformat())
        if entry.place:
            when = self.tr("{0}  ·  Found automatically").format(when)
        words = column(ElidedLabel(self._name(entry), "strong"), Label(when, "small"), spacing=0)
        heading = row(words)
        heading.setStretchFactor(words, 1)
        if entry.receipt and entry.receipt.failed and not entry.undone:
            button = Button(self.tr("Structure report…"), lambda: ReportDialog(self, self._context, entry).open())
            heading.addWidget(self.report_buttons.setdefault(entry.id, button))
        if entry.can_undo:
            busy = entry.id in self._undoing
            name = self.tr("Undo the import of {0}").format(self._name(entry))
            button = Button(self.tr("Undoing…") if busy else self.tr("Undo…"), partial(self._ask, entry), name=name)
            button.setEnabled(not busy and not (entry.receipt is None and self._context.imports.is_running))
            heading.addWidget(self.undo_buttons.setdefault(entry.id, button))
        return card(heading, self._outcome(entry), spacing=10)

    def _outcome(self, entry: PastImport) -> QWidget:
        if entry.undone:
            return Label(self.tr("Undone. What it added has been removed."), "muted", wrap=True)
        if entry.receipt is None:
            text = self.tr("Not finished. If it is no longer running, import the same file again to add the rest.")
            return Label(text, "muted", wrap=True)
        options = ImportOptions(chats_only=bool(entry.place), bring_back=True)
        again = partial(self._context.imports.start, [Path(path) for path in entry.paths], options)
        return ReceiptView(entry.receipt, again if entry.paths else None)

    def _name(self, entry: PastImport) -> str:
        place = PLACES.get(entry.place or "")
        if place and place.transcripts:
            return place.name
        if not entry.paths:
            return self.tr("Something that you erased")
        first = one_line(PurePath(entry.paths[0]).name or entry.paths[0], 80)
        return first if len(entry.paths) < 2 else self.tr("{0} and {1} more").format(first, len(entry.paths) - 1)

    def _ask(self, entry: PastImport) -> None:
        detail = self.tr(
            "Everything that it added leaves your palace, even what you have since moved. Text that it replaced "
            "comes back. Your files are not touched, so you can import them again if you still have them."
        )
        if entry.place:
            detail += "\n\n" + self.tr("Palazzo will not bring these chats in again by itself.")
        box = message_box(self, self.tr("Undo the import of {0}?").format(self._name(entry)), detail)
        confirm = box.addButton(self.tr("Undo import"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(self.tr("Keep it"), QMessageBox.ButtonRole.RejectRole))
        confirm.clicked.connect(lambda: self._undo(entry))
        box.finished.connect(box.deleteLater)
        box.open()

    def _undo(self, entry: PastImport) -> None:
        context = self._context

        def undo() -> None:
            context.palace.imports.undo(entry.id)

        def settle(problem: str | None) -> None:
            self._undoing.discard(entry.id)
            if problem:
                context.jobs.failed.emit(problem)
            else:
                context.announced.emit(self.tr("Import undone"))
            context.index.refresh()
            self._load()

        self._undoing.add(entry.id)
        self._load()
        context.jobs.run(undo, settle, settle, owner=self)
