"""Word (.docx): the body with its tables and text boxes, then notes, comments, headers and footers."""

import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO
from xml.parsers import expat

from palazzo.base.errors import UnreadableInput
from palazzo.importing.conversation import Finding, ImportOptions, Part
from palazzo.importing.formats.documents.rooms import document_room, seekable
from palazzo.importing.readers import archives, limits
from palazzo.importing.readers.entries import InputFile, check_record_size

_PART = re.compile(r"word/(document|footnotes|endnotes|comments|header|footer)\d*\.xml")
_ORDER = ("document", "footnotes", "endnotes", "comments", "header", "footer")
_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011"}
# A second copy for older programs, text that was moved or deleted, and the tab stops of a paragraph.
_UNSHOWN = {"Fallback", "moveFrom", "del", "pPr"}
_DAMAGED = "This Word file is damaged or cut off."


def recognises(entry: InputFile) -> bool:
    return entry.path.suffix.lower() in (".docx", ".docm", ".dotx") and not entry.name.startswith("~$")


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    if entry.magic.startswith(_OLD_OR_ENCRYPTED):
        cause = "This Word file has a password, or is in Word's older format."
        raise UnreadableInput(cause, "Save a copy as .docx without a password, then import that.")
    try:
        with seekable(entry) as file, zipfile.ZipFile(file) as archive:
            sections = dict(_sections(archive, entry.size))
    except (
        *(zipfile.BadZipFile, zlib.error, struct.error, expat.ExpatError),
        *(EOFError, LookupError, OSError, OverflowError, RuntimeError, ValueError),
    ) as error:
        raise UnreadableInput(_DAMAGED) from error
    yield document_room(entry, sections)


def _sections(archive: zipfile.ZipFile, packed: int) -> Iterator[tuple[str, Part]]:
    parts = [(match[1], member) for member in archive.infolist() if (match := _PART.fullmatch(member.filename))]
    if all(kind != "document" for kind, _ in parts):
        raise UnreadableInput(_DAMAGED)
    unpacked = sum(member.file_size for _, member in parts)
    limits.check_ratio(unpacked, packed)
    check_record_size(unpacked)
    for kind, member in sorted(parts, key=lambda part: _ORDER.index(part[0])):
        with archives.open_member(archive, member) as xml:
            yield member.filename, Part(_Text().of(xml), label=None if kind == "document" else kind.capitalize())


class _Text:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._unshown = 0
        self._in_text = False

    def of(self, xml: IO[bytes]) -> str:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._data
        while block := xml.read(2**20):
            parser.Parse(block)
        parser.Parse(b"", True)
        return "".join(self._pieces).removesuffix("\n")

    def _refuse_entities(self, *_: object) -> None:
        raise UnreadableInput(_DAMAGED)

    def _start(self, tag: str, _: object) -> None:
        name = tag.rpartition(":")[2]
        self._unshown += name in _UNSHOWN
        self._in_text = name == "t"
        if name in _CHARACTERS and not self._unshown:
            self._pieces.append(_CHARACTERS[name])

    def _end(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        self._in_text = False
        if self._unshown:
            self._unshown -= name in _UNSHOWN
        elif name == "p":
            self._pieces.append("\n")
        elif name in ("tc", "tr") and self._pieces and self._pieces[-1] in ("\n", "\t"):
            self._pieces[-1] = "\t" if name == "tc" else "\n"

    def _data(self, text: str) -> None:
        if self._in_text and not self._unshown:
            self._pieces.append(text)
