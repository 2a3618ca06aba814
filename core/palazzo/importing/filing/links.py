"""Filing imported facts and tunnels. Like filing a conversation, it adds only what is new."""

import json
import math
from collections import Counter
from collections.abc import Callable
from typing import Literal, get_args

from palazzo.base.messages import Message
from palazzo.importing.conversation import FoundFact, FoundTunnel, Links
from palazzo.knowledge.graph.facts import Source, insert_fact
from palazzo.knowledge.graph.tunnels import insert_tunnel
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, LISTED, exact

Outcome = Literal["added", "updated", "unchanged", "orphaned", "erased"]
Tally = Counter[tuple[str, Outcome]]
ImportId = Callable[[], int | None]

# An export gives the id as the origin of what was made in the palace.
_KNOWN = "origin = ?1 OR id = ?1"


def file_links(store: Store, links: Links, import_id: ImportId) -> Tally:
    wanted = [*(fact.message_id for fact in links.facts), *(m for tunnel in links.tunnels for m in tunnel.message_ids)]
    with store.writing(durable=False) as db:
        sql = f"SELECT message_id, id FROM drawers WHERE message_id IN {LISTED} ORDER BY current"
        drawers = dict(db.execute(sql, (json.dumps(wanted),))) if any(wanted) else {}
        tally: Tally = Counter(("facts", _file_fact(db, fact, drawers, import_id)) for fact in links.facts)
        tally.update(("tunnels", _file_tunnel(db, tunnel, drawers, import_id)) for tunnel in links.tunnels)
    return tally


def notices(tally: Tally) -> list[str]:
    """A sentence for each outcome that any fact or tunnel had."""
    lines: list[str] = []
    for outcome in get_args(Outcome):
        tallied = ("count.facts", tally["facts", outcome]), ("count.links", tally["tunnels", outcome])
        counts = [Message(code, count=count) for code, count in tallied if count]
        if counts:
            things = Message("importing.both", first=counts[0], second=counts[1]) if counts[1:] else counts[0]
            lines.append(Message(f"importing.links_{outcome}", things=things))
    return lines


def _file_fact(db: Connection, fact: FoundFact, drawers: dict[str, int], import_id: ImportId) -> Outcome:
    window = fact.window
    if known := db.execute(f"SELECT ends FROM facts WHERE {_KNOWN}", (fact.origin,)).fetchone():
        if known[0] < math.inf or window.ends == math.inf:  # An end that was set here stands.
            return "unchanged"
        sql = f"UPDATE facts SET valid_to = {EXACT}, ends = ? WHERE ? IN (origin, id)"
        db.execute(sql, (exact(window.valid_to), window.ends, fact.origin))
        return "updated"
    # Without its source, a fact from an erased or private drawer would come back for every assistant to see.
    if fact.message_id and fact.message_id not in drawers:
        return "orphaned"
    if db.execute("SELECT 1 FROM tombstones WHERE origin = ?", (fact.origin,)).fetchone():
        return "erased"
    drawer, room = _with_origin(db, "drawers", fact.drawer_origin), _with_origin(db, "rooms", fact.room_origin)
    if (fact.drawer_origin and not drawer) or (fact.room_origin and not room):
        return "orphaned"
    source = Source(
        drawer or drawers.get(fact.message_id or ""), room, fact.source_closet, fact.source_file, fact.added_by
    )
    if db.execute(
        f"SELECT 1 FROM facts WHERE subject_key = {EXACT} AND predicate = {EXACT} AND object_key = {EXACT}"
        " AND starts = ? AND ends = ? AND drawer_id IS ? AND room_id IS ?",
        (*fact.statement.keys(), window.starts, window.ends, source.drawer, source.room),
    ).fetchone():
        return "unchanged"
    insert_fact(
        db, fact.statement, window, source, confidence=fact.confidence, origin=fact.origin, import_id=import_id()
    )
    return "added"


def _file_tunnel(db: Connection, tunnel: FoundTunnel, drawers: dict[str, int], import_id: ImportId) -> Outcome:
    if db.execute(f"SELECT 1 FROM tunnels WHERE {_KNOWN}", (tunnel.origin,)).fetchone():
        return "unchanged"
    rooms = dict(db.execute("SELECT origin, id FROM rooms WHERE origin IN (?, ?)", tunnel.room_origins))
    if len(rooms) < 2 or any(message and message not in drawers for message in tunnel.message_ids):
        return "orphaned"
    a, b = tunnel.room_origins
    in_a, in_b = (
        _with_origin(db, "drawers", origin) or drawers.get(message or "")
        for origin, message in zip(tunnel.drawer_origins, tunnel.message_ids, strict=True)
    )
    if (tunnel.drawer_origins[0] and not in_a) or (tunnel.drawer_origins[1] and not in_b):
        return "orphaned"
    insert_tunnel(
        db,
        (rooms[a], rooms[b]),
        (in_a, in_b),
        tunnel.label,
        created_at=tunnel.created_at,
        origin=tunnel.origin,
        import_id=import_id(),
    )
    return "added"


def _with_origin(db: Connection, table: str, origin: str | None) -> int | None:
    found = db.execute(f"SELECT id FROM {table} WHERE origin = ?", (origin,)).fetchone()
    return found[0] if found else None
