"""Why a file is left out, and how the receipt says so."""

from collections.abc import Iterable, Sequence
from enum import Enum

from palazzo.base.text import counted
from palazzo.importing.readers import limits

NAMES_SHOWN = 5


class Skip(Enum):
    """Each value is a reason that follows "Left out 3 files", then perhaps a remedy."""

    SIDE_FILE = "that came with the export and that Palazzo does not read as chats"
    ATTACHED = "that came with the export. To keep a document too, unpack it and import it by itself"
    BINARY = "with no text that Palazzo reads, such as pictures, sound or programs"
    SECRET = "that may hold keys or passwords"
    DATA = "of data in a layout that Palazzo does not know"
    OTHER_TEXT = "of code or other text. To keep one, import it by itself, or import its folder as a project"
    OTHER_DOCUMENT = "that Palazzo cannot open. Save a document as PDF, Word (.docx) or text, then import that"
    ARCHIVE = "that Palazzo did not unpack. Unpack an archive yourself, then import the folder"
    LARGE = f"over a project's limit of {limits.MAX_PROJECT_FILE_BYTES // 2**20} MB. To keep one, import it by itself"
    IGNORED = "that .gitignore excludes"
    TOOLING = "that programs keep for themselves"
    LINK = "linked from another place. To keep what is there, import that place"


_MAY_BE_FOLDERS = (Skip.IGNORED, Skip.TOOLING, Skip.LINK, Skip.SECRET)


def listed(names: Sequence[str]) -> str:
    shown = list(dict.fromkeys(names))[:NAMES_SHOWN]
    more = len(names) - len(shown)
    return ", ".join(shown) + (f" and {more:,} more" if more > 0 else "")


def sentences(skipped: Iterable[tuple[Skip, str]]) -> list[str]:
    """One for each reason."""
    names: dict[Skip, list[str]] = {}
    for skip, name in skipped:
        names.setdefault(skip, []).append(name)
    lines = []
    for skip in filter(names.__contains__, Skip):
        reason, _, remedy = skip.value.partition(". ")
        things = ("file or folder", "files or folders") if skip in _MAY_BE_FOLDERS else ("file", "files")
        line = f"Left out {counted(len(names[skip]), *things)} {reason}: {listed(names[skip])}."
        lines.append(f"{line} {remedy}." if remedy else line)
    return lines
