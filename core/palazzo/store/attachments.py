"""What messages have beside their text: attached pictures and files, and the sources that they cite."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from palazzo.base.times import to_iso
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, LISTED, exact, id_list
from palazzo.store.records import drawer_number

# For a table `a` of attachments. The bytes say what a file is; without them, its name must.
WITH_FILES = "attachments a LEFT JOIN files f ON f.id = a.file_id AND f.is_whole"
IS_PICTURE = "ifnull(f.media_type, a.media_type) LIKE 'image/%'"
_COLUMNS = "a.name, ifnull(f.media_type, a.media_type), f.bytes, f.sha256, f.width, f.height, a.is_in_export"
_OF_REACHABLE = f"drawer_id IN (SELECT id FROM reachable_drawers WHERE id IN {LISTED})"


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    media_type: str
    bytes: int | None = None  # This and the next three are None if the palace lacks the file.
    sha256: str | None = None
    width: int | None = None  # Only of a picture that can be shown.
    height: int | None = None
    is_in_export: bool = False


@dataclass(frozen=True, slots=True)
class Source:
    title: str
    url: str
    cited_at: tuple[int, ...] = ()  # Offsets in the drawer's text.


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture, and the latest message that has it."""

    attachment: Attachment
    drawer_id: str
    room_id: str
    room: str
    authored_at: str | None


def of_drawers(store: Store, drawer_ids: Iterable[str]) -> dict[str, list[Attachment]]:
    found = defaultdict(list)
    sql = f"SELECT drawer_id, {_COLUMNS} FROM {WITH_FILES} WHERE {_OF_REACHABLE} ORDER BY a.id"
    for drawer, *columns in store.rows(sql, id_list(map(drawer_number, drawer_ids))):
        found[f"d{drawer}"].append(Attachment(*columns))
    return dict(found)


def sources_of(store: Store, drawer_ids: Iterable[str]) -> dict[str, list[Source]]:
    found = defaultdict(list)
    sql = f"SELECT drawer_id, title, url, cited_at FROM sources WHERE {_OF_REACHABLE} ORDER BY drawer_id, number"
    for drawer, title, url, cited_at in store.rows(sql, id_list(map(drawer_number, drawer_ids))):
        found[f"d{drawer}"].append(Source(title, url, tuple(json.loads(cited_at))))
    return dict(found)


def pictures(store: Store) -> list[Picture]:
    """Every picture that can be shown, once, the newest first."""
    rows = store.rows(
        f"SELECT 'd' || d.id, 'r' || r.id, r.title, max(ifnull(d.authored_at, 0)) AS time, {_COLUMNS} FROM {WITH_FILES}"
        " JOIN visible_drawers d ON d.id = a.drawer_id JOIN rooms r ON r.id = d.room_id"
        " WHERE f.width GROUP BY f.id ORDER BY time DESC, f.id DESC"
    )
    return [
        Picture(Attachment(*rest), drawer, room, title, to_iso(at or None)) for drawer, room, title, at, *rest in rows
    ]


def add(db: Connection, drawer: int, name: str, media_type: str, is_in_export: bool) -> int:
    sql = f"INSERT INTO attachments (drawer_id, name, media_type, is_in_export) VALUES (?, {EXACT}, {EXACT}, ?)"
    return db.execute(sql, (drawer, exact(name), exact(media_type), is_in_export)).lastrowid or 0


def add_sources(db: Connection, drawer: int, sources: Sequence[Source]) -> None:
    db.executemany(
        f"INSERT INTO sources VALUES (?, ?, {EXACT}, {EXACT}, ?)",
        [(drawer, n, exact(s.title), exact(s.url), json.dumps(s.cited_at)) for n, s in enumerate(sources, start=1)],
    )


def carry_over(db: Connection, old_drawers: Sequence[int], new_drawer: int) -> None:
    """Give the drawer that replaces others their files and sources. Where the sources were cited is no longer known."""
    columns, old = "name, media_type, is_in_export, file_id, import_id, text_drawer_id", f"drawer_id IN {LISTED}"
    values = (new_drawer, id_list(old_drawers))
    db.execute(
        f"INSERT INTO attachments (drawer_id, {columns}) SELECT ?, {columns} FROM attachments WHERE {old} ORDER BY id",
        values,
    )
    numbered = "row_number() OVER (ORDER BY drawer_id, number)"
    db.execute(f"INSERT INTO sources SELECT ?, {numbered}, title, url, '[]' FROM sources WHERE {old}", values)
