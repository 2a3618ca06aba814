"""Reading only what was added to a long transcript since it was last imported.

The format reads the file's start and the lines before the bookmark, once alone and once with the new lines. If those
only add drawers, they are appended. In any doubt the caller reads the whole file, as it does one that has not grown.
"""

import io
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from typing import IO

from palazzo.base.errors import UnreadableInput
from palazzo.base.text import exact_bytes, to_json
from palazzo.importing.conversation import Conversation, Finding, ImportOptions
from palazzo.importing.detection import RecognisedFile
from palazzo.importing.filing.new_drawers import drawers_of
from palazzo.importing.formats.agents import claude_code, codex
from palazzo.importing.readers.input_files import InputFile
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED

# Enough for a session's header, and for the turn before the new lines.
CONTEXT_BYTES = 64 * 2**10
SMALLEST_BYTES = 4 * CONTEXT_BYTES
LONGEST_LINE_BYTES = 32 * 2**20

# Whether new lines depend on nothing but the lines just before them.
_FOLLOWS_ON: dict[object, Callable[[bytes, bytes], bool]] = {
    claude_code: claude_code.follows_on,
    codex: codex.follows_on,
}


class GrowingFile:
    def __init__(self, store: Store, reading: RecognisedFile, options: ImportOptions) -> None:
        self._store, self._format, self._file, self._options = store, reading.format, reading.file, options

    def addition(self) -> Conversation | None:
        """The conversation with `stored_drawers` set, or None if the whole file must be read."""
        if self._applies() and not (self._options.bring_back or self._options.private):
            with suppress(OSError, UnreadableInput), self._file.opener() as stream:
                return self._addition(stream)
        return None

    def bookmark(self, conversation: Conversation) -> None:
        """Record that the file is stored up to its last whole line."""
        if not self._applies():
            return
        with suppress(OSError), self._file.opener() as stream, self._store.writing(durable=False) as db:
            offset = _line_start(stream, self._file.size)
            values = (self._path_hash(), offset, _checksum(*_context(stream, offset)), conversation.room_origin)
            db.execute(
                "INSERT INTO bookmarks SELECT ?1, id, all_drawers, ?2, ?3 FROM rooms WHERE origin = ?4"
                " ON CONFLICT DO UPDATE SET (room_id, drawers, offset, checksum)"
                " = (excluded.room_id, excluded.drawers, excluded.offset, excluded.checksum)"
                " WHERE (drawers, checksum) != (excluded.drawers, excluded.checksum)",
                values,
            )

    def _applies(self) -> bool:
        file = self._file
        return (
            any(self._format is known for known in _FOLLOWS_ON)
            and bool(file.on_disk)
            and file.size > SMALLEST_BYTES
            and file.magic[:2] == b'{"'
        )

    def _addition(self, stream: IO[bytes]) -> Conversation | None:
        known = self._store.rows(
            "SELECT offset, checksum, origin FROM bookmarks JOIN rooms r ON r.id = room_id"
            " WHERE path_hash = ? AND offset < ? AND drawers = all_drawers AND NOT regrouped",
            *(self._path_hash(), self._file.size),
        )
        for offset, checksum, origin in known:
            start, recent = _context(stream, offset)
            stream.seek(offset)
            added = stream.read(min(self._file.size - offset, LONGEST_LINE_BYTES))
            is_whole = added.endswith(b"\n") and offset + len(added) == self._file.size
            if is_whole and _checksum(start, recent) == checksum and _FOLLOWS_ON[self._format](recent, added):
                grown = self._grown(self._read(start + recent), self._read(start + recent + added))
                return grown if grown and grown.room_origin == origin else None
        return None

    def _grown(self, before: list[Finding], after: list[Finding]) -> Conversation | None:
        match before, after:
            case [Conversation() as old, *said_before], [Conversation() as new, *said_after] if (
                said_before == said_after
            ):
                earlier, drawers = drawers_of(old)[0], drawers_of(new)[0]
                origins = to_json([drawer.origin for drawer in drawers[len(earlier) :]]).decode()
                is_known = self._store.value(f"SELECT 1 FROM drawers WHERE origin IN {LISTED}", origins)
                if drawers[: len(earlier)] == earlier and replace(new, messages=old.messages) == old and not is_known:
                    return replace(new, stored_drawers=len(earlier))
        return None

    def _read(self, content: bytes) -> list[Finding]:
        file = self._file
        part = InputFile(file.bundle, file.path, len(content), lambda: io.BytesIO(content), file.on_disk)
        findings = list(self._format.read(part, self._options))
        return [] if part.guessed_encoding else findings

    def _path_hash(self) -> bytes:
        return blake2b(exact_bytes(self._file.location), digest_size=16).digest()


def _context(stream: IO[bytes], offset: int) -> tuple[bytes, bytes]:
    """Whole lines from the file's start, and whole lines up to the offset. The two never overlap."""
    recent = _line_start(stream, max(offset - CONTEXT_BYTES, 0))
    stream.seek(0)
    start = stream.read(CONTEXT_BYTES) + stream.readline(LONGEST_LINE_BYTES)
    stream.seek(recent)
    return start[:recent], stream.read(offset - recent)


def _line_start(stream: IO[bytes], offset: int) -> int:
    """Where the line that holds this offset begins."""
    while offset:
        stream.seek(first := max(offset - CONTEXT_BYTES, 0))
        if (found := stream.read(offset - first).rfind(b"\n")) >= 0:
            return first + found + 1
        offset = first
    return 0


def _checksum(start: bytes, recent: bytes) -> bytes:
    return blake2b(start + recent, digest_size=16).digest()
