"""Inserting, updating and deleting wings, rooms and drawers, in the caller's transaction.

No other package writes these tables. The functions here keep the keyword index in step.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.store import former_wings, keywords
from palazzo.store.connection import Connection
from palazzo.store.echoes import marking
from palazzo.store.echoes.recognition import Stored
from palazzo.store.parameters import EXACT, LISTED, exact, id_list, parameter, placeholder
from palazzo.store.records import SHORTEST_EMBEDDED_ATTACHMENT, Kind, Role, State

MAX_NAME_CHARACTERS = 500

_ROWS_PER_STATEMENT = 64
_INSERT_DRAWERS = (
    "INSERT INTO drawers (origin, import_id, room_id, position, role, authored_at, kind, current, state, length,"
    " message_id, parent_id, speaker, label, text) VALUES "
)
_DRAWER_VALUES = f"(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {EXACT}, {EXACT}, {EXACT}, {EXACT}, {EXACT})"


@dataclass(slots=True)
class NewDrawer:
    origin: str
    text: str
    role: Role
    speaker: str
    authored_at: float | None
    kind: Kind = "speech"
    label: str | None = None
    message_id: str | None = None
    parent_id: str | None = None
    current: bool = True
    state: State = "active"
    position: int = 0


def checked_name(name: str, thing: Literal["wing", "room", "note", "speaker", "topic", "diary's writer"]) -> str:
    name = name.strip()
    if not name or len(name) > MAX_NAME_CHARACTERS or "\0" in name:
        raise InvalidRequest(Message(f"store.bad_{thing.split()[-1]}_name", most=MAX_NAME_CHARACTERS))
    return name


def ensure_wing(db: Connection, name: str, *, private: bool = False) -> int:
    """The wing of this name, whatever its letter case, or the one that had it. It is made if there is none."""
    name = checked_name(name, "wing")
    if known := former_wings.filing_wing(db, name):
        return known
    return insert_wing(db, name, private=private or former_wings.was_private(db, name))


def insert_wing(db: Connection, name: str, *, private: bool = False) -> int:
    values = (exact(checked_name(name, "wing")), private)
    return db.execute(f"INSERT INTO wings (name, private) VALUES ({EXACT}, ?)", values).lastrowid or 0


def update_wing(db: Connection, wing: int, **columns: object) -> None:
    _update(db, "wings", [wing], columns)


def restore_row(db: Connection, table: Literal["wings", "former_wings"], row: Mapping[str, object]) -> None:
    """Insert a row as it was saved for Undo, or overwrite the one that has its first column."""
    key, *others = row
    updates = ", ".join(f"{column} = excluded.{column}" for column in others)
    _insert(db, "INSERT", table, row, f"ON CONFLICT ({key}) DO UPDATE SET {updates}")


def delete_empty_wings(db: Connection, wings: Iterable[int], *, keep_private: bool = False) -> None:
    """Delete those of the wings that hold no room."""
    empty = "NOT EXISTS (SELECT 1 FROM rooms WHERE wing_id = wings.id)"
    db.execute(
        f"DELETE FROM wings WHERE id IN {LISTED} AND {empty} AND NOT (private AND ?)", (id_list(wings), keep_private)
    )


def insert_room(
    db: Connection,
    *,
    origin: str,
    source: str,
    wing: int,
    title: str,
    conversation_id: str | None = None,
    source_file: str | None = None,
    import_id: int | None = None,
    state: State = "active",
) -> int:
    cursor = db.execute(
        "INSERT INTO rooms"
        " (origin, import_id, wing_id, state, source, conversation_id, source_file, title, source_title)"
        f" VALUES (?, ?, ?, ?, {EXACT}, {EXACT}, {EXACT}, {EXACT}, {EXACT})",
        (origin, import_id, wing, state, *map(exact, (source, conversation_id, source_file, title, title))),
    )
    room = cursor.lastrowid or 0
    keywords.index_title(db, room, title)
    return room


def update_rooms(db: Connection, rooms: Collection[int], **columns: object) -> None:
    _update(db, "rooms", rooms, columns)
    if "title" in columns:
        for room in rooms:
            keywords.index_title(db, room, str(columns["title"]))


def insert_drawers(db: Connection, room: int, drawers: Sequence[NewDrawer], import_id: int | None = None) -> list[int]:
    """Store drawers, and mark those that hold Palazzo's own output."""
    stored = [Stored(d.role, d.kind, d.label, d.message_id, d.parent_id, d.text) for d in drawers]
    echoes = marking.arriving(db, room, drawers[0].position, stored) if drawers else {}
    drawers = [replace(d, text=echoes[index].text) if index in echoes else d for index, d in enumerate(drawers)]
    ids: list[int] = []
    # SQLite builds the lists of the table's CHECK constraints anew for every statement, which costs more than a row.
    for start in range(0, len(drawers), _ROWS_PER_STATEMENT):
        rows = [_drawer_row(drawer, room, import_id) for drawer in drawers[start : start + _ROWS_PER_STATEMENT]]
        sql = _INSERT_DRAWERS + ", ".join([_DRAWER_VALUES] * len(rows))
        last = db.execute(sql, [value for row in rows for value in row]).lastrowid or 0
        ids += range(last - len(rows) + 1, last + 1)
    _count_in(db, room, drawers)
    texts = [echoes[index].own_words if index in echoes else d.text for index, d in enumerate(drawers)]
    indexed = zip(ids, drawers, texts, strict=True)
    keywords.index_drawers(db, [(number, d.label, text) for number, d, text in indexed if text is not None])
    for index, echo in echoes.items():
        marking.record(db, ids[index], echo)
    if echoes:
        marking.retitle(db, room, [stored[index].text for index in echoes])
    return ids


def _count_in(db: Connection, room: int, drawers: Sequence[NewDrawer]) -> None:
    """Add new drawers to their room's counts and dates, without reading its others."""
    times = [d.authored_at for d in drawers if d.authored_at is not None]
    active = sum(d.state == "active" for d in drawers)
    embeddable = sum(
        d.kind == "speech" or (d.kind == "attachment" and len(d.text) >= SHORTEST_EMBEDDED_ATTACHMENT) for d in drawers
    )
    db.execute(
        "UPDATE rooms SET all_drawers = all_drawers + ?2, active_drawers = active_drawers + ?3,"
        " embeddable_drawers = embeddable_drawers + ?4,"
        " started_at = coalesce(min(started_at, ?5), started_at, ?5),"
        " ended_at = coalesce(max(ended_at, ?6), ended_at, ?6) WHERE id = ?1",
        (room, len(drawers), active, embeddable, min(times, default=None), max(times, default=None)),
    )


def _drawer_row(d: NewDrawer, room: int, import_id: int | None) -> tuple[object, ...]:
    plain = (d.origin, import_id, room, d.position, d.role, d.authored_at, d.kind, int(d.current), d.state, len(d.text))
    return *plain, *map(exact, (d.message_id, d.parent_id, d.speaker, d.label, d.text))


def update_drawers(db: Connection, drawers: Iterable[int], **columns: object) -> None:
    """Change where drawers lie, or their state. Their text never changes."""
    _update(db, "drawers", drawers, columns)


def move_drawers(db: Connection, room: int, target: int, *, start: int | None = None, shift: int = 0) -> None:
    """Move a room's drawers, or those from the position `start` on, to the room `target` and `shift` positions on."""
    chosen = "room_id = ? AND position >= ifnull(?, position)"
    db.execute(f"UPDATE drawers SET room_id = ?, position = position + ? WHERE {chosen}", (target, shift, room, start))


def shift_positions(db: Connection, room: int, start: int, count: int) -> None:
    """Free `count` positions in a room, from `start` on."""
    db.execute("UPDATE drawers SET position = position + ? WHERE room_id = ? AND position >= ?", (count, room, start))


def set_positions(db: Connection, by_origin: Iterable[tuple[int, str]]) -> None:
    db.executemany("UPDATE drawers SET position = ? WHERE origin = ?", by_origin)


def refresh_dates(db: Connection, room: int) -> None:
    """Set a room's first and last time from its drawers."""
    db.execute(
        "UPDATE rooms SET (started_at, ended_at) ="
        " (SELECT min(authored_at), max(authored_at) FROM drawers WHERE room_id = rooms.id) WHERE id = ?",
        (room,),
    )


def next_position(db: Connection, room: int) -> int:
    return int(db.execute("SELECT ifnull(max(position) + 1, 0) FROM drawers WHERE room_id = ?", (room,)).fetchone()[0])


def delete_drawers(db: Connection, drawers: Iterable[int]) -> None:
    """Remove drawers with their keywords and passages. This is not erasure: free pages and vectors remain."""
    ids = (id_list(drawers),)
    keywords.unindex_drawers(db, db.execute(f"{keywords.INDEXED} AND id IN {LISTED}", ids))
    db.execute(f"DELETE FROM drawers WHERE id IN {LISTED}", ids)


def delete_room(db: Connection, room: int) -> None:
    delete_drawers(db, [number for (number,) in db.execute("SELECT id FROM drawers WHERE room_id = ?", (room,))])
    keywords.unindex_title(db, room)
    db.execute("DELETE FROM rooms WHERE id = ?", (room,))


def clear_table(db: Connection, table: str) -> None:
    """Empty a table of a new database, before salvaged rows fill it."""
    db.execute(f'DELETE FROM "{table}"')


def insert_salvaged(db: Connection, table: str, row: Mapping[str, object]) -> bool:
    """Insert a row read from a damaged file, unless it breaks a constraint. The caller rebuilds the keyword index."""
    return _insert(db, "INSERT OR IGNORE", table, row)


def drop_dangling(db: Connection, table: str, key: int) -> None:
    """Where the table's foreign key of this number leads to no row, do what deleting that row would have done."""
    parent, column, target, on_delete, is_required = db.execute(
        'SELECT k."table", k."from", ifnull(k."to", \'rowid\'), k.on_delete, c."notnull"'
        ' FROM pragma_foreign_key_list(?1) k JOIN pragma_table_info(?1) c ON c.name = k."from" WHERE k.id = ?2',
        (table, key),
    ).fetchone()
    dangling = f'"{column}" IS NOT NULL AND "{column}" NOT IN (SELECT {target} FROM "{parent}")'
    if on_delete == "CASCADE" or is_required:
        db.execute(f'DELETE FROM "{table}" WHERE {dangling}')
    else:
        db.execute(f'UPDATE "{table}" SET "{column}" = NULL WHERE {dangling}')


def _insert(db: Connection, verb: str, table: str, row: Mapping[str, object], ending: str = "") -> bool:
    columns, places = ", ".join(f'"{column}"' for column in row), ", ".join(map(placeholder, row.values()))
    sql = f'{verb} INTO "{table}" ({columns}) VALUES ({places}) {ending}'
    return bool(db.execute(sql, list(map(parameter, row.values()))).rowcount)


def _update(db: Connection, table: str, ids: Iterable[int], columns: Mapping[str, object]) -> None:
    assignments = ", ".join(f"{column} = {placeholder(value)}" for column, value in columns.items())
    db.execute(
        f"UPDATE {table} SET {assignments} WHERE id IN {LISTED}", (*map(parameter, columns.values()), id_list(ids))
    )
