"""Opening a palace, behind a progress dialog if its format must first be upgraded."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from palazzo.api.palace import Palace


class _NeedsUpgrade(Exception):
    pass


class Upgrader(QObject):
    _progressed = Signal(int, int)
    _ended = Signal()

    def open(self, folder: Path | None) -> Palace:
        with suppress(_NeedsUpgrade):
            return Palace.open(folder, on_upgrade=_interrupt)
        self._upgrade(folder)
        return Palace.open(folder)

    def _upgrade(self, folder: Path | None) -> None:
        from palazzo_app.components.dialogs import WaitingDialog

        dialog = WaitingDialog(None, self.tr("Updating your palace for this version. A backup is made first."))
        self._progressed.connect(dialog.bar.show_fraction)
        self._ended.connect(dialog.accept, Qt.ConnectionType.QueuedConnection)
        with ThreadPoolExecutor(1) as worker:
            upgrade = worker.submit(lambda: Palace.open(folder, on_upgrade=self._progressed.emit).close())
            upgrade.add_done_callback(lambda _: self._ended.emit())
            dialog.exec()
        upgrade.result()


def _interrupt(done: int, total: int) -> None:
    raise _NeedsUpgrade
