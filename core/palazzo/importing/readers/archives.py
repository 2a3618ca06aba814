"""Listing what was dropped. Archives are read in place and never unpacked by their own path names."""

import struct
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from threading import Event
from typing import IO

from palazzo.base import disk
from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.messages import Message, os_reason
from palazzo.importing.readers import folder_walk, limits, truncated_zip
from palazzo.importing.readers.input_files import Bundle, InputFile
from palazzo.importing.receipt import Failure


@dataclass(slots=True)
class ArchiveTotals:
    """Checks the totals of an archive on disk, with every archive inside it, against the limits."""

    packed: int
    files: int = 0
    declared: int = 0
    to_read: int = 0

    def add_listing(self, bundle: Bundle) -> None:
        self.files += len(bundle.files)
        self.declared += sum(file.size for file in bundle.files.values())
        limits.check_file_count(self.files)
        limits.check_unpacked_size(self.declared)

    def add_reading(self, file: InputFile) -> None:
        """Count a file that will be unpacked. Media never are, so they do not count towards the ratio."""
        self.to_read += file.size
        limits.check_ratio(file.size, file.size if file.packed is None else file.packed)
        limits.check_ratio(self.to_read, self.packed)


def bundle_on_disk(path: Path, *, project: bool = False, cancel: Event | None = None) -> Bundle:
    bundle = Bundle(path.name or str(path), project=project)
    try:
        if path.is_dir():
            folder_walk.add_folder(bundle, path, cancel or Event())
        elif not path.is_file():
            if path.exists():
                raise UnreadableInput(Message("reading.not_a_file"))
            raise UnreadableInput(Message("reading.no_such_file"))
        elif folder_walk.is_palace_file(path):
            raise UnreadableInput(Message("reading.palace_database"))
        else:
            bundle.add_file(PurePosixPath(path.name), path)
            bundle.is_lone_file = True
    except OSError as error:
        raise UnreadableInput(Message("reading.unreadable_path", reason=os_reason(error))) from error
    return bundle


def is_archive(file: InputFile) -> bool:
    return file.magic.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def open_archive(file: InputFile, scratch: Path, closer: ExitStack, cancel: Event | None = None) -> Bundle:
    """List an archive, or what is left of a cut-off one. It stays open until `closer` closes."""
    bundle = Bundle(file.name, parent=file.bundle, location=file.location, drop=file.bundle.drop)
    if _depth(bundle) > limits.MAX_ARCHIVE_DEPTH:
        raise OverLimit(Message("reading.archives_too_deep", limit=limits.MAX_ARCHIVE_DEPTH))
    cancel = cancel or Event()
    try:
        stream = closer.enter_context(file.opener() if file.on_disk else disk.nameless_file(scratch))
        if not file.on_disk:
            _copy(file, stream, cancel)
        archive = _open_whole(stream)
        if archive is None:
            bundle.unreadable.append(Failure(file.name, UnreadableInput(Message("reading.cut_zip")).message))
        members = _members(closer.enter_context(archive)) if archive else truncated_zip.members(stream, cancel)
        for member, opener in members:
            path = PurePosixPath(_member_name(member).replace("\\", "/").lstrip("/"))
            if not (member.filename.endswith(("/", "\\")) or folder_walk.is_junk(path)):
                bundle.add(path, member.file_size, opener).packed = member.compress_size
    except OSError as error:
        raise UnreadableInput(Message("reading.unreadable_zip", reason=os_reason(error))) from error
    return bundle


def _copy(file: InputFile, copy: IO[bytes], cancel: Event) -> None:
    """Copy an inner archive to a temporary file, because a zip must be seekable."""
    for block in file.blocks():
        if cancel.is_set():
            return
        copy.write(block)


def _open_whole(stream: IO[bytes]) -> zipfile.ZipFile | None:
    try:
        archive = zipfile.ZipFile(stream)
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
        raise UnreadableInput(Message("reading.locked_member"))
    return archive.open(member)


def _depth(bundle: Bundle) -> int:
    return 0 if bundle.parent is None else 1 + _depth(bundle.parent)


def _member_name(member: zipfile.ZipInfo) -> str:
    if not member.flag_bits & truncated_zip.UTF8_NAMES:
        # Several services write UTF-8 names without the flag that says so.
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode("utf-8")
    return member.filename
