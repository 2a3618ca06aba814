"""Text, Markdown and source code: the whole file is one drawer."""

from collections.abc import Iterator

from palazzo.importing.conversation import Finding, ImportOptions, Part
from palazzo.importing.formats.documents.rooms import document_room
from palazzo.importing.readers import limits
from palazzo.importing.readers.input_files import InputFile

SUFFIXES = {".txt", ".text", ".md", ".markdown", ".mdx", ".rst", ".org", ".adoc"}


def is_text(file: InputFile) -> bool:
    if file.path.suffix.lower() in SUFFIXES:
        return bool(file.head) or file.size <= 4  # A byte order mark alone is an empty text.
    return not file.size or (bool(file.head) and "\0" not in file.head)


def recognises(file: InputFile) -> bool:
    return file.path.suffix.lower() in SUFFIXES or not (file.path.suffix or file.name.startswith("."))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    limits.check_message_size(file.size)
    yield document_room(file, {"text": Part(file.text())})
