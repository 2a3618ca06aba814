"""File names that every system accepts, from any text."""

import re
import unicodedata
from itertools import count
from pathlib import PurePosixPath

from palazzo.base import media_types

# A wing and a room together must leave room under Windows' 260 characters, and each under 255 bytes decomposed.
MAX_CHARACTERS = 70
MAX_BYTES = 180

_FORBIDDEN = re.compile(r'[<>:"/\\|?*#^\[\]%`~]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


class FileNames:
    """The names given out in one folder. No two differ only in letter case or in how accents are encoded."""

    def __init__(self, *taken: str) -> None:
        self._taken = set(map(_folded, taken))
        self._numbers: dict[str, count[int]] = {}

    def take(self, wanted: str) -> str:
        name = stem = safe_name(wanted)
        while _folded(name) in self._taken:
            name = f"{stem} ({next(self._numbers.setdefault(_folded(stem), count(2)))})"
        self._taken.add(_folded(name))
        return name


def safe_name(wanted: str) -> str:
    # Controls, direction marks, halves of characters, and unassigned ones, which macOS refuses.
    shown = "".join(" " if unicodedata.category(letter)[0] == "C" else letter for letter in wanted[:1000])
    name = " ".join(_FORBIDDEN.sub(" ", unicodedata.normalize("NFC", shown)).split()).lstrip(". ")[:MAX_CHARACTERS]
    while len(unicodedata.normalize("NFD", name).encode()) > MAX_BYTES:
        name = name[:-1]
    name = name.rstrip(". ") or "Untitled"
    return f"_{name}" if _DEVICE.match(name) else name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKD", name.upper().casefold())


def name_of_file(name: str, media_type: str) -> str:
    """A safe name for an attachment, which ends as its bytes say."""
    given, own = PurePosixPath(name.replace("\\", "/")), media_types.ending_of(media_type)
    has_ending = re.fullmatch(r"\.[A-Za-z0-9]{1,8}", given.suffix)
    is_false = media_type.startswith(("image/", "application/pdf")) and media_types.of_name(name) != media_type
    ending = given.suffix if has_ending and not (own and is_false) else own
    return safe_name(given.stem if has_ending else given.name) + ending
