"""A backup's manifest. It is recognised so that a backup given to Import is not filed as documents."""

from collections.abc import Iterator

from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Unreadable
from palazzo.importing.readers.input_files import InputFile


def recognises(file: InputFile) -> bool:
    return file.outline.has("layout", "format", "made_at", "rooms", "drawers")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    yield Unreadable(Message("formats.palace_backup"))
