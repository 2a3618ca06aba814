"""The welcome's steps, and whether it has been shown."""

from contextlib import suppress
from enum import IntEnum

from palazzo.base.errors import PalaceError
from palazzo.base.settings import Section, UserSettings


class Step(IntEnum):
    PRIVACY = 1
    CHATS = 2
    ASSISTANTS = 3


class Welcomed(Section, frozen=True):
    """The user setting that records that the welcome was shown."""

    section = "welcome"
    seen: bool = False


def is_newcomer() -> bool:
    with suppress(PalaceError):  # The Settings page reports a file that cannot be read.
        return not UserSettings().read(Welcomed).seen
    return False


def remember_welcome() -> None:
    with suppress(PalaceError, OSError):  # At worst it is shown once more.
        UserSettings().update(Welcomed, seen=True)
