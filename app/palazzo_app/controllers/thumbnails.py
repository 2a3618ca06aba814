"""Pictures, decoded off the GUI thread. Small ones are kept in memory, and never on disk."""

from collections import OrderedDict
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from palazzo.api.palace import Palace
from palazzo.base import pictures
from palazzo_app.controllers.jobs import JobRunner

MOST_BYTES = 64 * 2**20
MOST_WAITING = 80
AT_ONCE = 2

Key = tuple[str, int]  # A picture's hash, and its longest side.


def decoded(palace: Palace, sha256: str, longest_side: int) -> QImage:
    picture = pictures.scaled(palace.attachments.picture_bytes(sha256), longest_side).convert("RGBA")
    image = QImage(picture.tobytes(), picture.width, picture.height, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)  # A copy that owns its pixels.


class Thumbnails(QObject):
    """Decodes what was asked for last first, so that pictures which were scrolled past hold nothing up."""

    arrived = Signal()

    def __init__(self, palace: Palace, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self._palace, self._jobs = palace, jobs
        self._known: OrderedDict[Key, QImage | str] = OrderedDict()
        self._waiting: dict[Key, None] = {}
        self._running: set[Key] = set()
        self._bytes = 0

    def get(self, sha256: str, longest_side: int) -> QImage | str | None:
        """The picture, why it cannot be shown, or None until it has arrived."""
        if (key := (sha256, longest_side)) in self._known:
            self._known.move_to_end(key)
            return self._known[key]
        if key not in self._running:
            self._waiting.pop(key, None)
            self._waiting[key] = None
            if len(self._waiting) > MOST_WAITING:
                del self._waiting[next(iter(self._waiting))]
            self._start_next()
        return None

    def forget(self) -> None:
        self._known.clear()
        self._bytes = 0

    def _start_next(self) -> None:
        if self._waiting and len(self._running) < AT_ONCE:
            key, _ = self._waiting.popitem()
            self._running.add(key)
            self._jobs.run(partial(decoded, self._palace, *key), partial(self._keep, key), partial(self._keep, key))

    def _keep(self, key: Key, found: QImage | str) -> None:
        self._running.discard(key)
        self._known[key] = found
        self._bytes += _size(found)
        while self._bytes > MOST_BYTES:
            self._bytes -= _size(self._known.popitem(last=False)[1])
        self._start_next()
        self.arrived.emit()


def _size(found: QImage | str) -> int:
    return found.sizeInBytes() if isinstance(found, QImage) else 0
