"""Why a file is left out, and how the receipt says so."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from palazzo.base import messages
from palazzo.base.messages import Message
from palazzo.importing.readers import limits

NAMES_SHOWN = 5


class Skip(StrEnum):
    """A reason to leave a file out. Each has a message, `reading.skipped_<value>`."""

    SIDE_FILE = auto()
    ATTACHED = auto()
    BINARY = auto()
    SECRET = auto()
    DATA = auto()
    OTHER_TEXT = auto()
    OTHER_DOCUMENT = auto()
    ARCHIVE = auto()
    LARGE = auto()
    IGNORED = auto()
    TOOLING = auto()
    LINK = auto()
    MAIL = auto()


def listed(names: Sequence[str]) -> str:
    """The first few names, and how many more there are."""
    shown = list(dict.fromkeys(names))[:NAMES_SHOWN]
    first, more = messages.listed(shown), len(names) - len(shown)
    return Message("reading.and_more", names=first, count=more) if more else first


def sentences(skipped: Iterable[tuple[Skip, str]]) -> list[str]:
    """A notice for each reason, naming the files."""
    names: dict[Skip, list[str]] = {skip: [] for skip in Skip}
    for skip, name in skipped:
        names[skip].append(name)
    return [_notice(skip, files) for skip, files in names.items() if files]


def _notice(skip: Skip, names: list[str]) -> Message:
    may_be_folders = skip in (Skip.IGNORED, Skip.TOOLING, Skip.LINK, Skip.SECRET)
    files = Message("reading.files_or_folders" if may_be_folders else "reading.files", count=len(names))
    megabytes = limits.MAX_PROJECT_FILE_BYTES // 2**20
    return Message(f"reading.skipped_{skip}", files=files, names=listed(names), megabytes=megabytes)
