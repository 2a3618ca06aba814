"""The palace as an Obsidian vault: a folder for each wing, and a note for each room."""

import os
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from palazzo.base import disk, folders
from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.exporting import jsonl, markdown
from palazzo.exporting.file_names import FileNames
from palazzo.exporting.saved_files import FileFolder
from palazzo.store import copying
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings, Profile

CONTENTS, FACTS, ABOUT_ME = "Palazzo.md", "Facts.md", "About me.md"
FILES = "Files"


@dataclass(frozen=True, slots=True)
class Vault:
    output: Path
    rooms: int


def write_vault(store: Store, chosen: Path) -> Vault:
    """Export to `chosen` if that is empty or missing, or else to a new folder inside it. No file is overwritten."""
    with copying.explained(Message("exporting.incomplete", folder=chosen)):
        vault = disk.make_private_folder(_empty_folder(folders.outside(store.folder, chosen)))
        names, folder = _Names(bool(store.value("SELECT 1 FROM files LIMIT 1"))), FileFolder(store, vault / FILES)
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
            _write(vault / f"{name}.md", markdown.room_note(room, links, folder.save_all(room, f"../{FILES}")))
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

    def __init__(self, has_files: bool) -> None:
        self._top = FileNames(CONTENTS, FACTS, ABOUT_ME, *([FILES] if has_files else []))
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
    disk.make_private_folder(path.parent)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text.encode("utf-8", "backslashreplace"))
