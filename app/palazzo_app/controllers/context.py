"""What every page is given. Pages never call each other: they ask and listen here."""

from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from palazzo.api.palace import Palace
from palazzo_app.controllers.global_shortcut.shortcut import GlobalShortcut
from palazzo_app.controllers.imports import ImportController
from palazzo_app.controllers.index_monitor import IndexMonitor
from palazzo_app.controllers.jobs import JobRunner
from palazzo_app.controllers.private_wings import PrivateWings
from palazzo_app.controllers.thumbnails import Thumbnails
from palazzo_app.controllers.undo_history import UndoHistory
from palazzo_app.widgets.theme import Theme


@dataclass(frozen=True, slots=True)
class Place:
    """A room to open, the drawer to land on, and the words to mark."""

    room_id: str
    drawer_id: str | None = None
    words: tuple[str, ...] = ()
    offset: int = 0  # Where in the drawer's text the match is.


class Context(QObject):
    started = Signal()  # The window is on screen, so the first reads may begin.
    palace_changed = Signal()  # Wings, rooms or drawers changed, in this process or another.
    page_requested = Signal(str)
    place_requested = Signal(Place)
    back_requested = Signal()
    help_requested = Signal(str)  # A topic of Help, or an empty string for the one that explains the current page.
    print_requested = Signal()
    welcome_requested = Signal()
    welcome_ended = Signal()  # Finished or skipped.
    quit_requested = Signal()
    reopen_requested = Signal(str, str)  # The palace was restored or moved: the page to come back to, and what to say.
    lock_requested = Signal()
    encryption_changed = Signal()
    login_changed = Signal()  # Starting at login was switched, or could not be.
    announced = Signal(str)  # A short confirmation, shown for a moment.

    def __init__(self, palace: Palace, theme: Theme) -> None:
        super().__init__()
        self.palace = palace
        self.theme = theme
        self.jobs = JobRunner(self)
        self.imports = ImportController(palace, self.jobs)
        self.index = IndexMonitor(palace, self.jobs)
        self.history = UndoHistory(palace, self.jobs)
        self.edit = self.history.run
        self.private_wings = PrivateWings(palace, self.jobs)
        self.thumbnails = Thumbnails(palace, self.jobs)
        self.shortcut = GlobalShortcut(self)
        self.has_started = False
        self._login = self.jobs.lane(self)
        self.index.contents_changed.connect(self.palace_changed)
        self.started.connect(self.private_wings.refresh)
        self.palace_changed.connect(self.private_wings.refresh)
        self.history.changed.connect(self.palace_changed)
        self.history.changed.connect(self.thumbnails.forget)
        self.imports.finished.connect(self.thumbnails.forget)
        self.history.announced.connect(self.announced)
        self.imports.stored.connect(self.index.fetch_model_if_told)
        self.imports.finished.connect(self.index.refresh)

    def start(self) -> None:
        if not self.has_started:
            self.has_started = True
            self.started.emit()
            self.index.start()
            self.jobs.run(self.palace.resume_erasure)

    def set_start_at_login(self, on: bool) -> None:
        from palazzo.api.connections import set_start_at_login

        def fail(reason: str) -> None:
            self.jobs.failed.emit(reason)
            self.login_changed.emit()

        self._login.run(lambda: set_start_at_login(on, self.palace.folder), lambda _: self.login_changed.emit(), fail)

    def close(self) -> None:
        """Stops background work, and returns once it has reached a safe point."""
        self.shortcut.release()
        self.index.stop()
        self.imports.cancel()
        self.jobs.close()
        with suppress(OSError):  # Another program may still have one open.
            self.palace.attachments.remove_opened_copies()
