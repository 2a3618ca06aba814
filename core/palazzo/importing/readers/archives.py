"""Listing what was dropped. Archives are read in place and never unpacked by their own path names."""

import struct
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from threading import Event
from typing import IO

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.importing.readers import folder_walk, limits, truncated_zip
from palazzo.importing.readers.entries import UNOPENABLE, Bundle, InputFile
from palazzo.importing.receipt import Failure

_UTF8_NAMES = 0x800
CUT_OFF = "This zip is damaged or cut off, perhaps by an unfinished download."


@dataclass(slots=True)
class Budget:
    """The totals of one archive on disk, with every archive inside it."""

    packed: int
    files: int = 0
    declared: int = 0
    to_read: int = 0

    def add_listing(self, bundle: Bundle) -> None:
        self.files += len(bundle.entries)
        self.declared += sum(entry.size for entry in bundle.entries.values())
        limits.check_file_count(self.files)
        limits.check_unpacked_size(self.declared)

    def add_reading(self, entry: InputFile) -> None:
        """Media are never unpacked, so the ratio counts only what is. Declared sizes are never read past."""
        self.to_read += entry.size
        limits.check_ratio(entry.size, entry.size if entry.packed is None else entry.packed)
        limits.check_ratio(self.to_read, self.packed)


def bundle_on_disk(path: Path, *, project: bool = False, cancel: Event | None = None) -> Bundle:
    bundle = Bundle(path.name or str(path), project=project)
    try:
        if path.is_dir():
            folder_walk.add_folder(bundle, path, cancel or Event())
        elif not path.is_file():
            raise UnreadableInput("There is no such file or folder.", "Check its name and place, then retry.")
        elif folder_walk.is_palace_file(path):
            raise UnreadableInput("This is a palace's own database.", "Export that palace, then import the export.")
        else:
            bundle.add_file(PurePosixPath(path.name), path)
    except OSError as error:
        raise UnreadableInput(f"It cannot be read: {error.strerror}.", "Check it, then retry.") from error
    return bundle


def is_archive(entry: InputFile) -> bool:
    return entry.magic.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def open_archive(entry: InputFile, scratch: Path, closer: ExitStack, cancel: Event | None = None) -> Bundle:
    """List an archive, or what is left of a cut-off one. It stays open until `closer` closes."""
    bundle = Bundle(entry.name, parent=entry.bundle, location=entry.location)
    if _depth(bundle) > limits.MAX_ARCHIVE_DEPTH:
        remedy = "Unpack the outer ones yourself, then import the folder."
        raise OverLimit(f"It is over the limit of {limits.MAX_ARCHIVE_DEPTH} archives inside each other.", remedy)
    cancel = cancel or Event()
    try:
        file = closer.enter_context(entry.opener() if entry.on_disk else tempfile.TemporaryFile(dir=scratch))  # noqa: SIM115
        if not entry.on_disk:
            _spool(entry, file, cancel)
        archive = _intact(file)
        if archive is None:
            bundle.unreadable.append(Failure(entry.name, str(UnreadableInput(CUT_OFF))))
        for member, opener in (
            _members(closer.enter_context(archive)) if archive else truncated_zip.members(file, cancel)
        ):
            path = PurePosixPath(_member_name(member).replace("\\", "/").lstrip("/"))
            if not (member.filename.endswith(("/", "\\")) or folder_walk.is_junk(path)):
                bundle.add(path, member.file_size, opener).packed = member.compress_size
    except OSError as error:
        raise UnreadableInput(f"This zip cannot be opened: {error.strerror}.") from error
    return bundle


def _spool(entry: InputFile, copy: IO[bytes], cancel: Event) -> None:
    """An inner archive must be seekable, so it is copied to a file with no name that vanishes when closed."""
    for block in entry.blocks():
        if cancel.is_set():
            return
        copy.write(block)


def _intact(file: IO[bytes]) -> zipfile.ZipFile | None:
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError, OverflowError, struct.error):
        return None
    # A zip that is cut just after a zip inside it ends in the inner one's directory.
    first = min((member.header_offset for member in archive.infolist()), default=archive.start_dir)
    return archive if first == 0 else None


def _members(archive: zipfile.ZipFile) -> Iterator[truncated_zip.Member]:
    limits.check_file_count(len(archive.infolist()))
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        yield member, partial(open_member, archive, member)


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # `zipfile` unpacks the other methods with no bound on memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableInput(*UNOPENABLE)
    return archive.open(member)


def _depth(bundle: Bundle) -> int:
    return 0 if bundle.parent is None else 1 + _depth(bundle.parent)


def _member_name(member: zipfile.ZipInfo) -> str:
    if not member.flag_bits & _UTF8_NAMES:
        # Several services write UTF-8 names without the flag that says so.
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode("utf-8")
    return member.filename
