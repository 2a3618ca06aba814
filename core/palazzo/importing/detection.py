"""Finding out, before anything is stored, which of the dropped files each format will read, and what is left out."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.importing import unrecognised
from palazzo.importing.conversation import ImportOptions, Notice
from palazzo.importing.formats import (
    CHAT_FORMATS,
    FORMATS,
    mempalace,
    mempalace_files,
    mempalace_identity,
    mempalace_links,
)
from palazzo.importing.formats.base import ExportFormat
from palazzo.importing.readers import archives, folder_walk, skips
from palazzo.importing.readers.archives import Budget
from palazzo.importing.readers.entries import Bundle, InputFile
from palazzo.importing.readers.skips import Skip
from palazzo.importing.receipt import Failure, unexpected


@dataclass(frozen=True, slots=True)
class Reading:
    entry: InputFile
    format: ExportFormat


Step = Reading | Failure | Notice


@dataclass(slots=True)
class _Found:
    exports: list[Reading] = field(default_factory=list)
    documents: list[Reading] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    skipped: list[tuple[Skip, str]] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)

    def add(self, other: "_Found") -> None:
        self.exports += other.exports
        self.documents += other.documents
        self.failures += other.failures
        self.skipped += other.skipped
        self.notices += other.notices

    def has_export(self) -> bool:
        return bool(self.exports) or any(unrecognised.is_named_like_export(failure.source) for failure in self.failures)


def survey(
    path: Path, scratch: Path, closer: ExitStack, cancel: Event, options: ImportOptions | None = None
) -> list[Step]:
    return survey_all([path], scratch, closer, cancel, options or ImportOptions())


def survey_all(
    paths: Sequence[Path], scratch: Path, closer: ExitStack, cancel: Event, options: ImportOptions
) -> list[Step]:
    """A path with nothing to read gives a failure, unless only chats are looked for."""
    surveyor = _Surveyor(scratch, closer, cancel, options)
    by_path = {path: surveyor.dropped(path) for path in paths}
    unpacked_exports = {
        Path(reading.entry.location).parent
        for found in by_path.values()
        for reading in found.exports
        if reading.entry.on_disk
    }
    total = _Found()
    for path, found in by_path.items():
        if not (found.exports or found.failures or options.chats_only):
            skip = found.skipped[0][0] if len(found.skipped) == 1 and path.is_file() else None
            side = unrecognised.belongs_to_export(path.name) or (skip is Skip.BINARY and skip)
            if side and path.parent.resolve() in unpacked_exports and path.is_file():
                found = _Found(skipped=[(side, path.name)])  # Every file of an export's folder was selected.
            elif not found.documents:
                reason = unrecognised.why_not_alone(skip) if skip else unrecognised.NOT_AN_EXPORT
                found = _Found(
                    failures=[Failure(path.name or str(path), reason)], skipped=[] if skip else found.skipped
                )
        total.add(found)
    notices = [] if options.chats_only else [*total.notices, *map(Notice, skips.sentences(total.skipped))]
    return [*total.exports, *total.documents, *total.failures, *notices]


class _Surveyor:
    def __init__(self, scratch: Path, closer: ExitStack, cancel: Event, options: ImportOptions) -> None:
        self._scratch = scratch
        self._closer = closer
        self._cancel = cancel
        self._options = options
        self._formats = CHAT_FORMATS if options.chats_only else FORMATS

    def dropped(self, path: Path) -> _Found:
        options = self._options
        try:
            if not options.chats_only and options.mode != "projects" and (files := mempalace_files.locate(path)):
                return _mempalace(files)
            is_folder = path.is_dir()
            project = (
                is_folder and not options.chats_only and (options.mode == "projects" or folder_walk.is_project(path))
            )
            bundle = archives.bundle_on_disk(
                path.resolve() if is_folder else path, project=project, cancel=self._cancel
            )
        except UnreadableInput as error:
            return _Found(failures=[Failure(path.name, str(error))])
        except OSError as error:
            return _Found(failures=[Failure(path.name, f"It cannot be read: {error.strerror}. Check it, then retry.")])
        found = self._listed(bundle, None, chosen=not is_folder)
        _leave_out_side_files(found)
        return found

    def _listed(self, bundle: Bundle, budget: Budget | None, *, chosen: bool = False) -> _Found:
        found = _Found(failures=list(bundle.unreadable), skipped=list(bundle.skipped))
        for entry in bundle.entries.values():
            if self._cancel.is_set():
                break
            try:
                self._sort(entry, found, budget, chosen)
            except UnreadableInput as error:
                if budget and isinstance(error, OverLimit):
                    raise  # The limits are those of the outermost archive, which is refused whole.
                self._note(found, Failure(entry.name, str(error)), budget)
            except Exception as error:  # noqa: BLE001 - one format's fault must not cost the other files
                self._note(found, Failure(entry.name, unexpected(error)), budget)
            entry.forget_head()
        return found

    def _note(self, found: _Found, failure: Failure, budget: Budget | None) -> None:
        if budget or not self._options.chats_only or unrecognised.is_named_like_export(failure.source):
            found.failures.append(failure)

    def _sort(self, entry: InputFile, found: _Found, budget: Budget | None, chosen: bool) -> None:
        known = next((known for known in self._formats if known.recognises(entry)), None)
        is_zip = not known and not entry.bundle.project and unrecognised.is_plain_zip(entry)
        if budget and (known or is_zip or unrecognised.is_named_like_export(entry.name)):
            budget.add_reading(entry)
        if known:
            found.exports.append(Reading(entry, known))
        elif is_zip:
            found.add(self._archive(entry, budget))
        elif chosen and not entry.size:
            raise UnreadableInput("The file is empty.")
        else:
            unrecognised.check_not_damaged_export(entry)
            if not self._options.chats_only:
                _sort_leftover(entry, found, chosen)

    def _archive(self, entry: InputFile, outer: Budget | None) -> _Found:
        budget = outer or Budget(entry.size)
        with ExitStack() as opened:
            bundle = archives.open_archive(entry, self._scratch, opened, self._cancel)
            budget.add_listing(bundle)
            found = self._listed(bundle, budget)
            if outer is None:
                _leave_out_side_files(found, packed_together=True)
                for reading in found.documents:
                    budget.add_reading(reading.entry)
                if self._options.chats_only and not found.has_export():
                    return _Found()
            if found.exports or found.documents:
                self._closer.enter_context(opened.pop_all())
            elif outer is None:
                for member in bundle.entries.values():
                    budget.add_reading(member)  # Being over a limit says more than holding no chats.
        return found


def _sort_leftover(entry: InputFile, found: _Found, chosen: bool) -> None:
    kind = unrecognised.sorted_out(entry, chosen=chosen)
    if not isinstance(kind, Skip):
        found.documents.append(Reading(entry, kind))
    elif kind is Skip.DATA and unrecognised.belongs_to_export(entry.name):
        found.skipped.append((Skip.SIDE_FILE, entry.name))
    else:
        found.skipped.append((kind, str(entry.path) if entry.bundle.project else entry.name))


def _leave_out_side_files(found: _Found, *, packed_together: bool = False) -> None:
    """All that is zipped with an export belongs to it. In a folder, only what is named as an export names it."""
    if not found.has_export():
        return
    documents, found.documents = found.documents, []
    for reading in documents:
        entry = reading.entry
        archive = entry.bundle.name if entry.bundle.parent else ""
        skip = unrecognised.belongs_to_export(entry.name) or unrecognised.belongs_to_export(archive)
        if skip or packed_together:
            found.skipped.append((skip or Skip.ATTACHED, entry.name))
        else:
            found.documents.append(reading)


def _mempalace(files: mempalace_files.MemPalaceFiles) -> _Found:
    def reading(file: Path, known: ExportFormat) -> Reading:
        [entry] = archives.bundle_on_disk(file).entries.values()
        return Reading(entry, known)

    found = _Found([reading(file, mempalace.Drawers(files.collection)) for file in files.databases])
    if files.identity:
        found.exports.append(reading(files.identity, mempalace_identity))
    links = mempalace_links.LinkFiles(files)
    found.exports += [reading(file, links) for file in [*files.knowledge_graphs, *files.tunnels]]
    found.notices = [Notice(text) for text in mempalace.left_behind(files)]
    return found
