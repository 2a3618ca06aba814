"""Text, Markdown and source code: the whole file is one drawer."""

from collections.abc import Iterator

from palazzo.importing.conversation import Finding, ImportOptions, Part
from palazzo.importing.formats.documents.rooms import document_room
from palazzo.importing.readers import limits
from palazzo.importing.readers.entries import InputFile

SUFFIXES = {".txt", ".text", ".md", ".markdown", ".mdx", ".rst", ".org", ".adoc"}


def is_text(entry: InputFile) -> bool:
    if entry.path.suffix.lower() in SUFFIXES:
        return bool(entry.head) or entry.size <= 4  # A byte order mark alone is an empty text.
    return not entry.size or (bool(entry.head) and "\0" not in entry.head)


def recognises(entry: InputFile) -> bool:
    return entry.path.suffix.lower() in SUFFIXES or not (entry.path.suffix or entry.name.startswith("."))


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    limits.check_message_size(entry.size)
    yield document_room(entry, {"text": Part(entry.text())})
