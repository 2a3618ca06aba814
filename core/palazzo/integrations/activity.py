"""Who searched for or read what, and what they received. Only the newest entries are kept."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from palazzo.base.times import to_datetime
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact
from palazzo.store.records import drawer_number

MAX_ENTRIES = 5000
MAX_ASKED_CHARACTERS = 500


@dataclass(frozen=True, slots=True)
class Received:
    drawer_id: str
    room_id: str
    title: str
    wing: str


@dataclass(frozen=True, slots=True)
class ActivityRecord:
    at: str
    client: str
    tool: str  # Without its prefix, such as `search` or `get_drawer`.
    asked: str | None  # The query, or the name of what was asked about.
    received: list[Received]


class Activity:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, client: str, tool: str, asked: str | None = None, drawer_ids: Iterable[str] = ()) -> None:
        """Log one call of an assistant's, with the drawers that it was given."""
        with self._store.writing(durable=False) as db:
            row_id = db.execute(
                f"INSERT INTO activity (at, client, tool, asked) VALUES (?, {EXACT}, ?, {EXACT})",
                (time.time(), exact(client), tool, exact(asked and asked[:MAX_ASKED_CHARACTERS])),
            ).lastrowid
            db.executemany(
                "INSERT OR IGNORE INTO activity_drawers SELECT ?, id, ? FROM drawers WHERE id = ?",
                [(row_id, rank, drawer_number(drawer_id)) for rank, drawer_id in enumerate(drawer_ids)],
            )
            db.execute("DELETE FROM activity WHERE id <= ? - ?", (row_id, MAX_ENTRIES))

    def count(self) -> int:
        """How many calls the log holds."""
        return int(self._store.value("SELECT count(*) FROM activity"))

    def entries(self, client: str | None = None, *, limit: int = 50, offset: int = 0) -> list[ActivityRecord]:
        """The calls of one assistant or of all, newest first."""
        with self._store.reading():
            rows = self._store.rows(
                "SELECT id, at, client, tool, asked FROM activity"
                f" WHERE client = ifnull({EXACT}, client) ORDER BY id DESC LIMIT ? OFFSET ?",
                exact(client),
                limit,
                offset,
            )
            return [
                ActivityRecord(to_datetime(at).isoformat(), who, tool, asked, self._received(row_id))
                for row_id, at, who, tool, asked in rows
            ]

    def clear(self) -> None:
        """Empty the log."""
        with self._store.writing() as db:
            db.execute("DELETE FROM activity")

    def _received(self, row_id: int) -> list[Received]:
        rows = self._store.rows(
            "SELECT 'd' || d.id, 'r' || r.id, r.title, w.name FROM activity_drawers a"
            " JOIN reachable_drawers d ON d.id = a.drawer_id JOIN reachable_rooms r ON r.id = d.room_id"
            " JOIN visible_wings w ON w.id = r.wing_id WHERE a.activity_id = ? ORDER BY a.rank",
            row_id,
        )
        return [Received(*row) for row in rows]
