"""The strip under every page that follows an import, then shows its receipt."""

import math
from functools import partial

from PySide6.QtCore import Qt

from palazzo.api.imports import Receipt
from palazzo.base.text import counted
from palazzo_app.controllers.imports import ImportController, Progress
from palazzo_app.widgets.basic import Button, ElidedLabel, Frame, Label, ProgressBar, clear, column, frame, row
from palazzo_app.widgets.formatting import file_size
from palazzo_app.widgets.notices import read_aloud
from palazzo_app.widgets.receipt_view import ReceiptView


class ImportPanel(Frame):
    def __init__(self, imports: ImportController) -> None:
        super().__init__("footer")
        self._imports = imports
        self._has_unread_failure = False
        self._shows_failure = False
        self._title = ElidedLabel(look="strong")
        self._detail = Label(look="muted")
        self._bar = ProgressBar(self.tr("Import progress"))
        self.cancel_button = Button(self.tr("Cancel"), self._cancel)
        labels = row(self._title, self._detail, grow=self._title)
        self._running = frame(row(column(labels, self._bar), self.cancel_button, spacing=18))
        self.media_question = Label(wrap=True)
        self.keep_button = Button(self.tr("Keep them"), partial(self._answer_media, True), "primary")
        self.leave_button = Button(self.tr("Leave them out"), partial(self._answer_media, False))
        self._asking = frame(row(self.media_question, self.leave_button, self.keep_button, grow=self.media_question))
        self._asking.hide()
        self._receipts = column(spacing=12)
        close = Button("", self._dismiss, "quiet", icon="close", name=self.tr("Close the receipt"))
        finished = row(self._receipts, close, grow=self._receipts)
        finished.setAlignment(close, Qt.AlignmentFlag.AlignTop)
        self._finished = frame(finished)
        self.setLayout(column(self._finished, self._running, self._asking, spacing=14, margins=(24, 16, 18, 16)))
        self.hide()
        imports.started.connect(self._start)
        imports.progressed.connect(self._show_progress)
        imports.media_offered.connect(self._ask_about_media)
        imports.finished.connect(self._show_receipt)

    def dismiss_unless_failed(self) -> None:
        if not self._shows_failure:
            self._dismiss()

    def _start(self, name: str) -> None:
        # A queued import starts at once, and must not sweep away the failure of the one before it.
        if not self._has_unread_failure:
            self._dismiss()
        self._title.setText(self.tr("Importing {0}").format(name))
        self._detail.setText(self.tr("Looking inside…"))
        self._bar.show_fraction(0, 0)
        self.cancel_button.setEnabled(True)
        self._running.show()
        self.show()

    def _show_progress(self, progress: Progress) -> None:
        self._bar.show_fraction(progress.bytes_done, progress.bytes_total)
        parts = [counted(progress.conversations, self.tr("conversation"), self.tr("conversations"))]
        if progress.files:
            size = file_size(progress.bytes_total)
            parts = [self.tr("The text is ready. Keeping pictures and files ({0})").format(size)]
        if progress.seconds_left is not None:
            parts.append(self._time_left(progress.seconds_left))
        self._detail.setText("  ·  ".join(parts))

    def _ask_about_media(self, files: int, size: float) -> None:
        question = self.tr(
            "The text can be searched now. Pictures and files ({0:,}) would take {1}, here and in each backup."
        )
        self.media_question.setText(question.format(files, file_size(int(size))))
        self._running.hide()
        self._asking.show()
        read_aloud(self, self.media_question.text())

    def _answer_media(self, wanted: bool) -> None:
        self._asking.hide()
        self._running.show()
        self._imports.answer_media(wanted)

    def _time_left(self, seconds: float) -> str:
        if seconds < 5:
            return self.tr("a few seconds left")
        if seconds < 90:
            return self.tr("about {0} seconds left").format(5 * math.ceil(seconds / 5))
        return self.tr("about {0} minutes left").format(round(seconds / 60))

    def _show_receipt(self, receipt: Receipt) -> None:
        view = ReceiptView(receipt, self._imports.bring_back, self._imports.answer)
        self._receipts.addWidget(view)
        needs_attention = bool(receipt.failed or receipt.questions)
        self._shows_failure |= needs_attention
        self._has_unread_failure = (self._has_unread_failure or needs_attention) and self._imports.has_waiting
        self._running.hide()
        self._asking.hide()
        self._finished.show()
        self.show()
        read_aloud(self, f"{view.title.text()}. {view.summary.text()}")

    def _cancel(self) -> None:
        self.cancel_button.setEnabled(False)
        self._imports.cancel()

    def _dismiss(self) -> None:
        clear(self._receipts)
        self._shows_failure = False
        self._finished.hide()
        self.setVisible(self._imports.is_running)
