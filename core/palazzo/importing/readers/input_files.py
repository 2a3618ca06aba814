"""The files in what was dropped, on disk or inside archives, read in place and as streams."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, cast

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.folders import real_path
from palazzo.base.messages import Message, os_reason
from palazzo.importing.readers import limits, record_size, text_files
from palazzo.importing.readers.json_outline import ENOUGH_KEYS, Outline
from palazzo.importing.readers.skips import Skip
from palazzo.importing.receipt import Failure

BLOCK_BYTES = 2**20
HEAD_BYTES = text_files.HEAD_BYTES
LONGEST_HEAD_CHARACTERS = 2**24


@dataclass(eq=False)
class Drop:
    """All that was dropped at once. An export may come in several zips, with its pictures in another than its chats."""

    bundles: list["Bundle"] = field(default_factory=list)
    attached: set["InputFile"] = field(default_factory=set)  # Those that a message has claimed.
    members: dict[str, list[str]] = field(default_factory=dict)  # The names in each archive, by its location.


@dataclass(eq=False)
class Bundle:
    """Files that came together: one dropped file, one folder or one archive."""

    name: str
    files: dict[PurePosixPath, "InputFile"] = field(default_factory=dict)
    parent: "Bundle | None" = None
    location: str = ""  # An archive's own `InputFile.location`.
    project: bool = False
    skipped: list[tuple[Skip, str]] = field(default_factory=list)
    unreadable: list[Failure] = field(default_factory=list)
    drop: Drop = field(default_factory=Drop)
    is_lone_file: bool = False

    def add(
        self, path: PurePosixPath, size: int, opener: Callable[[], IO[bytes]], on_disk: Path | None = None
    ) -> "InputFile":
        # An archive may hold two files of one name.
        key = path if path not in self.files else path / str(len(self.files))
        self.files[key] = InputFile(self, path, size, opener, on_disk)
        return self.files[key]

    def add_file(self, path: PurePosixPath, file: Path) -> None:
        self.add(path, file.stat().st_size, lambda: file.open("rb"), file)


@dataclass(eq=False)
class InputFile:
    """One file to import, on disk or inside an archive."""

    bundle: Bundle
    path: PurePosixPath  # Within the bundle. It is a name only, and is never opened or created.
    size: int
    opener: Callable[[], IO[bytes]]
    on_disk: Path | None = None
    bytes_read: int = 0
    guessed_encoding: str | None = None  # Set once its text has been read.
    packed: int | None = None  # Its size in an archive.
    is_inline: bool = False  # It is written out inside a transcript.

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def location(self) -> str:
        """The full path, through any archives."""
        return str(real_path(self.on_disk)) if self.on_disk else f"{self.bundle.location}/{self.path}"

    def blocks(self, size: int = BLOCK_BYTES) -> Iterator[bytes]:
        self.bytes_read = 0
        try:
            with self.opener() as stream:
                while block := stream.read(size):
                    self.bytes_read += len(block)
                    yield block
        except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeDecodeError) as error:
            raise UnreadableInput(Message("reading.damaged_member")) from error
        except RuntimeError as error:
            raise UnreadableInput(Message("reading.locked_member")) from error
        except (OSError, ValueError, OverflowError) as error:
            reason = os_reason(error) if isinstance(error, OSError) else error
            raise UnreadableInput(Message("reading.unreadable_file", reason=reason)) from error

    def chunks(self, size: int = BLOCK_BYTES) -> Iterator[str]:
        """The text, in pieces of about `size` bytes."""
        yield from text_files.decode(self.blocks(size), self._encoding)

    def lines(self) -> Iterator[str]:
        """Lines with their ends. Only a line feed ends one, and the last may lack it."""
        pending: list[str] = []
        passed, measured_at = 0, -1
        for chunk in self.chunks():
            *whole, rest = chunk.split("\n")
            if whole:
                whole[0] = "".join([*pending, whole[0]])
                pending.clear()
                yield from (line + "\n" for line in whole)
            pending.append(rest)
            passed, held = passed + len(chunk), sum(map(len, pending))
            if held > limits.MEASURED_RECORD_CHARACTERS and measured_at != passed - held:
                measured_at = passed - held
                if record_size.is_too_long(self, measured_at, lambda piece: "\n" in piece):
                    raise OverLimit(record_size.refusal())
        if last := "".join(pending):
            yield last

    def text(self) -> str:
        check_record_size(self.size)
        return "".join(self.chunks())

    @cached_property
    def magic(self) -> bytes:
        """The first bytes."""
        return next(self.blocks(1024), b"")

    @cached_property
    def _encoding(self) -> str:
        encoding, is_guess = text_files.detect_encoding(next(self.blocks(HEAD_BYTES), b""))
        self.guessed_encoding = encoding if is_guess else None
        return encoding

    @cached_property
    def head(self) -> str:
        """The first text, or nothing if the file is binary."""
        return self._first_text(1)

    @cached_property
    def outline(self) -> Outline:
        outline = Outline(self.head)
        if 0 < outline.keys_seen < ENOUGH_KEYS and self.size > HEAD_BYTES:
            # A long first message has pushed the telling keys out of the head.
            return Outline(self._first_text(LONGEST_HEAD_CHARACTERS))
        return outline

    def forget_head(self) -> None:
        """Drop the cached start of the file, to keep memory flat over many files."""
        for cached in ("magic", "head", "outline"):
            self.__dict__.pop(cached, None)

    def _first_text(self, at_least: int) -> str:
        if text_files.is_binary(self.magic):
            return ""
        chunks: list[str] = []
        # Damage is reported when the file is read. What comes before it is enough to tell the format.
        with suppress(UnreadableInput):
            for chunk in self.chunks(HEAD_BYTES):
                chunks.append(chunk)
                if len(chunks) * HEAD_BYTES >= at_least:
                    break
        return "".join(chunks)


def check_record_size(characters: int) -> None:
    if characters > limits.MAX_RECORD_CHARACTERS:
        raise OverLimit(record_size.refusal())


def stream_of(pieces: Iterator[bytes]) -> IO[bytes]:
    """A stream that gives all that came before a cut or damage, and only then raises."""
    return cast(IO[bytes], _PieceStream(pieces))


class _PieceStream(io.RawIOBase):
    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces
        self._ready = bytearray()
        self._failure: Exception | None = None

    def read(self, size: int = BLOCK_BYTES) -> bytes:
        try:
            while len(self._ready) < size and (piece := next(self._pieces, None)) is not None:
                self._ready += piece
        except (EOFError, UnreadableInput) as error:
            self._failure = error
        if self._failure and not self._ready:
            raise self._failure
        block = bytes(self._ready[:size])
        del self._ready[:size]
        return block
