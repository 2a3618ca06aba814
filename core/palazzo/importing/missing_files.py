"""Which imported documents no longer have a file behind them. Chats are not checked: exports get thrown away."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from palazzo.importing.formats.documents.rooms import SOURCE
from palazzo.importing.readers import archives, folder_walk
from palazzo.importing.readers.skips import Skip
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact

SourceStatus = Literal["kept", "gitignored", "missing", "unresolved", "no_source", "out_of_scope"]


@dataclass(frozen=True, slots=True)
class RoomSource:
    source_file: str | None
    status: SourceStatus
    drawer_ids: list[str]


def check_sources(store: Store, roots: list[Path], wing: str | None = None) -> list[RoomSource]:
    """The state of each room's source file. Nothing outside `roots` is looked at."""
    rows = store.rows(
        "SELECT iif(r.source = ?, r.source_file, NULL), group_concat('d' || d.id) FROM visible_drawers d"
        " JOIN reachable_rooms r ON r.id = d.room_id JOIN visible_wings w ON w.id = r.wing_id"
        f" WHERE w.name = ifnull({EXACT}, w.name) GROUP BY r.id",
        SOURCE,
        exact(wing),
    )
    ignored_in = cache(_ignored_in)
    return [
        RoomSource(file, _status(Path(file), roots, ignored_in) if file else "no_source", drawers.split(","))
        for file, drawers in rows
    ]


def _status(file: Path, roots: list[Path], ignored_in: Callable[[Path], set[Path]]) -> SourceStatus:
    if not (root := next(filter(file.is_relative_to, roots), None)):
        return "out_of_scope"
    folders = [folder for folder in file.parents if folder.is_relative_to(root)]
    try:
        # An unplugged disk leaves nothing or an empty folder, and a document may lie inside an archive.
        if not any(root.iterdir()) or any(folder.is_file() or folder.is_symlink() for folder in folders):
            return "unresolved"
        if not file.exists():
            return "missing"
    except OSError:
        return "unresolved"
    projects = [folder for folder in folders if folder_walk.is_project(folder)]
    return "gitignored" if projects and not ignored_in(projects[0]).isdisjoint([file, *folders]) else "kept"


def _ignored_in(project: Path) -> set[Path]:
    skipped = archives.bundle_on_disk(project, project=True).skipped
    return {project / name for skip, name in skipped if skip is Skip.IGNORED}
