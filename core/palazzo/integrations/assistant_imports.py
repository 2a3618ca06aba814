"""Imports that an assistant asks for, which read only inside the folders that the user allowed."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from palazzo.base.errors import InvalidRequest, UnreadableInput
from palazzo.editing.named_places import wing_named
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.detection import Reading, survey_all
from palazzo.importing.formats import mempalace_files
from palazzo.importing.pipeline import Import
from palazzo.importing.readers import archives, folder_walk
from palazzo.importing.receipt import Failure, Receipt
from palazzo.integrations.permissions import NotAllowed, Permissions
from palazzo.store.database import Store


@dataclass(frozen=True, slots=True)
class Mining:
    paths: list[Path]
    options: ImportOptions
    most_files: int | None = None
    subagents: bool = False

    def chosen(self, readings: list[Reading]) -> list[Reading]:
        wanted = [reading for reading in readings if self.subagents or not _is_of_subagent(reading)]
        return wanted[: self.most_files]


def allowed(permissions: Permissions, given: str | Path) -> Path:
    """The refusal is the same whether or not anything is there."""
    path = Path(given)
    if not permissions.may_import(path):
        folders = ", ".join(map(str, permissions.import_folders())) or "none yet"
        raise NotAllowed(f"“{given}” is outside the folders that assistants may import from ({folders}).")
    return path.expanduser().resolve()


def files_to_read(store: Store, mining: Mining) -> list[str]:
    permissions = Permissions(store)
    for path in mining.paths:
        if not all(map(permissions.may_import, _reached_from(path, mining.options))):
            cause = f"Something in {path} links or points to a place outside the allowed folders."
            raise NotAllowed(cause, "Import its other files by themselves, or ask the user to allow that place.")
    with ExitStack() as closer:
        plan = survey_all(mining.paths, store.folder, closer, Event(), mining.options)
        readings = [step for step in plan if isinstance(step, Reading)]
    if not readings:
        raise UnreadableInput(" ".join(f"{s.source}: {s.reason}" for s in plan if isinstance(s, Failure)), "")
    if not (chosen := mining.chosen(readings)):
        raise InvalidRequest("There are only subagents' transcripts here.", "Set `include_subagents`.")
    return [reading.entry.location for reading in chosen]


def mine(store: Store, mining: Mining) -> Receipt:
    files_to_read(store, mining)
    options = mining.options
    if options.wing is not None:
        # The importer knows wings by the user's names for them.
        options = replace(
            options, wing=store.value("SELECT name FROM wings WHERE id = ?", wing_named(store, options.wing))
        )
    return Import(store, mining.paths, options).run(mining.chosen)


def _reached_from(path: Path, options: ImportOptions) -> Iterator[Path]:
    """A project's links are never followed, but another folder's are, and a MemPalace's config can point anywhere."""
    yield path
    if options.mode == "projects":
        return
    if found := mempalace_files.locate(path):
        yield from filter(None, [*found.databases, *found.knowledge_graphs, *found.tunnels, found.identity])
    elif path.is_dir() and not folder_walk.is_project(path):
        yield from filter(None, (entry.on_disk for entry in archives.bundle_on_disk(path).entries.values()))


def _is_of_subagent(reading: Reading) -> bool:
    return reading.entry.path.suffix == ".jsonl" and "subagents" in reading.entry.path.parts
