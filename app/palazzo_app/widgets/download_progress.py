"""A download's progress, which a job reports from its own thread."""

from threading import Event

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from palazzo_app.widgets.basic import Button, Label, ProgressBar, row


class DownloadProgress(QWidget):
    progressed = Signal(object, object)  # Bytes done and in all, which may not fit Qt's integers.

    def __init__(self) -> None:
        super().__init__()
        self.stopping = Event()
        self.bar = ProgressBar(self.tr("Download"))
        self.amount = Label(look="small")
        self.cancel = Button(self.tr("Cancel"), lambda: self.stopping.set(), "link")
        self.setLayout(row(self.bar, self.amount, self.cancel, grow=self.bar))
        self.progressed.connect(self._show_progress)
        self.hide()

    def begin(self) -> Event:
        self.stopping = Event()
        self._show_progress(0, 0)
        self.show()
        return self.stopping

    def _show_progress(self, done: int, total: int) -> None:
        self.bar.show_fraction(done, total)
        self.amount.setText(self.tr("{0:,} of {1:,} MB").format(done // 10**6, round(total / 10**6)) if total else "")
