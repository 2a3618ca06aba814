"""Moving whatever rows a damaged file still holds into a new, empty palace."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from palazzo.maintenance.repair.checks.database import CHECKED_COLUMNS, is_whole
from palazzo.maintenance.repair.checks.references import recovered_room
from palazzo.store import writing
from palazzo.store.connection import Connection
from palazzo.store.counts import recount
from palazzo.store.origins import fresh_origin
from palazzo.store.raw_pages import RawPages, Row

DAMAGED_ROOM = "Damaged messages"

_NOT_COPIED = ("closets", "drawer_blocks", "revisions")
_REBUILT = {"spaces", "vectors", "passages", "embedded", "room_vectors"}
# Tables whose rows can be told by their shape alone, when the page that led to them is gone.
_RECOGNISABLE = ("drawers", "rooms", "facts", "tunnels")
_DRAWER_INDEXES = ("drawers_by_room", "sqlite_autoindex_drawers_1")
_TYPES: dict[str, Any] = {"INTEGER": int, "REAL": int | float, "TEXT": str}


@dataclass(frozen=True, slots=True)
class _Column:
    name: str
    type: str
    is_required: bool
    has_default: bool
    is_rowid: bool


class RowRecovery:
    """Copies the readable rows. Migrations only append columns, so an older row is the start of a present one."""

    def __init__(self, pages: RawPages, db: Connection) -> None:
        """`db` has foreign keys off, and is in a transaction."""
        self.torn: set[str] = set()
        self.drawers_saved = self.drawers_lost = 0
        self._altered: list[dict[str, Any]] = []
        self._pages, self._db = pages, db
        self._roots, self._knows_every_root = _roots(pages)
        listed = db.execute(
            "SELECT name, wr FROM pragma_table_list"
            " WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'"
        ).fetchall()
        self._tables = {name: _columns(db, name, keyed) for name, keyed in listed if name not in _NOT_COPIED}

    def run(self) -> None:
        db = self._db
        triggers = db.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'").fetchall()
        for name, _ in triggers:
            db.execute(f'DROP TRIGGER "{name}"')
        for table in self._tables:
            self._copy(table)
        self._copy_orphans()
        self._rebuild_from_indexes()
        self._count_lost_drawers()
        self._restore_counters()
        self._set_altered_apart()
        if db.execute("DELETE FROM settings WHERE NOT json_valid(json)").rowcount:
            self.torn.add("settings")
        self.torn -= _REBUILT
        recount(db)
        for _, sql in triggers:
            db.execute(sql)

    def _count_lost_drawers(self) -> None:
        """Count the drawers that an index names and that were not saved. If either index is whole, so is the count."""
        indexes = [self._roots[name] for name in _DRAWER_INDEXES if name in self._roots]
        listings = [{row and row[1][-1] for row in self._pages.tree(root)} for root in indexes]
        saved = {number for (number,) in self._db.execute("SELECT id FROM drawers")}
        self.drawers_saved = len(saved)
        self.drawers_lost = len(set().union(*listings) - saved - {None})
        if self.drawers_lost:
            self.torn.add("drawers")
        elif saved in listings:
            self.torn.discard("drawers")

    def _copy(self, table: str) -> None:
        if table in self._roots:
            writing.clear_table(self._db, table)
            results = {row is not None and self._insert(table, row) for row in self._pages.tree(self._roots[table])}
            if False in results:
                self.torn.add(table)
        elif not self._knows_every_root:
            self.torn.add(table)

    def _copy_orphans(self) -> None:
        if wanted := [table for table in _RECOGNISABLE if table in self.torn]:
            for row in self._pages.orphan_rows():
                any(self._insert(table, row) for table in wanted)

    def _rebuild_from_indexes(self) -> None:
        """Make lost wings and rooms again from their indexes. Such a wing comes back private, as it may have been."""
        if "wings" in self.torn:
            for name, wing in self._read("sqlite_autoindex_wings_1", width=2):
                writing.insert_salvaged(self._db, "wings", {"name": name, "id": wing, "private": 1})
        if "rooms" in self.torn:
            known_as = {room: origin for origin, room in self._read("sqlite_autoindex_rooms_1", width=2)}
            for wing, title, room in self._read("rooms_by_title", width=3):
                place = {"wing_id": wing, "title": title, "source": "recovered"}
                writing.insert_salvaged(self._db, "rooms", {"id": room, "origin": known_as.get(room), **place})
            for (room,) in self._db.execute("SELECT id FROM rooms WHERE source = 'recovered'").fetchall():
                writing.refresh_dates(self._db, room)

    def _restore_counters(self) -> None:
        """Set the counters so that no id is used twice, and every process sees that its caches are stale."""
        db = self._db
        counters = dict(db.execute("SELECT name, seq FROM sqlite_sequence"))
        used = [*self._read("sqlite_sequence", width=2), *db.execute("SELECT 'rooms', max(room_id) FROM drawers")]
        for name, last in [*used, *db.execute("SELECT 'wings', max(wing_id) FROM rooms")]:
            if name in self._tables and isinstance(last, int):
                counters[name] = max(last, counters.get(name, 0))
        db.execute("DELETE FROM sqlite_sequence")
        db.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", counters.items())
        db.execute("UPDATE revisions SET rooms = ?1, drawers = ?1", (time.time_ns() // 1000,))

    def _set_altered_apart(self) -> None:
        """Put drawers that are no longer verbatim in a room of their own. New origins let an import bring the text."""
        if self._altered:
            room = recovered_room(self._db, DAMAGED_ROOM)
            for position, drawer in enumerate(self._altered):
                text = drawer["text"].rstrip("\0")
                fresh = {"id": None, "origin": fresh_origin(), "import_id": None, "length": len(text), "text": text}
                writing.insert_salvaged(self._db, "drawers", drawer | fresh | {"room_id": room, "position": position})

    def _read(self, tree: str, width: int) -> Iterator[list[Any]]:
        rows = self._pages.tree(self._roots[tree]) if tree in self._roots else ()
        return (values for _, values in filter(None, rows) if len(values) == width)

    def _insert(self, table: str, row: Row) -> bool:
        (rowid, values), columns = row, self._tables[table]
        if len(values) > len(columns) or any(c.is_required and not c.has_default for c in columns[len(values) :]):
            return False
        named: dict[str, Any] = {c.name: rowid if c.is_rowid else v for c, v in zip(columns, values, strict=False)}
        if not all(_has_right_type(column, named[column.name]) for column in columns[: len(values)]):
            return False
        if table == "drawers" and not is_whole(*(named[key] for key in CHECKED_COLUMNS)):
            self._altered.append(named)
            return False
        return writing.insert_salvaged(self._db, table, named)


def _has_right_type(column: _Column, value: object) -> bool:
    return not column.is_required if value is None else isinstance(value, _TYPES.get(column.type, object))


def _columns(db: Connection, table: str, is_keyed: bool) -> list[_Column]:
    """A table's columns in their stored order: a table without row ids has its key first."""
    rows = db.execute(
        'SELECT name, type, "notnull", dflt_value IS NOT NULL, pk FROM pragma_table_info(?)'
        " ORDER BY iif(? AND pk, pk - 1000, cid)",
        (table, is_keyed),
    ).fetchall()
    has_rowid_column = not is_keyed and [kind for _, kind, _, _, key in rows if key] == ["INTEGER"]
    return [_Column(name, kind, need, given, has_rowid_column and key > 0) for name, kind, need, given, key in rows]


def _roots(pages: RawPages) -> tuple[dict[str, int], bool]:
    """The first page of each table and index, and whether the list of them was whole."""
    listed = list(pages.tree(1))
    is_whole_list = None not in listed
    return ({} if is_whole_list else _named_roots(pages.orphan_rows())) | _named_roots(
        filter(None, listed)
    ), is_whole_list


def _named_roots(rows: Iterable[Row]) -> dict[str, int]:
    roots = {}
    for _, values in rows:
        match values:
            case ["table" | "index", str(name), str(), int(root), _] if root:
                roots[name] = root
    return roots
