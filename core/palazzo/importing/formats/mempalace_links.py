"""A MemPalace's facts and tunnels. They are read after its drawers, which they point at."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from palazzo.base.errors import InvalidRequest, UnreadableInput
from palazzo.importing.conversation import Finding, FoundFact, FoundTunnel, ImportOptions, Links, Unreadable
from palazzo.importing.formats import mempalace, mempalace_files
from palazzo.importing.formats.mempalace_files import MemPalaceFiles
from palazzo.importing.readers.entries import InputFile
from palazzo.importing.readers.fields import as_time
from palazzo.knowledge.graph.facts import Statement
from palazzo.knowledge.graph.validity import Validity
from palazzo.store.connection import sqlite
from palazzo.store.origins import content_key, room_origin

_TRIPLES = (
    "SELECT t.*, s.name AS subject_name, o.name AS object_name FROM triples t"
    " LEFT JOIN entities s ON s.id = t.subject LEFT JOIN entities o ON o.id = t.object ORDER BY t.rowid"
)


@dataclass
class LinkFiles:
    """The format of the knowledge graphs and of `tunnels.json`."""

    files: MemPalaceFiles

    def recognises(self, entry: InputFile) -> bool:
        """They are known only by their place in a MemPalace."""
        return False

    def read(self, entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
        links = Links()
        try:
            if entry.on_disk and entry.on_disk in self.files.knowledge_graphs:
                with closing(mempalace_files.connect(entry.on_disk)) as db:
                    db.row_factory = sqlite.Row
                    yield from self._facts(map(dict, db.execute(_TRIPLES).fetchall()), links)
            else:
                yield from self._tunnels(json.loads(entry.text()), links)
        except (sqlite.Error, OSError, ValueError, TypeError, RecursionError) as error:
            cause = "MemPalace's facts or tunnels are damaged, in use, or from a version that Palazzo does not know."
            raise UnreadableInput(cause, "They were left untouched. Close MemPalace, then retry.") from error
        yield links

    def _facts(self, rows: Iterable[dict[str, Any]], links: Links) -> Iterator[Unreadable]:
        for row in rows:
            subject, object_ = (_text(row, f"{side}_name") or _text(row, side) or "" for side in ("subject", "object"))
            try:
                fact = FoundFact(
                    content_key(mempalace.SOURCE, _text(row, "id")),
                    Statement(subject, _text(row, "predicate") or "", object_),
                    Validity.between(_text(row, "valid_from"), _text(row, "valid_to")),
                    sure if isinstance(sure := row.get("confidence"), int | float) and 0 <= sure <= 1 else 1.0,
                    self._message_id(_text(row, "source_drawer_id")),
                    _text(row, "source_closet"),
                    _text(row, "source_file"),
                )
            except InvalidRequest as error:
                yield Unreadable(f"A fact about “{subject[:80]}” was left out. {error.cause}")
            else:
                links.facts.append(fact)

    def _tunnels(self, records: Any, links: Links) -> Iterator[Unreadable]:
        for number, record in enumerate(records, start=1):
            match record:
                case {"kind": "topic" | "entity"}:
                    pass  # MemPalace worked these out, and Palazzo works out its own.
                case {"source": {"wing": str(), "room": str()} as a, "target": {"wing": str(), "room": str()} as b}:
                    rooms, label = (_room(a), _room(b)), _text(record, "label") or ""
                    drawers = self._message_id(_text(a, "drawer_id")), self._message_id(_text(b, "drawer_id"))
                    created = as_time(record.get("created_at"))
                    links.tunnels.append(FoundTunnel(content_key(sorted(rooms), label), rooms, drawers, label, created))
                case _:
                    yield Unreadable(f"Tunnel {number} was left out, because it does not name two rooms.")

    def _message_id(self, drawer_id: str | None) -> str | None:
        """None for a drawer that the MemPalace itself no longer has: what was drawn from it outlived it there."""
        whole = drawer_id and mempalace.whole_id(drawer_id)
        return whole if whole and whole in self._drawer_ids else None

    @cached_property
    def _drawer_ids(self) -> set[str]:
        ids: set[str] = set()
        for database in self.files.databases:
            with closing(mempalace_files.connect(database)) as db:
                ids |= mempalace.drawer_ids(db, self.files.collection)
        return ids


def _room(end: dict[str, Any]) -> str:
    return room_origin(mempalace.SOURCE, content_key(end["wing"], end["room"]))


def _text(record: dict[str, Any], key: str) -> str | None:
    return None if record.get(key) is None else str(record[key])
