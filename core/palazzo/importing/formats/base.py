from collections.abc import Iterator
from typing import Protocol

from palazzo.importing.conversation import Finding, ImportOptions
from palazzo.importing.readers.entries import Entry


class ExportFormat(Protocol):
    def recognises(self, entry: Entry) -> bool: ...

    def read(self, entry: Entry, options: ImportOptions) -> Iterator[Finding]:
        """Raises `UnreadableInput` when the rest of the file is lost."""
