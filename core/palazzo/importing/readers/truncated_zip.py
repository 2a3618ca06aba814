"""Reading a zip that has lost its directory, which comes last, by walking its members from the front.

stream-unzip only reads forward, and an import opens members several times and in any order.
"""

import struct
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from threading import Event
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipInfo

from palazzo.importing.readers import limits
from palazzo.importing.readers.input_files import stream_of

Member = tuple[ZipInfo, Callable[[], IO[bytes]]]

_HEADER = struct.Struct("<4s2xHH4xIIIHH")
_MEMBER_MARK, _TRAILER_MARK = b"PK\x03\x04", b"PK\x07\x08"
_ENCRYPTED, _SIZES_FOLLOW, UTF8_NAMES = 0x1, 0x8, 0x800
_SIZE_ELSEWHERE = 0xFFFFFFFF
_LONGEST_TRAILER = 24
_STEP_BYTES = 2**14


def members(file: IO[bytes], cancel: Event) -> Iterator[Member]:
    """The members up to the first that cannot be followed. One that is cut gives its start, then `EOFError`."""
    offset = unpacked = count = 0
    while not cancel.is_set() and len(header := _read(file, offset, _HEADER.size)) == _HEADER.size:
        mark, flags, method, crc, packed, size, name_length, extra_length = _HEADER.unpack(header)
        sized = not flags & _SIZES_FOLLOW and _SIZE_ELSEWHERE not in (packed, size)
        has_known_end = method == ZIP_DEFLATED or (method == ZIP_STORED and sized)
        if mark != _MEMBER_MARK or flags & _ENCRYPTED or not has_known_end:
            return
        member = ZipInfo(file.read(name_length).decode("utf-8" if flags & UTF8_NAMES else "cp437", "replace"))
        start = offset + _HEADER.size + name_length + extra_length
        if not sized:
            packed, size = _measure(file, start, unpacked)
        offset = start + packed
        if flags & _SIZES_FOLLOW:
            trailer = _read(file, offset, _LONGEST_TRAILER + len(_MEMBER_MARK))
            crc = int.from_bytes(trailer.removeprefix(_TRAILER_MARK)[:4], "little")
            offset += max(trailer.find(_MEMBER_MARK, 12), 0)
        member.flag_bits, member.compress_type, member.CRC = flags, method, crc
        member.compress_size, member.file_size = packed, size
        unpacked, count = unpacked + size, count + 1
        limits.check_file_count(count)
        yield member, partial(_open, file, start, member)


def _read(file: IO[bytes], offset: int, size: int) -> bytes:
    file.seek(offset)
    return file.read(size)


def _measure(file: IO[bytes], start: int, unpacked_before: int) -> tuple[int, int]:
    """The packed and unpacked size of a member that was written as a stream."""
    inflater, packed, size = zlib.decompressobj(-zlib.MAX_WBITS), 0, 0
    while not inflater.eof and (step := _read(file, start + packed, _STEP_BYTES)):
        try:
            size += len(inflater.decompress(step))
        except zlib.error:
            break
        packed += len(step) - len(inflater.unused_data)
        limits.check_ratio(unpacked_before + size, start + packed)
        limits.check_unpacked_size(unpacked_before + size)
    return packed, size


def _pieces(file: IO[bytes], start: int, member: ZipInfo) -> Iterator[bytes]:
    inflater, crc, size = zlib.decompressobj(-zlib.MAX_WBITS), 0, 0
    for done in range(0, member.compress_size, _STEP_BYTES):
        if not (step := _read(file, start + done, min(_STEP_BYTES, member.compress_size - done))):
            break
        piece = inflater.decompress(step) if member.compress_type == ZIP_DEFLATED else step
        crc, size = zlib.crc32(piece, crc), size + len(piece)
        if size > member.file_size or (inflater.eof and crc != member.CRC):
            raise BadZipFile
        yield piece
    if size < member.file_size or crc != member.CRC or (member.compress_type == ZIP_DEFLATED and not inflater.eof):
        raise EOFError


def _open(file: IO[bytes], start: int, member: ZipInfo) -> IO[bytes]:
    return stream_of(_pieces(file, start, member))
