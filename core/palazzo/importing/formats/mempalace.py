"""A MemPalace's drawers and diaries (from ChromaDB's SQLite file), identity, facts and tunnels."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from palazzo.base.errors import InvalidRequest, UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import (
    ChatMessage,
    Conversation,
    Finding,
    FoundFact,
    FoundTunnel,
    ImportOptions,
    Links,
    Notice,
    Part,
    Unreadable,
)
from palazzo.importing.formats import mempalace_files
from palazzo.importing.formats.mempalace_files import DATABASE_NAME, DEFAULT_COLLECTION, MemPalaceFiles
from palazzo.importing.readers.fields import as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.knowledge.graph.facts import Statement
from palazzo.knowledge.graph.validity import Validity
from palazzo.store.connection import Connection, sqlite
from palazzo.store.origins import content_key, room_origin
from palazzo.store.records import USER_SPEAKER, Role

SOURCE = "MemPalace"

Row = dict[str, Any]

_CHUNK = re.compile(r"_chunk_\d{6}\Z")
_ROWS = (
    "SELECT e.id, e.embedding_id FROM embeddings e JOIN segments s ON s.id = e.segment_id"
    " JOIN collections c ON c.id = s.collection WHERE c.name = ? ORDER BY e.id"
)
_VALUES = "SELECT key, coalesce(string_value, int_value, float_value) FROM embedding_metadata WHERE id = ?"
_PLACE = f"{_VALUES} AND key IN ('wing', 'room', 'type', 'agent', 'session_id', 'ingest_mode')"
_TRIPLES = (
    "SELECT t.*, s.name AS subject_name, o.name AS object_name FROM triples t"
    " LEFT JOIN entities s ON s.id = t.subject LEFT JOIN entities o ON o.id = t.object ORDER BY t.rowid"
)


@dataclass(frozen=True, slots=True)
class Drawers:
    """The format of the database. Its collection is named in a config that may lie anywhere."""

    collection: str = DEFAULT_COLLECTION

    def recognises(self, file: InputFile) -> bool:
        # In a project, it is more likely the project's own database.
        return file.name == DATABASE_NAME and not file.bundle.project

    def read(self, file: InputFile, options: ImportOptions) -> Iterator[Finding]:
        if file.on_disk is None:
            raise UnreadableInput(Message("formats.mempalace_in_zip"))
        try:
            with closing(mempalace_files.connect(file.on_disk)) as db:
                yield from _rooms(db, self.collection)
        except (sqlite.Error, OSError, UnicodeError) as error:
            raise UnreadableInput(Message("formats.mempalace_damaged")) from error


class Identity:
    """The format of `identity.txt`, in which MemPalace's user wrote about themselves."""

    def recognises(self, file: InputFile) -> bool:
        return False  # It is known only by its place in a MemPalace.

    def read(self, file: InputFile, options: ImportOptions) -> Iterator[Finding]:
        text = file.text()
        message = ChatMessage("user", USER_SPEAKER, [Part(text)], key="identity")
        yield Conversation(SOURCE, "identity", SOURCE, [message], "Identity", replaces=True, about_me=text.strip())


def _whole_id(drawer_id: str) -> str:
    """The id of the drawer that this one may be a piece of."""
    return _CHUNK.sub("", drawer_id)


def _rooms(db: Connection, collection: str) -> Iterator[Finding]:
    """Yield a conversation for each room. Every query is short, so that a running MemPalace can still write."""
    if not db.execute("SELECT 1 FROM collections WHERE name = ?", (collection,)).fetchall():
        raise UnreadableInput(Message("formats.not_a_mempalace"))
    places: dict[tuple[str, str], list[tuple[int, str]]] = {}
    for number, drawer_id in db.execute(_ROWS, (collection,)).fetchall():
        row = dict(db.execute(_PLACE, (number,)).fetchall())
        if row.get("ingest_mode") != "registry" and row.get("room") != "_registry":
            places.setdefault(_place(row), []).append((number, str(drawer_id)))
    if not places:
        yield Notice(Message("formats.mempalace_empty"))
    for (wing, room), drawers in places.items():
        rows = {drawer_id: dict(db.execute(_VALUES, (number,)).fetchall()) for number, drawer_id in drawers}
        yield Conversation(SOURCE, content_key(wing, room), wing, _messages(rows), room)
        if any(row.get("ingest_mode") == "convos" for row in rows.values()):
            yield Notice(Message("formats.mempalace_chats"))
    if db.execute(f"{_ROWS} LIMIT 1", ("mempalace_assets",)).fetchall():
        yield Notice(Message("formats.mempalace_media"))


def _place(row: Row) -> tuple[str, str]:
    if row.get("type") == "diary_entry" and row.get("agent") and not row.get("wing"):
        return f"wing_{row['agent']}".lower(), "diary"
    # A swept transcript has neither wing nor room.
    return str(row.get("wing") or SOURCE), str(row.get("room") or row.get("session_id") or "general")


def _messages(rows: dict[str, Row]) -> list[ChatMessage]:
    """A message for each drawer. A long one lies in several rows, which join with nothing between them."""
    chunks: dict[str, list[Row]] = {}
    for drawer_id, row in rows.items():
        whole = row.get("parent_drawer_id") or row.get("parent_entry_id") or _whole_id(drawer_id)
        chunks.setdefault(str(whole), []).append(row)
    messages = []
    for drawer_id, pieces in chunks.items():
        pieces.sort(key=lambda row: index if isinstance(index := row.get("chunk_index"), int) else 0)
        text = "".join(str(piece.get("chroma:document") or "") for piece in pieces)
        first = pieces[0]
        label = first.get("topic") or re.split(r"[/\\]", str(first.get("source_file") or ""))[-1]
        messages.append(ChatMessage(*_speaker(first), [Part(text, label=str(label) or None)], _time(first), drawer_id))
    return messages


def _speaker(row: Row) -> tuple[Role, str]:
    if row.get("role") == "user":
        return "user", USER_SPEAKER
    if row.get("role") == "assistant" or row.get("agent") or row.get("added_by") == "mcp":
        return "assistant", str(row.get("agent") or "Assistant")
    return "other", SOURCE


def _time(row: Row) -> float | None:
    """When a drawer was written. The time of filing serves only for notes and diary entries."""
    filed = row.get("filed_at")
    mined = "ingest_mode" in row or "source_mtime" in row
    authored = row.get("authored_at") if row.get("authored_at") != filed else None
    written = row.get("timestamp") or authored or row.get("content_date") or (None if mined else filed)
    try:
        return as_time(datetime.fromisoformat(str(written)).timestamp())  # Local time, if it has no zone.
    except (ValueError, OverflowError, OSError):
        return None


@dataclass
class LinkFiles:
    """The format of the knowledge graphs and `tunnels.json`. They are read after the drawers that they point at."""

    files: MemPalaceFiles

    def recognises(self, file: InputFile) -> bool:
        return False  # They are known only by their place in a MemPalace.

    def read(self, file: InputFile, options: ImportOptions) -> Iterator[Finding]:
        links = Links()
        try:
            if file.on_disk and file.on_disk in self.files.knowledge_graphs:
                with closing(mempalace_files.connect(file.on_disk)) as db:
                    db.row_factory = sqlite.Row
                    yield from self._facts(map(dict, db.execute(_TRIPLES).fetchall()), links)
            else:
                yield from self._tunnels(json.loads(file.text()), links)
        except (sqlite.Error, OSError, ValueError, TypeError, RecursionError) as error:
            raise UnreadableInput(Message("formats.mempalace_links_damaged")) from error
        yield links

    def _facts(self, rows: Iterable[dict[str, Any]], links: Links) -> Iterator[Unreadable]:
        for row in rows:
            subject, object_ = (_text(row, f"{side}_name") or _text(row, side) or "" for side in ("subject", "object"))
            try:
                fact = FoundFact(
                    content_key(SOURCE, _text(row, "id")),
                    Statement(subject, _text(row, "predicate") or "", object_),
                    Validity.between(_text(row, "valid_from"), _text(row, "valid_to")),
                    sure if isinstance(sure := row.get("confidence"), int | float) and 0 <= sure <= 1 else 1.0,
                    self._message_id(_text(row, "source_drawer_id")),
                    _text(row, "source_closet"),
                    _text(row, "source_file"),
                )
            except InvalidRequest as error:
                yield Unreadable(Message("formats.fact_left_out", subject=subject[:80], reason=error.cause))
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
                    yield Unreadable(Message("formats.tunnel_left_out", number=number))

    def _message_id(self, drawer_id: str | None) -> str | None:
        """A source drawer's id, or None if the MemPalace has deleted that drawer and kept what points at it."""
        whole = drawer_id and _whole_id(drawer_id)
        return whole if whole and whole in self._drawer_ids else None

    @cached_property
    def _drawer_ids(self) -> set[str]:
        ids: set[str] = set()
        for database in self.files.databases:
            with closing(mempalace_files.connect(database)) as db:
                rows = db.execute(_ROWS, (self.files.collection,)).fetchall()
                ids.update(_whole_id(str(drawer_id)) for _, drawer_id in rows)
        return ids


def _room(end: dict[str, Any]) -> str:
    return room_origin(SOURCE, content_key(end["wing"], end["room"]))


def _text(record: dict[str, Any], key: str) -> str | None:
    return None if record.get(key) is None else str(record[key])
