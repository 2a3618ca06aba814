"""Finding out, before anything is stored, which of the dropped files each format will read, and what is left out."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.folders import real_path
from palazzo.base.messages import Message, os_reason
from palazzo.importing import unrecognised, unsupported
from palazzo.importing.conversation import ImportOptions, Notice
from palazzo.importing.formats import CHAT_FORMATS, FORMATS, mempalace, mempalace_files
from palazzo.importing.formats.base import ExportFormat
from palazzo.importing.readers import archives, folder_walk
from palazzo.importing.readers.archives import ArchiveTotals
from palazzo.importing.readers.attached_files import ATTACHED_NAME
from palazzo.importing.readers.input_files import Bundle, Drop, InputFile
from palazzo.importing.readers.skips import Skip
from palazzo.importing.receipt import Failure, unexpected


@dataclass(frozen=True, slots=True)
class RecognisedFile:
    """A file, and the format that will read it."""

    file: InputFile
    format: ExportFormat


@dataclass(frozen=True, slots=True)
class Skipped:
    """A file that no format reads. It may yet turn out to be a message's picture or file."""

    reason: Skip
    name: str


Step = RecognisedFile | Failure | Notice | Skipped


@dataclass(slots=True)
class _Found:
    exports: list[RecognisedFile] = field(default_factory=list)
    documents: list[RecognisedFile] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    skipped: list[tuple[Skip, str]] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    unknown_chats: list[Failure] = field(
        default_factory=list
    )  # They count as failures where nothing else is an export.

    def add(self, other: "_Found") -> None:
        self.exports += other.exports
        self.documents += other.documents
        self.failures += other.failures
        self.skipped += other.skipped
        self.notices += other.notices
        self.unknown_chats += other.unknown_chats

    def has_export(self) -> bool:
        return bool(self.exports) or any(unrecognised.is_named_like_export(failure.source) for failure in self.failures)


def plan_import(
    paths: Sequence[Path], scratch: Path, closer: ExitStack, cancel: Event, options: ImportOptions
) -> list[Step]:
    """Plan an import. A path with nothing to read gives a failure, unless only chats are looked for."""
    detector = _Detector(scratch, closer, cancel, options)
    by_path = {path: detector.in_path(path) for path in paths}
    unpacked_exports = {
        Path(reading.file.location).parent
        for found in by_path.values()
        for reading in found.exports
        if reading.file.on_disk
    }
    total = _Found()
    for path, found in by_path.items():
        if not (found.exports or found.failures or options.chats_only):
            skip = found.skipped[0][0] if len(found.skipped) == 1 and path.is_file() else None
            side = unrecognised.belongs_to_export(path.name) or (skip is Skip.BINARY and skip)
            if side and real_path(path.parent) in unpacked_exports and path.is_file():
                found = _Found(skipped=[(side, path.name)])  # Every file of an export's folder was selected.
            elif not found.documents:
                failure = Failure(path.name or str(path), unrecognised.why_not_imported(skip))
                found = _Found(failures=[failure], skipped=[] if skip else found.skipped)
        total.add(found)
    notices: list[Step] = [*total.notices, *(Skipped(*skipped) for skipped in total.skipped)]
    return [*total.exports, *total.documents, *total.failures, *([] if options.chats_only else notices)]


class _Detector:
    def __init__(self, scratch: Path, closer: ExitStack, cancel: Event, options: ImportOptions) -> None:
        self._scratch = scratch
        self._closer = closer
        self._cancel = cancel
        self._options = options
        self._formats = CHAT_FORMATS if options.chats_only else FORMATS
        self._drop = Drop()

    def in_path(self, path: Path) -> _Found:
        options = self._options
        try:
            if not options.chats_only and options.mode != "projects" and (files := mempalace_files.locate(path)):
                return _mempalace(files)
            if is_folder := path.is_dir():
                project = not options.chats_only and (options.mode == "projects" or folder_walk.is_project(path))
                bundle = archives.bundle_on_disk(real_path(path), project=project, cancel=self._cancel)
            else:
                bundle = archives.bundle_on_disk(path, cancel=self._cancel)
        except UnreadableInput as error:
            return _Found(failures=[Failure(path.name, error.message)])
        except OSError as error:
            return _Found(failures=[Failure(path.name, Message("importing.unreadable_path", reason=os_reason(error)))])
        bundle.drop = self._drop
        self._drop.bundles.append(bundle)
        found = self._in_bundle(bundle, None, chosen=not is_folder)
        _leave_out_side_files(found)
        return found

    def _in_bundle(self, bundle: Bundle, budget: ArchiveTotals | None, *, chosen: bool = False) -> _Found:
        found = _Found(failures=list(bundle.unreadable), skipped=list(bundle.skipped))
        for file in bundle.files.values():
            if self._cancel.is_set():
                break
            try:
                self._classify(file, found, budget, chosen)
            except UnreadableInput as error:
                if budget and isinstance(error, OverLimit):
                    raise  # The limits are those of the outermost archive, which is refused whole.
                self._add_failure(found, Failure(file.name, error.message), budget)
            except Exception as error:  # noqa: BLE001 - one format's fault must not cost the other files
                self._add_failure(found, Failure(file.name, unexpected(error)), budget)
            file.forget_head()
        return found

    def _add_failure(self, found: _Found, failure: Failure, budget: ArchiveTotals | None) -> None:
        if budget or not self._options.chats_only or unrecognised.is_named_like_export(failure.source):
            found.failures.append(failure)

    def _classify(self, file: InputFile, found: _Found, budget: ArchiveTotals | None, chosen: bool) -> None:
        if not chosen and unrecognised.is_attached_media(file):  # There are thousands, and none need be opened.
            found.skipped.append((Skip.ATTACHED, file.name))
            return
        if not file.bundle.project and (product := unsupported.product_of(file)):
            if not self._options.chats_only:
                found.unknown_chats.append(Failure(file.name, Message("importing.unsupported", product=product)))
                found.skipped.append((Skip.DATA, file.name))
            return
        known = next((known for known in self._formats if known.recognises(file)), None)
        is_zip = not known and not file.bundle.project and unrecognised.is_plain_zip(file)
        if budget and (known or is_zip or unrecognised.is_named_like_export(file.name)):
            budget.add_reading(file)
        if known:
            found.exports.append(RecognisedFile(file, known))
        elif is_zip:
            found.add(self._in_archive(file, budget, chosen))
        elif chosen and not file.size:
            raise UnreadableInput(Message("importing.empty_file"))
        else:
            unrecognised.check_not_damaged_export(file)
            if not self._options.chats_only:
                _classify_unrecognised(file, found, chosen)

    def _in_archive(self, file: InputFile, outer: ArchiveTotals | None, chosen: bool) -> _Found:
        budget = outer or ArchiveTotals(file.size)
        with ExitStack() as opened:
            bundle = archives.open_archive(file, self._scratch, opened, self._cancel)
            budget.add_listing(bundle)
            self._drop.members[bundle.location] = [member.name for member in bundle.files.values()]
            found = self._in_bundle(bundle, budget)
            if outer is None:
                _leave_out_side_files(found, packed_together=True)
                for reading in found.documents:
                    budget.add_reading(reading.file)
                if self._options.chats_only and not found.has_export():
                    return _Found()
            holds_media = chosen or any(ATTACHED_NAME.fullmatch(member.name) for member in bundle.files.values())
            if found.exports or found.documents or holds_media:
                self._closer.enter_context(opened.pop_all())
                self._drop.bundles.append(bundle)
            if outer is None and not (found.exports or found.documents):
                for member in bundle.files.values():
                    budget.add_reading(member)  # Being over a limit says more than holding no chats.
        return found


def _classify_unrecognised(file: InputFile, found: _Found, chosen: bool) -> None:
    kind = unrecognised.classify(file, chosen=chosen)
    if not isinstance(kind, Skip):
        found.documents.append(RecognisedFile(file, kind))
    elif kind is Skip.DATA and unrecognised.belongs_to_export(file.name):
        found.skipped.append((Skip.SIDE_FILE, file.name))
    else:
        if kind is Skip.DATA and not (chosen or file.bundle.project) and unsupported.looks_like_chats(file):
            found.unknown_chats.append(Failure(file.name, Message("importing.unknown_chats")))
        found.skipped.append((kind, str(file.path) if file.bundle.project else file.name))


def _leave_out_side_files(found: _Found, *, packed_together: bool = False) -> None:
    """Skip documents that belong to an export: all that are zipped with it, and in a folder, those named so."""
    unknown, found.unknown_chats = found.unknown_chats, []
    if not found.has_export():
        if unknown:
            _refuse_unknown_export(found, unknown)
        return
    documents, found.documents = found.documents, []
    for reading in documents:
        file = reading.file
        archive = file.bundle.name if file.bundle.parent else ""
        skip = unrecognised.belongs_to_export(file.name) or unrecognised.belongs_to_export(archive)
        if skip or packed_together:
            found.skipped.append((skip or Skip.ATTACHED, file.name))
        else:
            found.documents.append(reading)


def _mempalace(files: mempalace_files.MemPalaceFiles) -> _Found:
    def reading(path: Path, known: ExportFormat) -> RecognisedFile:
        [file] = archives.bundle_on_disk(path).files.values()
        return RecognisedFile(file, known)

    found = _Found([reading(file, mempalace.Drawers(files.collection)) for file in files.databases])
    if files.identity:
        found.exports.append(reading(files.identity, mempalace.Identity()))
    links = mempalace.LinkFiles(files)
    found.exports += [reading(file, links) for file in [*files.knowledge_graphs, *files.tunnels]]
    if files.home:
        found.notices.append(Notice(Message("importing.only_mempalace", folder=files.home.name)))
    return found


def _refuse_unknown_export(found: _Found, failures: list[Failure]) -> None:
    """Fail once for each reason, and leave out the pages that only describe the export."""
    named = list({failure.reason: failure for failure in failures}.values())
    about = [reading for reading in found.documents if unrecognised.describes_export(reading.file.name)]
    found.failures += named
    found.documents = [reading for reading in found.documents if reading not in about]
    found.skipped += [(Skip.SIDE_FILE, reading.file.name) for reading in about]
    for failure in named:
        found.skipped.remove((Skip.DATA, failure.source))
