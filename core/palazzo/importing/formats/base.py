"""What every format provides. Most formats are modules with these two functions."""

from collections.abc import Iterator
from typing import Protocol

from palazzo.importing.conversation import Finding, ImportOptions
from palazzo.importing.readers.input_files import InputFile


class ExportFormat(Protocol):
    def recognises(self, file: InputFile, /) -> bool: ...

    def read(self, file: InputFile, options: ImportOptions, /) -> Iterator[Finding]:
        """Yield what the file holds. Raises `UnreadableInput` when the rest of the file is lost."""
