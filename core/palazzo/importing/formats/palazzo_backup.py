"""A backup's manifest. It is recognised so that a backup given to Import is not filed as documents."""

from collections.abc import Iterator

from palazzo.importing.conversation import Finding, ImportOptions, Unreadable
from palazzo.importing.readers.entries import InputFile


def recognises(entry: InputFile) -> bool:
    return entry.outline.has("layout", "format", "made_at", "rooms", "drawers")


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    yield Unreadable("This is a backup of a whole palace. To go back to it, choose Settings, Backups, then Restore.")
