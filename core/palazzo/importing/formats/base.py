from collections.abc import Iterator
from typing import Protocol

from palazzo.importing.conversation import Finding, ImportOptions
from palazzo.importing.readers.entries import InputFile


class ExportFormat(Protocol):
    def recognises(self, entry: InputFile) -> bool: ...

    def read(self, entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
        """Raises `UnreadableInput` when the rest of the file is lost."""
