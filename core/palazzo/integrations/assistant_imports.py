"""Imports that an assistant asks for, which read only inside the folders that the user allowed."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from palazzo.base.errors import InvalidRequest, UnreadableInput
from palazzo.base.folders import real_path
from palazzo.base.messages import Message, joined, listed
from palazzo.editing.named_places import wing_named
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.detection import RecognisedFile, plan_import
from palazzo.importing.formats import mempalace_files
from palazzo.importing.pipeline import Import
from palazzo.importing.readers import archives, folder_walk
from palazzo.importing.receipt import Failure, Receipt
from palazzo.integrations.permissions import NotAllowed, Permissions
from palazzo.store.database import Store


@dataclass(frozen=True, slots=True)
class MineRequest:
    paths: list[Path]
    options: ImportOptions
    most_files: int | None = None
    subagents: bool = False

    def chosen(self, readings: list[RecognisedFile]) -> list[RecognisedFile]:
        wanted = [reading for reading in readings if self.subagents or not _is_of_subagent(reading)]
        return wanted[: self.most_files]


def allowed(permissions: Permissions, given: str | Path) -> Path:
    """Resolve a path that assistants may import from. The refusal is the same whether or not anything is there."""
    path = Path(given)
    if not permissions.may_import(path):
        folders = listed(map(str, permissions.import_folders())) or Message("assistants.no_folders")
        raise NotAllowed(Message("assistants.outside_folders", path=given, folders=folders))
    return real_path(path.expanduser())


def files_to_read(store: Store, mining: MineRequest) -> list[str]:
    """The files that `mine` would read. Refuses if anything leads outside the allowed folders."""
    permissions = Permissions(store)
    for path in mining.paths:
        if not all(map(permissions.may_import, _reached_from(path, mining.options))):
            raise NotAllowed(Message("assistants.links_outside", path=path))
    with ExitStack() as closer:
        plan = plan_import(mining.paths, store.folder, closer, Event(), mining.options)
        readings = [step for step in plan if isinstance(step, RecognisedFile)]
    if not readings:
        failures = (step for step in plan if isinstance(step, Failure))
        reasons = (Message("assistants.problem", name=failure.source, problem=failure.reason) for failure in failures)
        raise UnreadableInput(joined(*reasons), "")
    if not (chosen := mining.chosen(readings)):
        raise InvalidRequest(Message("assistants.only_subagents"))
    return [reading.file.location for reading in chosen]


def mine(store: Store, mining: MineRequest) -> Receipt:
    """Run an assistant's import, after the checks of `files_to_read`."""
    files_to_read(store, mining)
    options = mining.options
    if options.wing is not None:
        # The importer knows wings by the user's names for them.
        wing = store.value("SELECT name FROM wings WHERE id = ?", wing_named(store, options.wing))
        options = replace(options, wing=wing)
    return Import(store, mining.paths, options).run(mining.chosen)


def _reached_from(path: Path, options: ImportOptions) -> Iterator[Path]:
    """The paths that an import would open. Links are followed except in a project, as is a MemPalace's config."""
    yield path
    if options.mode == "projects":
        return
    if found := mempalace_files.locate(path):
        yield from filter(None, [*found.databases, *found.knowledge_graphs, *found.tunnels, found.identity])
    elif path.is_dir() and not folder_walk.is_project(path):
        yield from filter(None, (entry.on_disk for entry in archives.bundle_on_disk(path).files.values()))


def _is_of_subagent(reading: RecognisedFile) -> bool:
    return reading.file.path.suffix == ".jsonl" and "subagents" in reading.file.path.parts
