"""The files in what was dropped, on disk or inside archives, read in place and as streams."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.importing.readers import limits, text_files
from palazzo.importing.readers.json_outline import ENOUGH_KEYS, Outline
from palazzo.importing.readers.skips import Skip
from palazzo.importing.receipt import Failure

BLOCK_BYTES = 2**20
HEAD_BYTES = 2**16
LONGEST_HEAD_CHARACTERS = 2**24
UNOPENABLE = (
    "It has a password, or a compression that Palazzo cannot open.",
    "Unpack it yourself, then import the folder.",
)


@dataclass(eq=False)
class Bundle:
    """Files that came together: one dropped file, one folder or one archive."""

    name: str
    entries: dict[PurePosixPath, "InputFile"] = field(default_factory=dict)
    parent: "Bundle | None" = None
    location: str = ""  # An archive's own `Entry.location`.
    project: bool = False
    skipped: list[tuple[Skip, str]] = field(default_factory=list)
    unreadable: list[Failure] = field(default_factory=list)

    def add(
        self, path: PurePosixPath, size: int, opener: Callable[[], IO[bytes]], on_disk: Path | None = None
    ) -> "InputFile":
        # An archive may hold two files of one name.
        key = path if path not in self.entries else path / str(len(self.entries))
        self.entries[key] = InputFile(self, path, size, opener, on_disk)
        return self.entries[key]

    def add_file(self, path: PurePosixPath, file: Path) -> None:
        self.add(path, file.stat().st_size, partial(_open, file), file)


@dataclass(eq=False)
class InputFile:
    bundle: Bundle
    path: PurePosixPath  # Within the bundle. It is a name only, and is never opened or created.
    size: int
    opener: Callable[[], IO[bytes]]
    on_disk: Path | None = None
    bytes_read: int = 0
    guessed_encoding: str | None = None
    packed: int | None = None  # Its size in an archive.

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def location(self) -> str:
        """The full path, through any archives."""
        return str(self.on_disk.resolve()) if self.on_disk else f"{self.bundle.location}/{self.path}"

    def blocks(self, size: int = BLOCK_BYTES) -> Iterator[bytes]:
        self.bytes_read = 0
        try:
            with self.opener() as stream:
                while block := stream.read(size):
                    self.bytes_read += len(block)
                    yield block
        except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeDecodeError) as error:
            raise UnreadableInput("The archive is damaged here.") from error
        except RuntimeError as error:
            raise UnreadableInput(*UNOPENABLE) from error
        except (OSError, ValueError, OverflowError) as error:
            cause = getattr(error, "strerror", None) or error
            raise UnreadableInput(f"It cannot be read: {cause}.", "Check the file, then retry.") from error

    def chunks(self, size: int = BLOCK_BYTES) -> Iterator[str]:
        return text_files.decoded(self.blocks(size), lambda guess: setattr(self, "guessed_encoding", guess))

    def lines(self) -> Iterator[str]:
        """Lines with their ends. Only a line feed ends one, and the last may lack it."""
        pending: list[str] = []
        for chunk in self.chunks():
            *whole, rest = chunk.split("\n")
            if whole:
                whole[0] = "".join([*pending, whole[0]])
                pending.clear()
                yield from (line + "\n" for line in whole)
            pending.append(rest)
            check_record_size(sum(map(len, pending)))
        if last := "".join(pending):
            yield last

    def text(self) -> str:
        check_record_size(self.size)
        return "".join(self.chunks())

    @cached_property
    def magic(self) -> bytes:
        """The first bytes."""
        with closing(self.blocks(1024)) as blocks:  # type: ignore[type-var]
            return next(blocks, b"")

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
        """Keeps memory flat over many files."""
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


def _open(file: Path) -> IO[bytes]:
    return file.open("rb")


def check_record_size(characters: int) -> None:
    if characters > limits.MAX_RECORD_CHARACTERS:
        raise OverLimit(f"One record in it is over the limit of {limits.MAX_RECORD_CHARACTERS // 2**20} MB.")
