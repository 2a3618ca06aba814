"""A document as a room. It is known by its place, so a changed file replaces its room's text."""

import io
from collections.abc import Mapping
from contextlib import suppress
from typing import IO

from palazzo.importing.conversation import ChatMessage, Conversation, Part
from palazzo.importing.readers.fields import as_time
from palazzo.importing.readers.input_files import InputFile, check_record_size

SOURCE = "Document"
WING = "Documents"


def document_room(file: InputFile, sections: Mapping[str, Part]) -> Conversation:
    """A room with a drawer for each section. The keys must be the same in every version of the document."""
    saved = None
    with suppress(OSError):
        saved = as_time(file.on_disk.stat().st_mtime) if file.on_disk else None
    messages = [ChatMessage("other", SOURCE, [part], saved, key=key) for key, part in sections.items()]
    wing, title = (file.bundle.name, str(file.path)) if file.bundle.project else (WING, file.name)
    return Conversation(SOURCE, file.location, wing, messages, title, source_file=file.location, replaces=True)


def seekable(file: InputFile) -> IO[bytes]:
    """Open a file for random access, which inside an archive means reading it into memory."""
    if file.on_disk:
        return file.opener()
    check_record_size(file.size)
    return io.BytesIO(b"".join(file.blocks()))
