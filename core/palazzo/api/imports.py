"""`palace.imports`: bringing files and text in, and the history of imports."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from palazzo.api.part import Part, reads, waking, writes
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.filing import history
from palazzo.importing.filing.history import PastImport
from palazzo.importing.receipt import Failure, Question, Receipt, summary_lines

# The pipeline loads every format, which the window does not need in order to start.
if TYPE_CHECKING:
    from palazzo.importing.pipeline import ImportProgress

__all__ = [
    "Failure",
    "ImportOptions",
    "ImportProgress",
    "Imports",
    "PastImport",
    "Question",
    "Receipt",
    "summary_lines",
]

PathLike = str | os.PathLike[str]


class Imports(Part):
    list = reads(history.past_imports)
    undo = writes(history.undo)

    def add(
        self,
        paths: Iterable[PathLike] | PathLike,
        wing: str | None = None,
        *,
        private: bool = False,
        media: bool = True,
    ) -> Receipt:
        """Import files and folders. With `private`, the wing is made private before anything enters it.

        Without `media`, only the names of pictures and files are kept.
        """
        several = [paths] if isinstance(paths, str | os.PathLike) else paths
        return self.run(several, ImportOptions(wing=wing, private=private, media=media))

    @waking
    def add_text(self, text: str, title: str | None = None, *, bring_back: bool = False) -> Receipt:
        """Keep pasted text as a room of one drawer."""
        from palazzo.importing.pasting import import_text

        return import_text(self._store, text, title=title, bring_back=bring_back)

    def run(
        self,
        paths: Iterable[PathLike],
        options: ImportOptions,
        on_progress: "Callable[[ImportProgress], None] | None" = None,
        cancel: Event | None = None,
        wants_media: Callable[[int, int], bool] = lambda files, size: True,
    ) -> Receipt:
        """Import with every option, reporting progress, until done or until `cancel` is set."""
        from palazzo.importing.pipeline import Import

        receipt = Import(self._store, [Path(path) for path in paths], options, on_progress, cancel, wants_media).run()
        if receipt.messages or receipt.files:
            self._wake_indexer()
        return receipt

    def structure_report(self, paths: Iterable[str | Path]) -> str:
        """Describe the files' structure for a bug report, with none of their words."""
        from palazzo.importing.structure_report import structure_report

        return structure_report(paths, self._store.folder)
