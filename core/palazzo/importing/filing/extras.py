"""Recording which files and sources stored drawers have. The files' bytes follow later."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from palazzo.base import media_types
from palazzo.importing.conversation import AttachedFile, Part
from palazzo.store import attachments
from palazzo.store.connection import Connection
from palazzo.store.writing import NewDrawer

MAX_NAME_CHARACTERS = 1000


@dataclass(frozen=True, slots=True)
class WantedFile:
    """A file that a drawer should have, and that the palace has not got for it."""

    drawer: int
    attachment: int | None  # None if the drawer has another file in its place, which stays.
    file: AttachedFile


def file_extras(db: Connection, drawers: Sequence[tuple[NewDrawer, Part]]) -> list[WantedFile]:
    """Add what is new, in the caller's transaction."""
    wanted: list[WantedFile] = []
    for drawer, part in drawers:
        if not (found := db.execute("SELECT id FROM drawers WHERE origin = ?", (drawer.origin,)).fetchone()):
            continue  # It was erased.
        if part.sources and not db.execute("SELECT 1 FROM sources WHERE drawer_id = ?", found).fetchone():
            attachments.add_sources(db, found[0], part.sources)
        wanted += _wanted(db, found[0], part.files)
    return wanted


def add_attachment(db: Connection, drawer: int, file: AttachedFile) -> int:
    name = file.name[:MAX_NAME_CHARACTERS]
    media_type = (file.media_type or media_types.of_name(name))[:MAX_NAME_CHARACTERS]
    return attachments.add(db, drawer, name, media_type, file.content is not None)


def _wanted(db: Connection, drawer: int, files: Sequence[AttachedFile]) -> Iterator[WantedFile]:
    sql = f"SELECT a.id, f.bytes FROM {attachments.WITH_FILES} WHERE drawer_id = ? ORDER BY a.id"
    stored = db.execute(sql, (drawer,)).fetchall() if files else []
    sizes = {size for _, size in stored}
    for position, file in enumerate(files):
        if position >= len(stored):
            yield WantedFile(drawer, add_attachment(db, drawer, file), file)
        elif stored[position][1] is None:
            if file.content:
                yield WantedFile(drawer, stored[position][0], file)
        elif file.content and file.content.size not in sizes:
            yield WantedFile(drawer, None, file)
