"""The window's size and place, which it keeps from one start to the next."""

from contextlib import suppress

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from palazzo.base.errors import PalaceError
from palazzo.base.settings import Section, UserSettings
from palazzo_app.widgets.theme import scaled_length, screen_room, window_size

LEAST_SIZE = 640, 400  # Less than half of a small laptop's screen, and less than its height at 150%.
FIRST_SIZE = 1180, 800


class Placement(Section, frozen=True):
    """A user setting."""

    section = "window"
    geometry: bytes = b""


def restore_placement(window: QWidget) -> None:
    """Put the window where it last was. Qt moves and shrinks it if that screen has gone or is smaller now."""
    window.setMinimumSize(window_size(*LEAST_SIZE))
    window.resize(QSize(*map(scaled_length, FIRST_SIZE)).boundedTo(screen_room()))
    with suppress(PalaceError):  # The Settings page reports a file that cannot be read.
        window.restoreGeometry(UserSettings().read(Placement).geometry)


def save_placement(window: QWidget) -> None:
    with suppress(PalaceError, OSError):  # At worst it opens as it did the time before.
        UserSettings().update(Placement, geometry=bytes(window.saveGeometry().data()))
