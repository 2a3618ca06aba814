"""A document as a room. It is known by its place, so a changed file replaces its room's text."""

import io
from collections.abc import Mapping
from contextlib import suppress
from typing import IO

from palazzo.importing.conversation import ChatMessage, Conversation, Part
from palazzo.importing.readers.entries import InputFile, check_record_size
from palazzo.importing.readers.fields import as_time

SOURCE = "Document"
WING = "Documents"


def document_room(entry: InputFile, sections: Mapping[str, Part]) -> Conversation:
    """The keys of `sections` are the same in every version of the document."""
    saved = _saved_at(entry)
    messages = [ChatMessage("other", SOURCE, [part], saved, key=key) for key, part in sections.items()]
    wing, title = (entry.bundle.name, str(entry.path)) if entry.bundle.project else (WING, entry.name)
    return Conversation(SOURCE, entry.location, wing, messages, title, source_file=entry.location, replaces=True)


def seekable(entry: InputFile) -> IO[bytes]:
    if entry.on_disk:
        return entry.opener()
    check_record_size(entry.size)
    return io.BytesIO(b"".join(entry.blocks()))


def _saved_at(entry: InputFile) -> float | None:
    with suppress(OSError):
        return as_time(entry.on_disk.stat().st_mtime) if entry.on_disk else None
    return None
