"""The palace as an Obsidian vault: a folder for each wing, and a note for each room."""

import os
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from palazzo.base import folders
from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.exporting import jsonl, markdown
from palazzo.store import copying
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings, Profile

CONTENTS, FACTS, ABOUT_ME = "Palazzo.md", "Facts.md", "About me.md"
# A wing and a room together must leave room under Windows' 260 characters, and each under 255 bytes decomposed.
MAX_CHARACTERS = 70
MAX_BYTES = 180

_FORBIDDEN = re.compile(r'[<>:"/\\|?*#^\[\]%`~]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Vault:
    output: Path
    rooms: int


def write_vault(store: Store, chosen: Path) -> Vault:
    """Export to `chosen` if that is empty or missing, or else to a new folder inside it. No file is overwritten."""
    with copying.explained(Message("exporting.incomplete", folder=chosen)):
        vault = folders.make_private_folder(_empty_folder(folders.outside(store.folder, chosen)))
        names = _Names()
        links = {
            origin: _link(names.of(origin, wing, title))
            for origin, wing, title in store.rows(
                "SELECT origin, name, title FROM reachable_rooms r JOIN wings w ON w.id = wing_id ORDER BY r.id"
            )
        }
        by_wing: defaultdict[str, list[str]] = defaultdict(list)
        facts = list(map(markdown.fact_line, jsonl.facts_without_source(store)))
        for room in jsonl.rooms(store):
            name = names.of(room["origin"], room["wing"], room["room"])
            _write(vault / f"{name}.md", markdown.room_note(room, links))
            by_wing[room["wing"]].append(_link(name))
            facts += [f"{markdown.fact_line(fact)} {_link(name)}" for fact in room["facts"]]
        if facts:
            _write(vault / FACTS, markdown.note(*markdown.bullet_section("Facts", sorted(facts, key=str.casefold))))
        if about_me := PalaceSettings(store).read(Profile).about_me:
            _write(vault / ABOUT_ME, about_me)
        wings = sorted(by_wing, key=str.casefold)
        blocks = [block for wing in wings for block in markdown.bullet_section(markdown.escaped(wing), by_wing[wing])]
        _write(vault / CONTENTS, markdown.note(*blocks))
    return Vault(vault, sum(map(len, by_wing.values())))


class _Names:
    """Each room's note, as `wing/room`. A room keeps the name that it was first given."""

    def __init__(self) -> None:
        self._top = FileNames(CONTENTS, FACTS, ABOUT_ME)
        self._wings: dict[str, tuple[str, FileNames]] = {}
        self._rooms: dict[str, str] = {}

    def of(self, origin: str, wing: str, title: str) -> str:
        if wing not in self._wings:
            self._wings[wing] = self._top.take(wing), FileNames()
        if origin not in self._rooms:
            folder, names = self._wings[wing]
            self._rooms[origin] = f"{folder}/{names.take(title)}"
        return self._rooms[origin]


def _link(name: str) -> str:
    # With the ending, a room called "markdown.md" or "plan.pdf" is not taken for another file.
    return f"[[{name}.md|{name.partition('/')[2]}]]"


def _empty_folder(chosen: Path) -> Path:
    if chosen.exists() and not chosen.is_dir():
        raise InvalidRequest(Message("exporting.not_a_folder", path=chosen))
    if not chosen.exists() or not any(chosen.iterdir()):
        return chosen
    stem = f"Palazzo {datetime.now().astimezone():%Y-%m-%d}"
    paths = (chosen / (stem if number == 1 else f"{stem} ({number})") for number in count(1))
    return next(path for path in paths if not path.exists())


def _write(path: Path, text: str) -> None:
    folders.make_private_folder(path.parent)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text.encode("utf-8", "backslashreplace"))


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
