"""Tunnels that someone made: a labelled link between two rooms, which can be walked either way."""

import secrets
import time
from dataclasses import dataclass

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.base.times import to_datetime
from palazzo.knowledge.graph.private_people import hidden_rows
from palazzo.store import browsing
from palazzo.store.audience import Audience, source_is_visible
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact
from palazzo.store.records import Page, not_found, page_of

MAX_LABEL_CHARACTERS = 2000

_VISIBLE = (
    "SELECT t.id, t.label, t.created_at,"
    " (SELECT name FROM visible_wings WHERE id = a.wing_id), a.title, 'r' || a.id, 'd' || t.source_drawer,"
    " (SELECT name FROM visible_wings WHERE id = b.wing_id), b.title, 'r' || b.id, 'd' || t.target_drawer"
    " FROM tunnels t JOIN visible_rooms a ON a.id = t.source_room JOIN visible_rooms b ON b.id = t.target_room"
    f" WHERE {source_is_visible('source_drawer')} AND {source_is_visible('target_drawer')} AND NOT deleted"
)


@dataclass(frozen=True, slots=True)
class End:
    wing: str
    room: str
    room_id: str
    drawer_id: str | None


@dataclass(frozen=True, slots=True)
class Tunnel:
    id: str
    source: End
    target: End
    label: str
    created_at: str
    kind: str = "explicit"


def insert_tunnel(
    db: Connection,
    rooms: tuple[int, int],
    drawers: tuple[int | None, int | None],
    label: str,
    *,
    created_at: float | None = None,
    origin: str | None = None,
    import_id: int | None = None,
) -> str:
    tunnel_id = f"t{secrets.token_hex(6)}"
    db.execute(
        "INSERT INTO tunnels (id, origin, import_id, source_room, target_room, source_drawer, target_drawer,"
        f" created_at, label) VALUES (?, ?, ?, ?, ?, ?, ?, ?, {EXACT})",
        (tunnel_id, origin, import_id, *rooms, *drawers, created_at or time.time(), exact(label)),
    )
    return tunnel_id


class Tunnels:
    def __init__(self, store: Store) -> None:
        self._store = store

    def create(
        self,
        source_wing: str,
        source_room: str,
        target_wing: str,
        target_room: str,
        label: str = "",
        *,
        source_drawer_id: str | None = None,
        target_drawer_id: str | None = None,
    ) -> Tunnel:
        """Link two rooms, given by title or id. Making the same tunnel again returns it; a new label makes another."""
        if len(label) > MAX_LABEL_CHARACTERS:
            raise InvalidRequest(Message("knowledge.label_too_long", limit=MAX_LABEL_CHARACTERS))
        with self._store.writing() as db:
            a, in_a = self._end(source_wing, source_room, source_drawer_id)
            b, in_b = self._end(target_wing, target_room, target_drawer_id)
            if a == b:
                raise InvalidRequest(Message("knowledge.tunnel_to_itself"))
            ends = "(a.id, source_drawer, b.id, target_drawer) IS (?, ?, ?, ?)"
            same = f"({ends} OR {ends}) AND label = {EXACT}"
            if known := self._between_visible(same, a, in_a, b, in_b, b, in_b, a, in_a, exact(label)):
                return known[0]
            return self._between_visible("t.id = ?", insert_tunnel(db, (a, b), (in_a, in_b), label))[0]

    def page(self, wing: str | None = None, *, limit: int = 100, offset: int = 0) -> Page[Tunnel]:
        """The tunnels, or those with an end in `wing`, newest first."""
        with self._store.reading():
            if not wing:
                return page_of(self.all(), limit, offset)
            touching = self._where("? IN (a.wing_id, b.wing_id)", browsing.visible_wing(self._store, wing))
        return page_of(touching, limit, offset)

    def all(self) -> list[Tunnel]:
        """Every tunnel, newest first."""
        return self._where("1")

    def delete(self, tunnel_id: str) -> Tunnel:
        """Delete a tunnel and return it. Its rooms stay."""
        with self._store.writing() as db:
            if not (found := self._where(f"t.id = {EXACT}", exact(tunnel_id))):
                raise not_found("tunnel", tunnel_id)
            db.execute("UPDATE tunnels SET deleted = 1 WHERE id = ?", (tunnel_id,))
        return found[0]

    def _end(self, wing: str, room: str, drawer_id: str | None) -> tuple[int, int | None]:
        number = browsing.visible_room_in(self._store, wing, room)
        if not drawer_id:
            return number, None
        drawer = browsing.visible_drawer(self._store, drawer_id)
        if self._store.value("SELECT room_id FROM visible_drawers WHERE id = ?", drawer) != number:
            raise InvalidRequest(Message("knowledge.drawer_elsewhere", drawer=drawer_id, room=room))
        return number, drawer

    def _where(self, condition: str, *values: object) -> list[Tunnel]:
        """The tunnels that the audience may see. One is as private as the people whom its label names."""
        with self._store.reading():
            if self._store.audience is not Audience.OWNER:
                labels = self._store.rows("SELECT rowid, label FROM tunnels WHERE label != '' AND NOT deleted")
                condition += f" AND t.rowid NOT IN ({hidden_rows(self._store, labels)})"
            return self._between_visible(condition, *values)

    def _between_visible(self, condition: str, *values: object) -> list[Tunnel]:
        rows = self._store.rows(f"{_VISIBLE} AND {condition} ORDER BY t.rowid DESC", *values)
        return [
            Tunnel(tunnel_id, End(*ends[:4]), End(*ends[4:]), label, to_datetime(created).isoformat())
            for tunnel_id, label, created, *ends in rows
        ]
