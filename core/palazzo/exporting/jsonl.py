"""Everything, verbatim, as JSON Lines: a line a room. Keys beyond the documented ones let an import restore it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from palazzo.base import disk
from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.base.text import to_json
from palazzo.base.times import to_iso
from palazzo.store import attachments
from palazzo.store.addresses import address_of
from palazzo.store.audience import Audience
from palazzo.store.browsing import DRAWER_COLUMNS, ROOM_COLUMNS, drawer_from, room_from
from palazzo.store.database import Store
from palazzo.store.layout import DATABASE_NAME, KEY_FILES

Record = dict[str, Any]

_DRAWER_KEYS = (
    *("drawer_id", "message_id", "parent_id", "role", "speaker"),
    *("authored_at", "kind", "label", "current", "state"),
)
_FILE_KEYS = ("name", "media_type", "bytes", "sha256")
_FACT_KEYS = (
    "subject",
    "predicate",
    "object",
    "valid_from",
    "valid_to",
    "confidence",
    "source_closet",
    "source_file",
    "added_by",
)
_FACTS = (
    f"SELECT f.id, f.origin, d.origin, r.origin, {', '.join(f'f.{key}' for key in _FACT_KEYS)} FROM facts f"
    " LEFT JOIN drawers d ON d.id = f.drawer_id LEFT JOIN rooms r ON r.id = f.room_id WHERE {} ORDER BY f.rowid"
)
_FROM_ROOM = "f.drawer_id IN (SELECT id FROM drawers WHERE room_id = ?1) OR (f.room_id = ?1 AND f.drawer_id IS NULL)"
_TUNNELS = (
    "SELECT t.id, t.origin, label, created_at, (SELECT origin FROM drawers WHERE id = source_drawer), r.origin,"
    " (SELECT origin FROM drawers WHERE id = target_drawer) FROM tunnels t JOIN reachable_rooms r ON r.id = target_room"
    " WHERE source_room = ? AND NOT deleted ORDER BY t.rowid"
)


def jsonl_lines(store: Store) -> Iterator[bytes]:
    """The export, line by line. What belongs to no room goes on the last line, so that every line stays a room."""
    last = None
    for line in rooms(store):
        if last:
            yield to_json(last) + b"\n"
        last = line
    tombstones = [origin for (origin,) in _owners_rows(store, "SELECT origin FROM tombstones ORDER BY origin")]
    of_palace: Record = {"other_facts": facts_without_source(store), "tombstones": tombstones}
    if of_palace := {key: values for key, values in of_palace.items() if values}:
        no_room: Record = {"room_id": None, "room": None, "wing": None, "conversation_id": None, "drawers": []}
        last = (last or no_room) | of_palace
    if last:
        yield to_json(last) + b"\n"


def write_jsonl(store: Store, output: Path) -> int:
    """Write the export and return the number of rooms. An earlier file is replaced only by a whole export."""
    output = output.expanduser()
    if output.exists() and not output.is_file():  # A pipe or a device.
        with output.open("wb") as file:
            file.writelines(jsonl_lines(store))
    else:
        output = output.resolve()
        if output.parent == store.folder and output.name.startswith((DATABASE_NAME, *KEY_FILES)):
            raise InvalidRequest(Message("exporting.palace_itself"))
        if not output.parent.is_dir():
            raise InvalidRequest(Message("exporting.no_folder", folder=output.parent))
        with disk.replacing(output) as draft:
            draft.writelines(jsonl_lines(store))
    return int(store.value("SELECT count(*) FROM reachable_rooms"))


def rooms(store: Store) -> Iterator[Record]:
    """Every room, each read in a snapshot of its own, so that a slow reader does not hold the WAL open."""
    for (number,) in store.rows("SELECT id FROM reachable_rooms ORDER BY id"):
        with store.reading():
            line = room_line(store, number)
        if line:
            yield line


def facts_without_source(store: Store) -> list[Record]:
    return _facts(store, "f.drawer_id IS NULL AND f.room_id IS NULL")


def room_line(store: Store, number: int) -> Record | None:
    found = store.rows(
        f"SELECT origin, source_title, placed_by, (SELECT private FROM wings WHERE id = wing_id), {ROOM_COLUMNS}"
        " FROM reachable_rooms r WHERE id = ?",
        number,
    )
    if not found:
        return None
    origin, source_title, placed_by, private, *columns = found[0]
    room = room_from(columns)
    sql = f"SELECT origin, {DRAWER_COLUMNS} FROM reachable_drawers d WHERE room_id = ? ORDER BY position, id"
    return {
        "room_id": room.room_id,
        "room": room.title,
        "wing": room.wing,
        "conversation_id": room.conversation_id,
        "source": room.source,
        "source_file": room.source_file,
        "source_title": source_title,
        "state": room.state,
        "private": bool(private),
        "pinned": room.pinned,
        "placed_by": placed_by,
        "origin": origin,
        "url": address_of(room.source, room.conversation_id, origin),
        "drawers": _with_extras(store, [_drawer(*row) for row in store.rows(sql, number)]),
        "facts": _facts(store, _FROM_ROOM, number),
        "tunnels": [_tunnel(*row) for row in _owners_rows(store, _TUNNELS, number)],
    }


def _drawer(origin: str, *columns: object) -> Record:
    drawer = drawer_from(columns)
    return {key: getattr(drawer, key) for key in _DRAWER_KEYS} | {"origin": origin, "text": drawer.text}


def _with_extras(store: Store, drawers: list[Record]) -> list[Record]:
    ids = [drawer["drawer_id"] for drawer in drawers]
    files, sources = attachments.of_drawers(store, ids), attachments.sources_of(store, ids)
    for drawer in drawers:
        attached, cited = files.get(drawer["drawer_id"], ()), sources.get(drawer["drawer_id"], ())
        drawer["attachments"] = [{key: getattr(file, key) for key in _FILE_KEYS} for file in attached]
        drawer["sources"] = [{"title": source.title, "url": source.url} for source in cited]
        if any(source.cited_at for source in cited):
            drawer["cited_at"] = [source.cited_at for source in cited]
    return drawers


def _facts(store: Store, condition: str, *parameters: object) -> list[Record]:
    return [
        dict(zip(_FACT_KEYS, values, strict=True))
        | {"origin": origin or fact_id, "drawer_origin": drawer, "room_origin": room}
        for fact_id, origin, drawer, room, *values in _owners_rows(store, _FACTS.format(condition), *parameters)
    ]


def _tunnel(tunnel_id: str, origin: str | None, label: str, created_at: float, *ends: str | None) -> Record:
    named = dict(zip(("drawer_origin", "to_room_origin", "to_drawer_origin"), ends, strict=True))
    return {"label": label, "created_at": to_iso(created_at), "origin": origin or tunnel_id} | named


def _owners_rows(store: Store, sql: str, *parameters: object) -> list[Any]:
    """Run a query that bypasses the audience's views. Only the owner gets any rows."""
    return store.rows(sql, *parameters) if store.audience is Audience.OWNER else []
