"""Listing what was dropped. Archives are read in place and never unpacked by their own path names."""

import os
import struct
import tempfile
import zipfile
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from palazzo.errors import OverLimit, UnreadableInput
from palazzo.importing import limits
from palazzo.importing.entries import Bundle, Entry

_UTF8_NAMES = 0x800
_JUNK = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}


def bundle_on_disk(path: Path) -> Bundle:
    bundle = Bundle(path.name or str(path))
    try:
        if path.is_dir():
            _add_folder(bundle, path)
        elif path.is_file():
            bundle.add(PurePosixPath(path.name), path.stat().st_size, partial(_open, path), path)
        else:
            raise UnreadableInput("There is no such file or folder.", "Check its name and place, then retry.")
    except OSError as error:
        raise UnreadableInput(f"{error.filename} cannot be read: {error.strerror}.", "Check it, then retry.") from error
    return bundle


def is_archive(entry: Entry) -> bool:
    return entry.magic.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def open_archive(entry: Entry, scratch: Path, closer: ExitStack) -> Bundle:
    """List an archive. It stays open until `closer` closes."""
    bundle = Bundle(entry.name, parent=entry.bundle)
    if _depth(bundle) > limits.MAX_ARCHIVE_DEPTH:
        remedy = "Unpack the outer ones yourself, then import the folder."
        raise OverLimit(f"Archives are nested more than {limits.MAX_ARCHIVE_DEPTH} deep.", remedy)
    try:
        archive = closer.enter_context(zipfile.ZipFile(entry.on_disk or _spooled(entry, scratch, closer)))
    except (zipfile.BadZipFile, NotImplementedError, ValueError, struct.error) as error:
        raise UnreadableInput("This zip is damaged or cut off, perhaps by an unfinished download.") from error
    except OSError as error:
        raise UnreadableInput(f"This zip cannot be opened: {error.strerror}.") from error
    members = [member for member in archive.infolist() if not member.filename.endswith("/")]
    _check_limits(members, entry.size)
    for member in sorted(members, key=lambda member: member.filename):
        path = PurePosixPath(_member_name(member).replace("\\", "/").lstrip("/"))
        if not _is_junk(path):
            bundle.add(path, member.file_size, partial(archive.open, member))
    return bundle


def _add_folder(bundle: Bundle, root: Path) -> None:
    def refuse(error: OSError) -> None:
        raise error

    for folder, subfolders, names in os.walk(root, onerror=refuse):
        subfolders.sort()
        for name in sorted(names):
            file = Path(folder, name)
            path = PurePosixPath(file.relative_to(root).as_posix())
            if file.is_file() and not _is_junk(path):
                bundle.add(path, file.stat().st_size, partial(_open, file), file)
        _check_count(len(bundle.entries))


def _open(file: Path) -> IO[bytes]:
    return file.open("rb")


def _is_junk(path: PurePosixPath) -> bool:
    return path.name.startswith("._") or not _JUNK.isdisjoint(path.parts)


def _depth(bundle: Bundle) -> int:
    return 0 if bundle.parent is None else 1 + _depth(bundle.parent)


def _spooled(entry: Entry, scratch: Path, closer: ExitStack) -> IO[bytes]:
    """An inner archive must be seekable, so it is copied to a file with no name that vanishes when closed."""
    copy = closer.enter_context(tempfile.TemporaryFile(dir=scratch))  # noqa: SIM115
    copy.writelines(entry.blocks())
    return copy


def _member_name(member: zipfile.ZipInfo) -> str:
    if not member.flag_bits & _UTF8_NAMES:
        # Several services write UTF-8 names without the flag that says so.
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode("utf-8")
    return member.filename


def _check_count(files: int) -> None:
    if files > limits.MAX_FILES:
        raise OverLimit(f"It holds more than {limits.MAX_FILES:,} files.")


def _check_limits(members: list[zipfile.ZipInfo], packed: int) -> None:
    """Declared sizes are enough, because `zipfile` never reads past them."""
    _check_count(len(members))
    unpacked = sum(member.file_size for member in members)
    if unpacked > limits.MAX_UNPACKED_BYTES:
        raise OverLimit(f"Unpacked, it is over the limit of {limits.MAX_UNPACKED_BYTES // 2**30} GB.")
    for size, compressed in [(unpacked, packed), *((member.file_size, member.compress_size) for member in members)]:
        if size > max(limits.RATIO_APPLIES_FROM_BYTES, compressed * limits.MAX_COMPRESSION_RATIO):
            raise OverLimit(f"It unpacks to more than {limits.MAX_COMPRESSION_RATIO} times its size.")
