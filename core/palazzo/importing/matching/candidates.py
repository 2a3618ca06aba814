"""Finding the chats that an export may belong to: those of its name, and those that hold its texts."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from palazzo.base.text import to_json
from palazzo.importing.matching import known
from palazzo.importing.matching.incoming import Frame, Incoming
from palazzo.importing.matching.known import DAY, SOURCE, KnownDay
from palazzo.store import origins
from palazzo.store.connection import Connection
from palazzo.store.parameters import EXACT, LISTED, exact

SEPARATOR = " · "  # In a room's title, between the chat's name and the day.
_UNSURE = "\0unsure "
_MOST_NAMESAKES = 200
_OTHER_NAMES = 6
# In a long export, shorter texts are too common to lead anywhere.
_SHORTEST_CLUE = 12
_SHORT_EXPORT = 1000
_PLAINLY_APART = 1000  # Messages.
_HOLDERS = 20  # Looked at for each text.
_STORED = (
    "SELECT origin, authored_at FROM drawers WHERE substr(origin, 41) = ? AND message_id IS NULL AND role = 'other'"
)
_ERASED = "SELECT origin FROM tombstones WHERE substr(origin, 41) = ?"


@dataclass(slots=True, eq=False)
class Candidate:
    """A chat in the palace. Erased days whose name is unknown are gathered in one that has no name and no key."""

    name: str | None
    key: str | None
    rooms: dict[str, str] = field(default_factory=dict)  # The origin of every stored day, by the day's name.
    days: list[KnownDay] = field(default_factory=list)  # Those near the export's, stored or erased.

    @property
    def awaits_answer(self) -> bool:
        return _UNSURE in (self.key or "")


def room_origin(key: str, day: str) -> str:
    return origins.room_origin(SOURCE, f"{key}\0{day}")


def keys_for(name: str, *, unsure: bool) -> Iterator[str]:
    """The keys of chats that share a name. The first is the name alone."""
    for number in range(1, _MOST_NAMESAKES):
        yield f"{name}{_UNSURE}{number}" if unsure else name if number == 1 else f"{name}\0{number}"


def is_palace_without_chats(db: Connection) -> bool:
    sql = f"SELECT 1 FROM rooms WHERE source = '{SOURCE}' AND source_title NOT NULL UNION ALL SELECT 1 FROM tombstones"
    return db.execute(sql).fetchone() is None


def present(db: Connection, rooms: Iterable[str]) -> set[str]:
    """Those of these rooms that are stored or erased."""
    sql = " UNION ".join(f"SELECT origin FROM {table} WHERE origin IN {LISTED}" for table in ("rooms", "tombstones"))
    return {origin for (origin,) in db.execute(sql, [to_json(list(rooms)).decode()] * 2)}


def find(db: Connection, incoming: Incoming) -> list[Candidate]:
    chat = incoming.chat
    other_names, nameless = _follow_texts(db, incoming)
    keys = {chat.name: chat.key} | {name: key for key, name in chat.former_names.items()}
    others = [name for name, _ in other_names.most_common() if name not in keys]
    found: list[Candidate] = []
    for name in (*keys, *others[:_OTHER_NAMES]):
        if name in keys or not _is_plainly_another(db, incoming, name):
            found += _named(db, incoming, name, keys.get(name) or name.removesuffix(" and others"))
    named = {day.origin for candidate in found for day in candidate.days}
    if days := [known.load_day(db, origin, day) for origin, day in nameless.items() if origin not in named]:
        found.append(Candidate(None, None, days=days))
    return found


def add_quiet_days(db: Connection, incoming: Incoming, erased: Candidate, lines: Iterable[int], frame: Frame) -> None:
    """Add the nameless erased days that only short texts and photos lead to, now that their clock is known."""
    seen = {day.origin for day in erased.days}
    for index in lines:
        moment = incoming.moment(index, frame)
        message = known.message_origin("", known.message_key(moment % DAY, incoming.texts[index]))
        rows = db.execute(f"{_ERASED} AND substr(origin, 25, 16) = ?", (incoming.hashes[index], message)).fetchall()
        if incoming.wordings[index].varies:
            rows += db.execute(_ERASED, (known.time_hash(moment),))
        for room in sorted({origin[: origins.ROOM_LENGTH] for (origin,) in rows[:_HOLDERS]} - seen):
            seen.add(room)
            if (day := known.load_day(db, room, moment // DAY)).erased:
                erased.days.append(day)


def _days_of(db: Connection, name: str) -> Iterator[tuple[str, str]]:
    """The origin and the day of each room of the chats that have this name."""
    start = name + SEPARATOR
    rows = db.execute(
        f"SELECT origin, source_title FROM rooms WHERE source = '{SOURCE}'"
        f" AND source_title BETWEEN {EXACT} AND {EXACT}",
        (exact(start), exact(start + "\U0010ffff")),
    )
    for origin, title in rows.fetchall():
        if SEPARATOR not in (day := title.removeprefix(start)):  # Or another chat's name starts with this one's.
            yield origin, day


def _is_plainly_another(db: Connection, incoming: Incoming, name: str) -> bool:
    """Whether each has far more that the other lacks, on days that both cover. It spares aligning years of chat."""
    days = list(_days_of(db, name))
    if len({day for _, day in days}) < len(days):  # Namesakes, of which one may be this chat.
        return False
    shared = only_stored = only_exported = 0
    sql = "SELECT substr(origin, 41) FROM drawers WHERE origin BETWEEN ? AND ? AND kind = 'speech'"
    for origin, day in days:
        if (number := incoming.possible_days.get(day)) is not None:
            stored = {text for (text,) in db.execute(sql, origins.span(origin))}
            near = {incoming.hashes[i] for r in range(len(incoming.by_day)) for i in incoming.around(number, r)}
            on_day = (
                i for i in incoming.by_day[0].get(number, ()) if incoming.lines[i].message.parts[0].kind == "speech"
            )
            exported = {incoming.hashes[index] for index in on_day}
            shared += len(stored & near)
            only_stored += len(stored - near) if exported else 0
            only_exported += len(exported - stored)
    return min(only_stored, only_exported) > _PLAINLY_APART + 4 * shared


def _named(db: Connection, incoming: Incoming, name: str, plain_key: str) -> list[Candidate]:
    by_key: dict[str | None, Candidate] = {plain_key: Candidate(name, plain_key)}
    for origin, day in _days_of(db, name):
        keys = chain(filter(None, by_key), keys_for(plain_key, unsure=False), keys_for(plain_key, unsure=True))
        # A day that was brought back under a new name has no key that could be guessed.
        key = next((key for key in keys if room_origin(key, day) == origin), None)
        by_key.setdefault(key, Candidate(name, key)).rooms[day] = origin
    has_erased = db.execute("SELECT 1 FROM tombstones").fetchone()
    days = incoming.possible_days
    for key, candidate in by_key.items():
        near = {origin: day for day, origin in candidate.rooms.items() if day in days}
        if key and has_erased:
            possible = {room_origin(key, day): day for day in days}
            near |= {origin: possible[origin] for origin in present(db, possible)}
        candidate.days = [known.load_day(db, origin, days[day]) for origin, day in near.items()]
    return [candidate for candidate in by_key.values() if candidate.rooms or candidate.days]


def _follow_texts(db: Connection, incoming: Incoming) -> tuple[Counter[str], dict[str, int]]:
    """Where the export's texts are known, at the same minute in some zone: chats' names, and days without a name."""
    shortest = 1 if len(incoming.lines) <= _SHORT_EXPORT else _SHORTEST_CLUE
    clues = {incoming.hashes[index]: index for index, text in enumerate(incoming.texts) if len(text) >= shortest}
    held = db.execute(
        f"SELECT value FROM json_each(?) WHERE EXISTS ({_STORED.replace('?', 'value')})"
        f" OR EXISTS ({_ERASED.replace('?', 'value')})",
        (to_json(list(clues)).decode(),),
    )
    repeats = Counter(incoming.hashes)
    lines = sorted(
        (clues[text] for (text,) in held), key=lambda i: (repeats[incoming.hashes[i]], -len(incoming.texts[i]))
    )
    names: Counter[str] = Counter()
    nameless: dict[str, int] = {}
    seen: set[str] = set()
    shift, holders = 0, f"{_STORED} UNION ALL SELECT origin, NULL FROM ({_ERASED}) LIMIT {_HOLDERS}"
    for index in lines:
        text, minute = incoming.hashes[index], incoming.lines[index].minute
        for origin, authored_at in db.execute(holders, (text, text)).fetchall():
            room = origin[: origins.ROOM_LENGTH]
            if room in seen or not known.could_be_at(authored_at, minute):
                continue
            row = db.execute("SELECT source_title FROM rooms WHERE origin = ?", (room,)).fetchone()
            name, _, day = (row[0] or "").rpartition(SEPARATOR) if row else ("", "", "")
            if row and day not in incoming.possible_days:
                seen.add(room)
                continue
            guesses = known.in_every_zone(minute + shift)
            written = known.written_minute(origin[: origins.MESSAGE_LENGTH], incoming.texts[index], guesses)
            if written is None:
                continue
            seen.add(room)
            shift = known.shortest_shift(written - minute)
            if row:
                names[name] += len(incoming.wording(index).words) + 1
            else:
                nameless[room] = incoming.moment(index, Frame(0, shift)) // DAY
    return names, nameless
