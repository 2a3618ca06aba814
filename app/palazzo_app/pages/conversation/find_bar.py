"""Ctrl+F within a conversation."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from palazzo_app.controllers.context import Context
from palazzo_app.pages.conversation.transcript import MOST_MATCHES, Match, pattern_of
from palazzo_app.pages.conversation.view import TranscriptView
from palazzo_app.widgets.basic import Button, Label, row

MOST_CHARACTERS = 500


class FindBar(QFrame):
    closed = Signal()

    def __init__(self, context: Context, view: TranscriptView) -> None:
        super().__init__()
        self.setProperty("look", "header")
        self._view = view
        self._lane = context.jobs.lane(self)
        self._wanted = ""
        self._matches: list[Match] = []
        self._index = 0
        self.box = QLineEdit(placeholderText=self.tr("Find in this conversation"), maxLength=MOST_CHARACTERS)
        self.box.setAccessibleName(self.box.placeholderText())
        self.box.textChanged.connect(self._find)
        self.count = Label(look="small", centred=True)
        self.count.setMinimumWidth(90)
        self.setLayout(
            row(
                self.box,
                self.count,
                Button("", lambda: self.step(-1), "quiet", icon="up", name=self.tr("Previous match")),
                Button("", lambda: self.step(1), "quiet", icon="down", name=self.tr("Next match")),
                Button("", self.dismiss, "quiet", icon="close", name=self.tr("Stop finding")),
                spacing=4,
                margins=(20, 8, 16, 8),
            )
        )
        self.hide()

    def open(self) -> None:
        self.show()
        self.box.setFocus()
        self.box.selectAll()

    def dismiss(self) -> None:
        self.box.clear()
        self.hide()
        self.closed.emit()

    def step(self, direction: int) -> None:
        if self._matches:
            self._index = (self._index + direction) % len(self._matches)
            self._show_current()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _find(self, text: str) -> None:
        self._wanted, self._matches = text, []
        self._lane.cancel()
        if (transcript := self._view.transcript) and text.strip():
            self._lane.run(lambda: transcript.find(text, lambda: self._wanted == text), self._show_matches)
        else:
            self.count.clear()
            self._view.mark(None)

    def _show_matches(self, matches: list[Match]) -> None:
        self._matches = matches
        self._index = next((index for index, match in enumerate(matches) if match.row in self._view.widgets), 0)
        if matches:
            self._show_current()
        else:
            self.count.setText(self.tr("No matches"))
            self._view.mark(None)

    def _show_current(self) -> None:
        total = f"{len(self._matches):,}{'+' * (len(self._matches) >= MOST_MATCHES)}"
        self.count.setText(self.tr("{0:,} of {1}").format(self._index + 1, total))
        self._view.mark(pattern_of([self._wanted]), self._matches[self._index])
