"""A MemPalace's drawers and diaries, read from ChromaDB's own SQLite file, under the same wings and rooms."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Notice, Part
from palazzo.importing.formats import mempalace_files
from palazzo.importing.formats.mempalace_files import DATABASE_NAME, DEFAULT_COLLECTION, MemPalaceFiles
from palazzo.importing.readers.entries import InputFile
from palazzo.importing.readers.fields import as_time
from palazzo.store.connection import Connection, sqlite
from palazzo.store.origins import content_key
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
_CHATS_IN_PIECES = (
    "MemPalace kept chats in pieces, mostly without their titles and dates. "
    "If you still have the original exports, import them too."
)


@dataclass(frozen=True, slots=True)
class Drawers:
    """The format of the database. Its collection is named in a config that may lie anywhere."""

    collection: str = DEFAULT_COLLECTION

    def recognises(self, entry: InputFile) -> bool:
        # In a project, it is more likely the project's own database.
        return entry.name == DATABASE_NAME and not entry.bundle.project

    def read(self, entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
        if entry.on_disk is None:
            raise UnreadableInput("A MemPalace cannot be read inside a zip.", "Unpack it, then import the folder.")
        try:
            with closing(mempalace_files.connect(entry.on_disk)) as db:
                yield from _rooms(db, self.collection)
        except (sqlite.Error, OSError, UnicodeError) as error:
            cause = "This MemPalace is damaged, in use, or from a version that Palazzo does not know."
            raise UnreadableInput(cause, "It was left untouched. Close MemPalace, then retry.") from error


def left_behind(files: MemPalaceFiles) -> Iterator[str]:
    if files.home:
        yield f"Only the MemPalace in {files.home.name} was read. Import other files in that folder by themselves."


def whole_id(drawer_id: str) -> str:
    """The id of the drawer that this one may be a piece of."""
    return _CHUNK.sub("", drawer_id)


def drawer_ids(db: Connection, collection: str) -> set[str]:
    return {whole_id(str(drawer_id)) for _, drawer_id in db.execute(_ROWS, (collection,)).fetchall()}


def _rooms(db: Connection, collection: str) -> Iterator[Finding]:
    """Every query is short, so that a running MemPalace is never kept from writing."""
    if not db.execute("SELECT 1 FROM collections WHERE name = ?", (collection,)).fetchall():
        raise UnreadableInput("This database holds no MemPalace drawers.", "Choose MemPalace's own folder.")
    places: dict[tuple[str, str], list[tuple[int, str]]] = {}
    for number, drawer_id in db.execute(_ROWS, (collection,)).fetchall():
        row = dict(db.execute(_PLACE, (number,)).fetchall())
        if row.get("ingest_mode") != "registry" and row.get("room") != "_registry":
            places.setdefault(_place(row), []).append((number, str(drawer_id)))
    if not places:
        yield Notice("This MemPalace holds no drawers.")
    for (wing, room), drawers in places.items():
        rows = {drawer_id: dict(db.execute(_VALUES, (number,)).fetchall()) for number, drawer_id in drawers}
        yield Conversation(SOURCE, content_key(wing, room), wing, _messages(rows), room)
        if any(row.get("ingest_mode") == "convos" for row in rows.values()):
            yield Notice(_CHATS_IN_PIECES)
    if db.execute(f"{_ROWS} LIMIT 1", ("mempalace_assets",)).fetchall():
        yield Notice("MemPalace's pictures and other media were not brought over.")


def _place(row: Row) -> tuple[str, str]:
    if row.get("type") == "diary_entry" and row.get("agent") and not row.get("wing"):
        return f"wing_{row['agent']}".lower(), "diary"
    # A swept transcript has neither wing nor room.
    return str(row.get("wing") or SOURCE), str(row.get("room") or row.get("session_id") or "general")


def _messages(rows: dict[str, Row]) -> list[ChatMessage]:
    """A long note or diary entry lies in several rows, which join with nothing between them."""
    chunks: dict[str, list[Row]] = {}
    for drawer_id, row in rows.items():
        whole = row.get("parent_drawer_id") or row.get("parent_entry_id") or whole_id(drawer_id)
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
    """Only notes and diary entries were written when they were filed."""
    filed = row.get("filed_at")
    mined = "ingest_mode" in row or "source_mtime" in row
    authored = row.get("authored_at") if row.get("authored_at") != filed else None
    written = row.get("timestamp") or authored or row.get("content_date") or (None if mined else filed)
    try:
        return as_time(datetime.fromisoformat(str(written)).timestamp())  # Local time, if it has no zone.
    except (ValueError, OverflowError, OSError):
        return None
