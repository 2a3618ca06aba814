"""Word (.docx): the body with its tables and text boxes, then notes, comments, headers and footers.

The XML is read directly: mammoth drops headers, footers and equations, and python-docx drops equations.
"""

import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO
from xml.parsers import expat

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Part
from palazzo.importing.formats.documents.rooms import document_room, seekable
from palazzo.importing.readers import archives, limits
from palazzo.importing.readers.input_files import InputFile, check_record_size

_PART = re.compile(r"word/(document|footnotes|endnotes|comments|header|footer)\d*\.xml")
_ORDER = ("document", "footnotes", "endnotes", "comments", "header", "footer")
_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011"}
# A second copy for older programs, text that was moved or deleted, and the tab stops of a paragraph.
_UNSHOWN = {"Fallback", "moveFrom", "del", "pPr"}


def recognises(file: InputFile) -> bool:
    return file.path.suffix.lower() in (".docx", ".docm", ".dotx") and not file.name.startswith("~$")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    if file.magic.startswith(_OLD_OR_ENCRYPTED):
        raise UnreadableInput(Message("documents.locked_word"))
    try:
        with seekable(file) as stream, zipfile.ZipFile(stream) as archive:
            sections = dict(_sections(archive, file.size))
    except (
        *(zipfile.BadZipFile, zlib.error, struct.error, expat.ExpatError),
        *(EOFError, LookupError, OSError, OverflowError, RuntimeError, ValueError),
    ) as error:
        raise UnreadableInput(Message("documents.damaged_word")) from error
    yield document_room(file, sections)


def _sections(archive: zipfile.ZipFile, packed: int) -> Iterator[tuple[str, Part]]:
    parts = [(match[1], member) for member in archive.infolist() if (match := _PART.fullmatch(member.filename))]
    if all(kind != "document" for kind, _ in parts):
        raise UnreadableInput(Message("documents.damaged_word"))
    unpacked = sum(member.file_size for _, member in parts)
    limits.check_ratio(unpacked, packed)
    check_record_size(unpacked)
    for kind, member in sorted(parts, key=lambda part: _ORDER.index(part[0])):
        with archives.open_member(archive, member) as xml:
            label = None if kind == "document" else kind.capitalize()
            yield member.filename, Part(_TextReader().read(xml), label=label)


class _TextReader:
    """Collects the text that Word would show for one XML part."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._unshown = 0
        self._in_text = False

    def read(self, xml: IO[bytes]) -> str:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._data
        parser.ParseFile(xml)
        return "".join(self._pieces).removesuffix("\n")

    def _refuse_entities(self, *_: object) -> None:
        raise UnreadableInput(Message("documents.damaged_word"))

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
