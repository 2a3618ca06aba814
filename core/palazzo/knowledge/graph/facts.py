"""The knowledge graph. An entity is a name that a visible fact holds, so it has no row of its own to give it away."""

import re
import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from palazzo.base.authors import signature
from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.base.messages import Message
from palazzo.base.times import to_datetime
from palazzo.editing.signing import acting_assistant
from palazzo.knowledge.graph.names import key_of, may_mean
from palazzo.knowledge.graph.private_people import hidden_rows
from palazzo.knowledge.graph.validity import Validity, bounds, last_instant
from palazzo.store import browsing
from palazzo.store.audience import Audience, source_is_visible
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact
from palazzo.store.records import Page, check_page

MAX_CHARACTERS = 2000
MOST_NAMES = 500

Direction = Literal["outgoing", "incoming", "both"]
Standing = Literal["active", "historical", "future"]

VISIBLE = (
    f"NOT f.removed AND {source_is_visible('f.drawer_id')}"
    " AND (f.room_id IS NULL OR EXISTS (SELECT 1 FROM visible_rooms r WHERE r.id = f.room_id))"
)
_COLUMNS = (
    "id, subject, predicate, object, valid_from, valid_to, confidence, source_closet, source_file, 'd' || drawer_id,"
    " starts, ends, subject_key, added_by"
)
SAME = f"subject_key = {EXACT} AND predicate = {EXACT} AND object_key = {EXACT}"
_AS_GIVEN = f"(subject, object, valid_from, valid_to, source_closet, source_file) IS ({', '.join([EXACT] * 6)})"
_HOLDS = "starts <= ? AND ? < ends"
_NEWEST = "starts DESC, added_at DESC, rowid DESC"


@dataclass(frozen=True, slots=True)
class Fact:
    fact_id: str
    subject: str
    predicate: str
    object: str
    valid_from: str | None
    valid_to: str | None
    confidence: float
    source_closet: str | None
    source_file: str | None
    source_drawer_id: str | None
    current: bool  # Whether it holds now.
    standing: Standing  # At the time that was asked about.
    direction: Literal["outgoing", "incoming"]  # Seen from the entity that was asked about.
    added_by: str | None = None  # The assistant that worded it.

    def __str__(self) -> str:
        return f"{self.subject} → {self.predicate} → {self.object}"


@dataclass(frozen=True, slots=True)
class FactStats:
    entities: int
    triples: int
    current_facts: int
    expired_facts: int
    relationship_types: list[str]  # The most used first.


@dataclass(frozen=True, slots=True)
class Statement:
    subject: str
    predicate: str
    object: str

    def __post_init__(self) -> None:
        for part in ("subject", "predicate", "object"):
            if not key_of(text := getattr(self, part)) or len(text) > MAX_CHARACTERS:
                cause = Message(f"knowledge.bad_{part}", limit=MAX_CHARACTERS)
                raise InvalidRequest(cause, Message("knowledge.use_a_drawer"))

    def keys(self) -> tuple[bytes | None, ...]:
        predicate = key_of(self.predicate).replace(" ", "_")
        return exact(key_of(self.subject)), exact(predicate), exact(key_of(self.object))


@dataclass(frozen=True, slots=True)
class Source:
    drawer: int | None = None
    room: int | None = None
    closet: str | None = None
    file: str | None = None
    added_by: str | None = None


def visible(store: Store) -> str:
    """SQL for the facts `f` that the audience may see. One without a source is as private as the people it names."""
    if store.audience is Audience.OWNER:
        return VISIBLE
    rows = store.rows(
        "SELECT rowid, subject, object, source_closet, source_file FROM facts"
        " WHERE drawer_id IS NULL AND room_id IS NULL AND NOT removed"
    )
    return f"{VISIBLE} AND f.rowid NOT IN ({hidden_rows(store, rows)})"


def insert_fact(
    db: Connection,
    statement: Statement,
    window: Validity,
    source: Source,
    *,
    confidence: float = 1.0,
    origin: str | None = None,
    import_id: int | None = None,
) -> str:
    fact_id = f"f{secrets.token_hex(6)}"
    texts = (statement.subject.strip(), statement.object.strip(), window.valid_from, window.valid_to)
    db.execute(
        "INSERT INTO facts (id, origin, import_id, starts, ends, confidence, added_at, room_id, drawer_id, subject_key,"
        " predicate, object_key, subject, object, valid_from, valid_to, source_closet, source_file, added_by)"
        f" VALUES ({'?, ' * 9}{', '.join([EXACT] * 10)})",
        (
            *(fact_id, origin, import_id, window.starts, window.ends, confidence, time.time()),
            *(source.room, source.drawer, *statement.keys(), *map(exact, (*texts, source.closet, source.file))),
            exact(source.added_by),
        ),
    )
    return fact_id


class Facts:
    """Facts as subject, predicate and object, each with the time that it holds. Dates are like 2026 or 2026-03-14."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def add(
        self,
        subject: str,
        predicate: str,
        object_: str,
        *,
        valid_from: str | None = None,
        valid_to: str | None = None,
        source_drawer_id: str | None = None,
        source_closet: str | None = None,
        source_file: str | None = None,
        actor: str | None = None,
    ) -> Fact:
        """Add a fact. Conflicting values coexist. One that is already known from the same source is returned."""
        statement, window = Statement(subject, predicate, object_), Validity.between(valid_from, valid_to)
        with self._store.writing() as db:
            return self._add(db, statement, window, self._source(source_drawer_id, source_closet, source_file, actor))

    def invalidate(self, subject: str, predicate: str, object_: str, ended: str | None = None) -> Fact:
        """End a fact, by default now. It stays in the timeline."""
        with self._store.writing() as db:
            return self._end(db, Statement(subject, predicate, object_), ended or _now())

    def supersede(
        self,
        subject: str,
        predicate: str,
        old_object: str,
        new_object: str,
        at: str | None = None,
        *,
        source_drawer_id: str | None = None,
        actor: str | None = None,
    ) -> tuple[Fact, Fact]:
        """End one fact and start the next at one instant: now, or the start of `at`. Returns the old and the new."""
        old, new = Statement(subject, predicate, old_object), Statement(subject, predicate, new_object)
        if old.keys() == new.keys():
            raise InvalidRequest(Message("knowledge.same_value"))
        window = Validity.between((at or "").strip() or _now(), None)
        with self._store.writing() as db:
            ended = self._end(db, old, to_datetime(window.starts).isoformat())
            return ended, self._add(db, new, window, self._source(source_drawer_id, None, None, actor))

    def query(
        self, entity: str, as_of: str | None = None, direction: Direction = "both", *, limit: int = 100, offset: int = 0
    ) -> Page[Fact]:
        """The facts about an entity: with `as_of` those that held then, or else all, the current ones first.

        "Priya" also finds "Priya Nair", and "me" finds "user".
        """
        where, values = _about(keys := self._keys(entity), direction)
        now = time.time()
        at = last_instant(as_of) if as_of else now
        if as_of:
            where, values = f"{where} AND {_HOLDS}", [*values, at, at]
        order = f"(starts <= {now} AND {now} < ends) DESC, {_NEWEST}"
        return self._page(where, values, order, limit, offset, at=at, keys=keys)

    def timeline(self, entity: str | None = None, *, limit: int = 100, offset: int = 0) -> Page[Fact]:
        """The facts about an entity, or all facts: oldest first, then those without a start."""
        keys = self._keys(entity) if entity else []
        where, values = _about(keys, "both") if keys else ("1", [])
        return self._page(where, values, "valid_from IS NULL, starts, rowid", limit, offset, keys=keys)

    def current(self, wing: str | None = None, *, limit: int = 100, offset: int = 0) -> Page[Fact]:
        """The facts that hold now, the last added first. A `wing` leaves out those drawn from other wings."""
        where = _HOLDS
        values: list[object] = [time.time()] * 2
        with self._store.reading():
            if wing:
                room = "ifnull((SELECT room_id FROM drawers WHERE id = f.drawer_id), f.room_id)"
                where += f" AND ifnull((SELECT wing_id FROM visible_rooms WHERE id = {room}) = ?, 1)"
                values.append(browsing.visible_wing(self._store, wing))
            return self._page(where, values, "rowid DESC", limit, offset)

    def stats(self) -> FactStats:
        """Count the entities and facts, and list the predicates in use."""
        with self._store.reading():
            now, facts = time.time(), f"FROM facts f WHERE {visible(self._store)}"
            entities = self._store.value(
                f"SELECT count(*) FROM (SELECT subject_key {facts} UNION SELECT object_key {facts})"
            )
            [(triples, current, expired)] = self._store.rows(
                f"SELECT count(*), total({_HOLDS}), total(ends <= ?) {facts}", now, now, now
            )
            kinds = self._store.rows(f"SELECT predicate {facts} GROUP BY 1 ORDER BY count(*) DESC, 1")
        return FactStats(entities, triples, int(current), int(expired), [kind for (kind,) in kinds])

    def _keys(self, entity: str) -> list[str]:
        """The entity's own key, and those of the visible names that it may mean."""
        asked, facts = key_of(entity), f"FROM facts f WHERE {visible(self._store)}"
        known = self._store.rows(f"SELECT subject_key {facts} UNION SELECT object_key {facts}")
        return [asked, *[key for (key,) in known if may_mean(asked, key)][:MOST_NAMES]]

    def _source(self, drawer_id: str | None, closet: str | None, file: str | None, actor: str | None) -> Source:
        if max(len(closet or ""), len(file or "")) > MAX_CHARACTERS:
            raise InvalidRequest(Message("knowledge.source_too_long", limit=MAX_CHARACTERS))
        drawer = browsing.visible_drawer(self._store, drawer_id) if drawer_id else None
        room = browsing.visible_room(self._store, closet) if closet and re.fullmatch("r[0-9]+", closet) else None
        client = acting_assistant(self._store, actor)
        return Source(drawer, room, closet or None, file or None, client and signature(client))

    def _add(self, db: Connection, statement: Statement, window: Validity, source: Source) -> Fact:
        when, times = "starts = ? AND ends = ?", [window.starts, window.ends]
        if not (window.valid_from or window.valid_to):
            when, times = _HOLDS, [time.time()] * 2
        # A hidden fact is returned only if it tells the caller nothing that they did not just give.
        words = (statement.subject.strip(), statement.object.strip())
        given = (*words, window.valid_from, window.valid_to, source.closet, source.file)
        known = self._store.value(
            f"SELECT id FROM facts f WHERE {SAME} AND {when} AND drawer_id IS ? AND room_id IS ?"
            f" AND ({visible(self._store)} OR {VISIBLE} AND {_AS_GIVEN})",
            *(*statement.keys(), *times, source.drawer, source.room, *map(exact, given)),
        )
        return self._get(known or insert_fact(db, statement, window, source))

    def _end(self, db: Connection, statement: Statement, ended: str) -> Fact:
        ends = bounds(ended)[1]
        rows = self._store.rows(
            f"SELECT id FROM facts f WHERE {SAME} AND starts <= ? AND ? <= ends AND {visible(self._store)}"
            f" ORDER BY {_NEWEST}",
            *(*statement.keys(), ends, ends),
        )
        if not rows:
            raise NotFound(Message("knowledge.no_fact_then", **asdict(statement), when=ended))
        sql = f"UPDATE facts SET valid_to = {EXACT}, ends = ? WHERE id = ?"
        db.executemany(sql, [(exact(ended.strip()), ends, fact_id) for (fact_id,) in rows])
        return self._get(rows[0][0])

    def _get(self, fact_id: str) -> Fact:
        return _fact(self._store.rows(f"SELECT {_COLUMNS} FROM facts WHERE id = ?", fact_id)[0], None, ())

    def _page(
        self,
        where: str,
        values: list[object],
        order: str,
        limit: int,
        offset: int,
        *,
        at: float | None = None,
        keys: Sequence[str] = (),
    ) -> Page[Fact]:
        check_page(limit, offset)
        with self._store.reading():
            chosen = f"FROM facts f WHERE {where} AND {visible(self._store)}"
            total = self._store.value(f"SELECT count(*) {chosen}", *values)
            sql = f"SELECT {_COLUMNS} {chosen} ORDER BY {order} LIMIT ? OFFSET ?"
            rows = self._store.rows(sql, *values, limit, offset)
        return Page([_fact(row, at, keys) for row in rows], total)


def _about(keys: Sequence[str], direction: str) -> tuple[str, list[object]]:
    sides = {"outgoing": ["subject_key"], "incoming": ["object_key"], "both": ["subject_key", "object_key"]}
    if direction not in sides:
        raise InvalidRequest(Message("knowledge.bad_direction", direction=direction))
    where = " OR ".join(f"{side} IN ({', '.join([EXACT] * len(keys))})" for side in sides[direction])
    return f"({where})", [exact(key) for _ in sides[direction] for key in keys]


def _fact(row: Any, at: float | None, keys: Sequence[str]) -> Fact:
    *shown, starts, ends, subject_key, added_by = row
    now = time.time()
    at = now if at is None else at
    standing = "historical" if ends <= at else "future" if at < starts else "active"
    direction = "incoming" if keys and subject_key not in keys else "outgoing"
    fields: list[Any] = [*shown, starts <= now < ends, standing, direction, added_by]
    return Fact(*fields)


def _now() -> str:
    return datetime.now(UTC).isoformat()
