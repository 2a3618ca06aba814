"""`palace.imports`: bringing files and text in, and the history of imports."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from palazzo.api.part import Part
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.receipt import Receipt

# The pipeline loads every format, which the window does not need in order to start.
if TYPE_CHECKING:
    from palazzo.importing.pipeline import ImportProgress

__all__ = ["ImportOptions", "ImportProgress", "Imports", "Receipt"]

PathLike = str | os.PathLike[str]


class Imports(Part):
    def add(self, paths: Iterable[PathLike] | PathLike, wing: str | None = None) -> Receipt:
        """Import files and folders. Bad input is named in the receipt's `failed`."""
        return self.run([paths] if isinstance(paths, str | os.PathLike) else paths, ImportOptions(wing=wing))

    def run(
        self,
        paths: Iterable[PathLike],
        options: ImportOptions,
        on_progress: "Callable[[ImportProgress], None] | None" = None,
        cancel: Event | None = None,
    ) -> Receipt:
        """Import with every option, reporting progress, until done or until `cancel` is set."""
        from palazzo.importing.pipeline import Import

        receipt = Import(self._store, [Path(path) for path in paths], options, on_progress, cancel).run()
        if receipt.messages:
            self._wake_indexer()
        return receipt
