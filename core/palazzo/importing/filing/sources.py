"""What the history may record of an import's files: not the name of one that held only what the user had erased."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import PurePath

from palazzo.importing.filing.erased_names import ErasedNames
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.receipt import Failure, Receipt


class Sources:
    """The paths that were dropped, and what came of the files in each."""

    def __init__(self, paths: Sequence[str], receipt: Receipt) -> None:
        self._paths, self._receipt = paths, receipt
        self._reading: InputFile | None = None
        self._kept: list[InputFile] = []
        self._erased: list[InputFile] = []
        self._said_of_erased: set[Failure | str] = set()

    @contextmanager
    def reading(self, file: InputFile) -> Iterator[None]:
        receipt, self._reading = self._receipt, file
        kept, erased, failed, notices = _kept_rooms(receipt), receipt.erased, len(receipt.failed), len(receipt.notices)
        try:
            yield
        finally:
            if _kept_rooms(receipt) > kept:
                self._kept.append(file)
            elif receipt.erased > erased:
                self._erased.append(file)
                self._said_of_erased.update(receipt.failed[failed:], receipt.notices[notices:])

    def so_far(self) -> list[str]:
        """The paths to record with the first write, when it is not yet known what the others hold."""
        if len(self._paths) == 1 or not self._reading:
            return list(self._paths)
        return list(self._holding([*self._kept, self._reading]))

    def paths(self) -> list[str]:
        """The paths to record at the end."""
        gone = self._holding(self._erased).keys() - self._holding(self._kept) if self._erased else set()
        return [path for path in self._paths if path not in gone]

    def receipt(self) -> Receipt:
        """The receipt to record. The caller is given the whole one."""
        if not self._erased:
            return self._receipt
        names = ErasedNames(map(self._name, self._erased), map(self._name, self._kept))
        failed = [failure for failure in self._receipt.failed if failure not in self._said_of_erased]
        return replace(
            self._receipt,
            failed=[Failure(names.source(failure.source), names.redacted(failure.reason)) for failure in failed],
            notices=[names.redacted(text) for text in self._receipt.notices if text not in self._said_of_erased],
        )

    def _name(self, file: InputFile) -> str:
        """A file's path from the name of what was dropped, through any archives."""
        location = PurePath(file.location)
        dropped = next((place for place in (location, *location.parents) if place in self._resolved), location)
        return str(location.relative_to(dropped.parent))

    def _holding(self, files: list[InputFile]) -> dict[str, None]:
        locations = [PurePath(file.location) for file in files]
        places = {place for location in locations for place in (location, *location.parents)}
        return {path: None for place, paths in self._resolved.items() if place in places for path in paths}

    @cached_property
    def _resolved(self) -> dict[PurePath, list[str]]:
        resolved: dict[PurePath, list[str]] = {}
        for path in self._paths:
            resolved.setdefault(PurePath(os.path.realpath(path)), []).append(path)
        return resolved


def _kept_rooms(receipt: Receipt) -> int:
    return receipt.added + receipt.updated + receipt.unchanged
