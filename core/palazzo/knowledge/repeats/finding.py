"""Listing the places where an assistant repeated the words of some rooms, drawers or wings."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from palazzo.base.cleaning import readable
from palazzo.editing.named_places import DIARY, NOTES, wing_number
from palazzo.knowledge.graph.facts import VISIBLE
from palazzo.knowledge.repeats.originals import Candidate, Match, Original, Originals
from palazzo.knowledge.repeats.usage import Usage
from palazzo.store.database import Store
from palazzo.store.lineage import inherited
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import drawer_number, not_found, room_number

# What a quick look reads, asks of the index and compares.
QUICK_CHARACTERS = 300_000
QUICK_QUESTIONS = 3000
QUICK_COMPARED = 1_500_000
SNIPPET_CHARACTERS = 160
_LEAD_IN = 40

_OPEN_ROOM = "r.state != 'trashed' AND NOT w.private"
_ROOM_AND_WING = "JOIN reachable_rooms r ON r.id = d.room_id JOIN visible_wings w ON w.id = r.wing_id"


@dataclass(frozen=True, slots=True)
class Repeat:
    id: str  # A drawer's or a fact's.
    kind: Literal["message", "note", "diary", "fact"]
    snippet: str
    source_room_id: str  # The room whose words it repeats.
    room_id: str | None = None
    title: str = ""
    wing: str = ""
    speaker: str = ""


@dataclass(frozen=True, slots=True)
class Repeats:
    places: list[Repeat] = field(default_factory=list)
    is_complete: bool = True  # False if there was more than a quick look takes in. Ask again with `thorough`.

    @property
    def ids(self) -> list[str]:
        return [place.id for place in self.places]


def of_rooms(store: Store, room_ids: Sequence[str], *, thorough: bool = False) -> Repeats:
    """What would still tell assistants of these rooms once they are private."""
    with store.reading():
        return _find(store, _drawers_of(store, room_ids), thorough, only_open=True)


def of_wings(store: Store, wings: Sequence[str], *, thorough: bool = False) -> Repeats:
    """What would still tell assistants of these wings once they are private."""
    with store.reading():
        return _find(store, _drawers_of(store, rooms_in(store, wings)), thorough, only_open=True)


def of_erased(store: Store, ids: Sequence[str], *, thorough: bool = False) -> Repeats:
    """What would still hold the words of these rooms and drawers once they are erased, in private wings too."""
    with store.reading():
        found = _find(store, chosen := _drawers_of(store, ids), thorough, only_open=False)
        places = {place.id: place for place in (*_in_forks(store, chosen), *found.places)}
        return Repeats(list(places.values()), found.is_complete)


def rooms_in(store: Store, wings: Sequence[str]) -> list[str]:
    rooms = []
    for wing in wings:
        if (number := wing_number(store, wing)) is None:
            raise not_found("wing", wing)
        rooms += [f"r{room}" for (room,) in store.rows("SELECT id FROM reachable_rooms WHERE wing_id = ?", number)]
    return rooms


def _drawers_of(store: Store, ids: Sequence[str]) -> set[int]:
    drawers = id_list(drawer_number(one) for one in ids if one.startswith("d"))
    rooms = id_list(room_number(one) for one in ids if not one.startswith("d"))
    sql = f"SELECT id FROM reachable_drawers WHERE id IN {LISTED} OR room_id IN {LISTED}"
    return {drawer for (drawer,) in store.rows(sql, drawers, rooms)}


def _find(store: Store, chosen: set[int], thorough: bool, *, only_open: bool) -> Repeats:
    echoes = _echoes(store)
    usage, readers = Usage(store, chosen, echoes), set(echoes.values())
    places: dict[str, Repeat] = {}
    is_complete = True
    for number, batch in enumerate(_batches(store, chosen)):
        if number and not thorough:
            return Repeats(list(places.values()), is_complete=False)
        originals = Originals(batch, usage)
        questions = originals.questions()
        asked = dict.fromkeys(islice(questions, None if thorough else QUICK_QUESTIONS))
        found = dict.fromkeys(drawer for question in asked if question for drawer in usage.drawers(question))
        candidates, left = _candidates(store, list(found), only_open), QUICK_COMPARED
        for drawer, length in candidates:
            if (left := left - length) < 0 and not thorough:
                is_complete = False
                break
            if f"d{drawer}" not in places and (place := _in_drawer(store, originals, drawer, readers)):
                places[place.id] = place
        places |= {place.id: place for place in _in_facts(store, originals, chosen, only_open)}
        is_complete &= not list(islice(questions, 1))
    return Repeats(list(places.values()), is_complete)


def _echoes(store: Store) -> dict[int, int]:
    """The drawers that hold Palazzo's own output, each with its room."""
    return dict(store.rows("SELECT id, room_id FROM echoes JOIN drawers ON id = drawer_id"))


def _batches(store: Store, chosen: Collection[int]) -> Iterator[list[Original]]:
    """The chosen text in batches of a quick look's size: what people said first, and the newest first."""
    order = store.rows(
        f"SELECT id FROM drawers WHERE id IN {LISTED} AND kind != 'context'"
        " ORDER BY kind != 'speech', role = 'assistant', authored_at DESC",
        id_list(chosen),
    )
    batch: list[Original] = []
    size, speakers = 0, set[str]()
    for (drawer,) in order:
        sql = "SELECT room_id, role, kind, speaker, authored_at, text FROM drawers WHERE id = ?"
        [(room, role, kind, speaker, at, text)] = store.rows(sql, drawer)
        if role == "other" and kind == "speech" and speaker not in speakers:
            speakers.add(speaker)
            batch.append(Original(room, f"from {speaker}", True, at))
        text = readable(text)
        for start in range(0, len(text), QUICK_CHARACTERS):
            part = text[start : start + QUICK_CHARACTERS]
            if size + len(part) > QUICK_CHARACTERS:
                yield batch
                batch, size = [], 0
            batch.append(Original(room, part, role != "assistant" and kind in ("speech", "attachment"), at))
            size += len(part)
    if batch:
        yield batch


def _candidates(store: Store, drawers: list[int], only_open: bool) -> list[tuple[int, int]]:
    """Those of the drawers that are an assistant's own words, in the same order, each with its length."""
    within = f"{_OPEN_ROOM} AND d.state IN ('active', 'archived')" if only_open else "1"
    return store.rows(
        f"SELECT d.id, d.length FROM json_each(?) j CROSS JOIN drawers d ON d.id = j.value {_ROOM_AND_WING}"
        f" WHERE d.role = 'assistant' AND d.kind IN ('speech', 'reasoning') AND {within} ORDER BY j.key",
        id_list(drawers),
    )


def _in_drawer(store: Store, originals: Originals, drawer: int, readers: Collection[int]) -> Repeat | None:
    sql = f"SELECT r.id, title, w.name, speaker, source, authored_at, text FROM drawers d {_ROOM_AND_WING}"
    [(room, title, wing, speaker, source, at, text)] = store.rows(f"{sql} WHERE d.id = ?", drawer)
    text, is_saved = readable(text), source == NOTES
    if not (match := originals.repeated_in(Candidate(text, at, is_saved, is_saved or room in readers))):
        return None
    snippet, source_room = _snippet(text, match), f"r{match.original.room}"
    if not is_saved:
        return Repeat(f"d{drawer}", "message", snippet, source_room, f"r{room}", title, wing, speaker)
    is_diary = title.casefold() == DIARY
    return Repeat(f"d{drawer}", "diary" if is_diary else "note", snippet, source_room, f"r{room}", title, wing, speaker)


def _in_forks(store: Store, chosen: set[int]) -> Iterator[Repeat]:
    with store.reading() as db:
        sources = inherited.copies(db, chosen)
    sql = f"SELECT d.id, r.id, title, w.name, speaker, substr(text, 1, ?) FROM drawers d {_ROOM_AND_WING}"
    rows = store.rows(f"{sql} WHERE d.id IN {LISTED}", SNIPPET_CHARACTERS, id_list(sources))
    for drawer, room, title, wing, speaker, text in rows:
        snippet = " ".join(text.split())
        yield Repeat(f"d{drawer}", "message", snippet, f"r{sources[drawer]}", f"r{room}", title, wing, speaker)


def _in_facts(store: Store, originals: Originals, chosen: set[int], only_open: bool) -> Iterator[Repeat]:
    """The facts that repeat something, except those that cite the chosen drawers and so go with them anyway."""
    is_open = (
        f"{VISIBLE} AND NOT EXISTS (SELECT 1 FROM rooms r JOIN wings w ON w.id = wing_id WHERE w.private"
        " AND r.id IN (f.room_id, (SELECT room_id FROM drawers WHERE id = f.drawer_id)))"
    )
    rows = store.rows(
        "SELECT id, subject, predicate, object, drawer_id, room_id FROM facts f"
        f" WHERE {is_open if only_open else 'NOT removed'}"
    )
    whole = f"SELECT NOT EXISTS (SELECT 1 FROM drawers WHERE room_id = ? AND id NOT IN {LISTED})"
    listed = id_list(chosen)
    for fact, subject, predicate, object_, drawer, room in rows:
        text = f"{subject} {predicate.replace('_', ' ')} {object_}"
        # After a word, so that a capital marks the subject as a name.
        match = (
            None if drawer in chosen else originals.repeated_in(Candidate(f"that {text}", is_saved=True, has_read=True))
        )
        if match and not (room and store.value(whole, room, listed)):
            yield Repeat(fact, "fact", text[:SNIPPET_CHARACTERS], f"r{match.original.room}")


def _snippet(text: str, match: Match) -> str:
    start = max(0, match.start - _LEAD_IN)
    if start and (space := text.find(" ", start, match.start)) >= 0:
        start = space + 1
    end = start + SNIPPET_CHARACTERS
    return "…" * bool(start) + " ".join(text[start:end].split()) + "…" * (end < len(text))
