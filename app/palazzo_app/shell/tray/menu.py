"""The tray's menu. It holds every action, because some desktops report no click on an icon."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from palazzo.api.connections import starts_at_login
from palazzo.api.index import IndexStatus
from palazzo.base.text import counted
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.imports import Progress
from palazzo_app.controllers.index_monitor import model_megabytes
from palazzo_app.widgets.basic import add_action


class TrayMenu(QMenu):
    window_requested = Signal(str)  # A page's key, or "" for the page last shown.
    quick_requested = Signal()
    status_changed = Signal(str)

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._import_percent = 0
        self.setStyleSheet("QMenu::indicator { left: 6px; }")
        self._status = self.addAction("")
        self._status.setEnabled(False)
        self.addSeparator()
        add_action(self, self.tr("Open Palazzo"), partial(self.window_requested.emit, ""))
        add_action(self, self.tr("Quick search…"), self.quick_requested.emit)
        add_action(self, self.tr("Assistants"), partial(self.window_requested.emit, "assistants"))
        add_action(self, self.tr("Settings"), partial(self.window_requested.emit, "settings"))
        self.addSeparator()
        self._indexing = add_action(self, "", context.index.toggle)
        self._login = add_action(self, self.tr("Start when I log in"), self._switch_login)
        self._login.setCheckable(True)
        self.addSeparator()
        self._lock = add_action(self, "", context.lock_requested.emit)
        self._quit = add_action(self, "", context.quit_requested.emit)

        # Some desktops draw the menu themselves and never say that it opens, so it also follows each change.
        for signal in (self.aboutToShow, context.index.changed, context.imports.started, context.imports.finished):
            signal.connect(self.refresh)
        context.encryption_changed.connect(self.refresh)
        for signal in (self.aboutToShow, context.login_changed):
            signal.connect(self._read_login)
        context.imports.progressed.connect(self._show_progress)
        context.imports.finished.connect(self._reset_progress)
        self._read_login()

    def refresh(self) -> None:
        index, is_importing = self._context.index.status, self._context.imports.is_running
        status = self.tr("Importing: {0}%").format(self._import_percent) if is_importing else self._index_status(index)
        self._status.setText(status)
        self._indexing.setText(self._indexing_action(index))
        self._indexing.setEnabled(index is not None and index.state not in ("ready", "downloading"))
        self._lock.setText(self.tr("Stop importing and lock") if is_importing else self.tr("Lock"))
        self._lock.setVisible(self._context.palace.is_encrypted)
        self._quit.setText(self.tr("Stop importing and quit") if is_importing else self.tr("Quit"))
        self.status_changed.emit(status)

    def _index_status(self, index: IndexStatus | None) -> str:
        if index is None:
            return self.tr("Starting…")
        if index.state == "failed":
            return self.tr("Search by meaning is off")
        if index.state == "downloading":
            return self.tr("Getting the model: {0}%").format(_percent(index.downloaded_bytes, index.download_bytes))
        if not index.total:
            return self.tr("Your palace is empty")
        messages = counted(index.total, self.tr("message"), self.tr("messages"))
        texts = {
            "ready": self.tr("Up to date: {0}"),
            "needs_model": self.tr("{0}, found by words only"),
            "paused": self.tr("Paused: {1:,} of {0}"),
        }
        return texts.get(index.state, self.tr("Preparing search: {1:,} of {0}")).format(messages, index.done)

    def _indexing_action(self, index: IndexStatus | None) -> str:
        if index and index.needs_full_edition:
            return self.tr("Use the built-in model")
        texts = {
            "paused": self.tr("Resume preparing search"),
            "failed": self.tr("Retry search by meaning"),
            "needs_model": self.tr("Download search by meaning ({0} MB)").format(model_megabytes(index)),
        }
        return texts.get(index.state if index else "", self.tr("Pause preparing search"))

    def _show_progress(self, progress: Progress) -> None:
        percent = _percent(progress.bytes_done, progress.bytes_total)
        if percent != self._import_percent:
            self._import_percent = percent
            self.refresh()

    def _reset_progress(self) -> None:
        self._import_percent = 0

    def _read_login(self) -> None:
        self._login.setChecked(starts_at_login())

    def _switch_login(self) -> None:
        self._context.set_start_at_login(self._login.isChecked())


def _percent(done: int, total: int) -> int:
    return min(100, 100 * done // total) if total else 0
