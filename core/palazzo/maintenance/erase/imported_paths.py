"""Finding the paths in the import history from which nothing is left.

A room names only its own file, or the innermost archive of it. So a path is judged by what its import still has.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import PurePath

from palazzo.importing.filing.erased_names import ErasedNames
from palazzo.store.connection import Connection
from palazzo.store.parameters import LISTED

_WHOLE_IMPORT = "(SELECT ifnull(part_of, id) FROM imports WHERE id = import_id)"
_LEFT = (
    f"SELECT DISTINCT {_WHOLE_IMPORT}, ifnull(source_file, '') FROM (SELECT import_id, id AS room_id FROM rooms"
    " UNION SELECT import_id, room_id FROM drawers) JOIN (SELECT id AS room_id, source_file FROM rooms) USING (room_id)"
)


@dataclass(frozen=True, slots=True)
class _Import:
    paths: list[PurePath]
    left: set[PurePath]  # The source files of the rooms to which it added something that is still there.
    failed: set[str]
    is_touched: bool  # By this erasure or an earlier one.


def imports_of(db: Connection, rooms: str, drawers: str) -> set[int]:
    """The imports that added these rooms and drawers. Call it before they are deleted."""
    sql = " UNION ".join(f"SELECT {_WHOLE_IMPORT} FROM {table} WHERE id IN {LISTED}" for table in ("rooms", "drawers"))
    return {number for (number,) in db.execute(sql, (rooms, drawers)) if number}


def erased_paths(
    db: Connection, touched: set[int], places: set[PurePath], titles: set[str]
) -> tuple[set[PurePath], ErasedNames]:
    """The paths to forget, and the words of erased names. `places` are the erased files and their emptied folders."""
    imports = _imports(db, touched)
    kept = db.execute("SELECT title, ifnull(source_title, ''), ifnull(source_file, '') FROM rooms").fetchall()
    kept_files = {PurePath(file) for *_, file in kept}
    held = {place for file in kept_files for place in (file, *file.parents)}
    held.update(path for past in imports for path in _held(past))
    loose = {path for past in imports for path in past.paths} - held

    archives = {place.name for place in places if not place.is_absolute()}
    gone = {path for path in loose if path in places or path.name in archives}
    gone |= loose & {path for past in imports for path in _emptied(past)}
    names = ErasedNames(
        [*titles, *(place.name for place in places | gone if place.suffix or place in gone)],
        {*(title for row in kept for title in row[:2]), *(place.name for place in held)},
    )
    # Another copy of the file, whose import added nothing or was undone.
    return gone | {path for path in loose if names.found_in(path.name)}, names


def _imports(db: Connection, touched: set[int]) -> list[_Import]:
    left = defaultdict(set)
    for number, file in db.execute(_LEFT):
        left[number].add(PurePath(file))
    imports = []
    for number, paths, saved, undone_at in db.execute("SELECT id, paths, receipt, undone_at FROM imports"):
        receipt = json.loads(saved or "{}")
        was_emptied = bool(receipt.get("added")) and undone_at is None and not left[number]
        failed = {str(failure.get("source")) for failure in receipt.get("failed", [])}
        is_touched = number in touched or was_emptied
        imports.append(_Import(list(map(PurePath, json.loads(paths))), left[number], failed, is_touched))
    return imports


def _held(past: _Import) -> list[PurePath]:
    """The paths from which something is known to be left."""
    archives = {file.parts[0] for file in past.left if file.parts}
    return [path for path in past.paths if path.name in archives or (past.left and len(past.paths) == 1)]


def _emptied(past: _Import) -> list[PurePath]:
    """The paths that may be forgotten unless they are held: all, if it is known where everything left came from."""
    if not past.is_touched:
        return []
    if not past.left:
        return past.paths
    known = {*past.paths, *(PurePath(path.name) for path in past.paths)}
    if all(known.intersection((file, *file.parents)) for file in past.left):
        return [path for path in past.paths if path.name not in past.failed]
    return []
