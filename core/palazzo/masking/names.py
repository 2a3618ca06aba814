"""Masking titles, names and facts, and knowing a name again when an assistant gives it back."""

import re
from collections.abc import Iterable
from dataclasses import replace

from palazzo.base.cleaning import readable
from palazzo.base.text import to_json
from palazzo.masking.finding import masked
from palazzo.masking.values import MASK
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, LISTED, exact
from palazzo.store.records import Room, room_number

OPENING_DRAWERS = 3
OPENING_CHARACTERS = 5000

_OPENINGS = """
    SELECT substr(text, 1, ?) FROM drawers
    WHERE id IN (SELECT id FROM drawers WHERE room_id = ? ORDER BY kind != 'speech', position LIMIT ?)
"""
# Wing by wing and without case, as the index has titles.
_TITLED = f"""
    SELECT min(r.id), title FROM wings w CROSS JOIN reachable_rooms r ON wing_id = w.id
    WHERE title COLLATE NOCASE IN {LISTED} GROUP BY title
"""
_WORD = re.compile(r"\S+")
_DIGIT = re.compile(r"\d")


def masked_title(store: Store, room: int, title: str) -> str:
    """A title is often a message's first words, which may end inside a secret or before what shows it to be one."""
    start = " ".join(title.removesuffix("…").removesuffix("...").split())
    openings = [readable(text) for (text,) in store.rows(_OPENINGS, OPENING_CHARACTERS, room, OPENING_DRAWERS)]
    for text in openings:
        if title.startswith(start) and " ".join(text[: 20 * len(title)].split()).startswith(start):
            shown = masked(text)
            words = (shown[word.start() : word.end()] for word in _WORD.finditer(text, 0, 20 * len(title)))
            return masked(" ".join(words)[: len(start)] + title[len(start) :])
    return masked(title, ["", *openings] if _DIGIT.search(title) else ())


def masked_room(store: Store, room: Room) -> Room:
    return replace(room, title=masked_title(store, room_number(room.room_id), room.title), wing=masked(room.wing))


def masked_names(store: Store, names: Iterable[str]) -> dict[str, str]:
    """Each name with its masked form. One that is a room's title is masked as that."""
    shown = {name: masked(name) for name in names}
    if shown:
        with store.reading():
            for room, title in store.rows(_TITLED, to_json(list(shown)).decode()):
                if title in shown:
                    shown[title] = masked_title(store, room, title)
    return shown


def masked_object(subject: str, predicate: str, value: str) -> str:
    """A fact's object, of which only its subject or predicate may say that it is a secret."""
    said = predicate.replace("_", " ").removesuffix(" is").removesuffix("is").strip()
    lead = f"my {subject.replace('_', ' ')} {said}".strip() + " is "
    return masked(masked(lead + value)[len(lead) :])


def unmasked_name(store: Store, name: str) -> str:
    """The wing or title that an assistant knows by this masked name, or else the name itself."""
    if MASK not in name:
        return name
    alike = exact(name.replace(MASK, "_"))
    with store.reading():
        wings = store.rows(f"SELECT name FROM visible_wings WHERE name LIKE {EXACT}", alike)
        rooms = store.rows(f"SELECT id, title FROM reachable_rooms WHERE title LIKE {EXACT}", alike)
        found = {wing for (wing,) in wings if masked(wing) == name}
        found |= {title for room, title in rooms if masked_title(store, room, title) == name}
    return str(found.pop()) if len(found) == 1 else name
