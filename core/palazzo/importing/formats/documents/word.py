"""Word (.docx): the body with its tables and text boxes, then notes, comments, headers, footers, diagrams and links.

The XML is read directly: mammoth drops headers, footers and equations, and python-docx drops equations.
"""

import io
import posixpath
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from xml.parsers import expat

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Part
from palazzo.importing.formats.documents import web_page, word_text
from palazzo.importing.formats.documents.rooms import document_room, seekable
from palazzo.importing.readers import archives, limits
from palazzo.importing.readers.input_files import Bundle, InputFile, check_record_size

SUFFIXES = (".docx", ".docm", ".dotx")

_PART = re.compile(r"word/(document|footnotes|endnotes|comments|header|footer|diagram(?=s/data))(?:s/data)?\d*\.xml")
_ORDER = ("document", "footnotes", "endnotes", "comments", "header", "footer", "diagram")
_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"


@dataclass(slots=True)
class _Reading:
    """What a document and those embedded in it have in common."""

    packed: int
    unpacked: int = 0
    links: dict[str, None] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def count(self, member: zipfile.ZipInfo) -> None:
        self.unpacked += member.file_size
        limits.check_ratio(self.unpacked, self.packed)
        check_record_size(self.unpacked)


def recognises(file: InputFile) -> bool:
    return file.path.suffix.lower() in SUFFIXES and not file.name.startswith("~$")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    if file.magic.startswith(_OLD_OR_ENCRYPTED):
        raise UnreadableInput(Message("documents.locked_word"))
    reading = _Reading(file.size)
    try:
        with seekable(file) as stream, zipfile.ZipFile(stream) as archive:
            sections = dict(_sections(archive, reading, 0))
    except (
        *(zipfile.BadZipFile, zlib.error, struct.error, expat.ExpatError),
        *(EOFError, LookupError, OSError, OverflowError, RuntimeError, ValueError),
    ) as error:
        raise UnreadableInput(Message("documents.damaged_word")) from error
    room = document_room(file, sections | {"links": Part("\n".join(reading.links), "context", "Links")})
    room.problems += reading.problems
    yield room


def _sections(archive: zipfile.ZipFile, reading: _Reading, depth: int) -> Iterator[tuple[str, Part]]:
    parts = [(match[1], member) for member in archive.infolist() if (match := _PART.fullmatch(member.filename))]
    if all(kind != "document" for kind, _ in parts):
        raise UnreadableInput(Message("documents.damaged_word"))
    for _, member in parts:
        reading.count(member)
    for kind, member in sorted(parts, key=lambda part: _ORDER.index(part[0])):
        targets = _relationships(archive, member.filename, reading)
        reader = word_text.TextReader(partial(_embedded_text, archive, targets, reading, depth))
        with archives.open_member(archive, member) as xml:
            yield member.filename, Part(reader.read(xml), label=None if kind == "document" else kind.capitalize())
        reading.links.update(dict.fromkeys(reader.links))


def _relationships(archive: zipfile.ZipFile, part: str, reading: _Reading) -> dict[str, str]:
    """The files that a part refers to, by id. Its links are added to `reading`."""
    folder, name = posixpath.split(part)
    targets: dict[str, str] = {}

    def take(_: str, attributes: dict[str, str]) -> None:
        target = attributes.get("Target", "")
        if attributes.get("Type", "").endswith("/hyperlink"):
            reading.links[target] = None
        targets[attributes.get("Id", "")] = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")

    if member := archive.NameToInfo.get(f"{folder}/_rels/{name}.rels"):
        reading.count(member)
        parser = word_text.parser()
        parser.StartElementHandler = take
        with archives.open_member(archive, member) as xml:
            parser.ParseFile(xml)
    return targets


def _embedded_text(archive: zipfile.ZipFile, targets: dict[str, str], reading: _Reading, depth: int, key: str) -> str:
    """The text of a page, a text file or another document that Word shows as part of the body."""
    name = PurePosixPath(targets.get(key, key))
    if member := archive.NameToInfo.get(str(name)):
        reading.count(member)
        file = Bundle("").add(name, member.file_size, partial(archives.open_member, archive, member))
        if archives.is_archive(file) and depth < limits.MAX_ARCHIVE_DEPTH:
            with zipfile.ZipFile(io.BytesIO(b"".join(file.blocks()))) as inner:
                return "\n".join(part.text for _, part in _sections(inner, reading, depth + 1))
        if file.head and not file.head.startswith("{\\rtf"):
            text = _page_in_archive(file) if name.suffix.lower() in (".mht", ".mhtml") else file.text()
            if name.suffix.lower() == ".txt" or not text.lstrip().startswith("<"):
                return text
            text, links = web_page.text_and_links(text)
            reading.links.update(dict.fromkeys(links))
            return text
    reading.problems.append(Message("documents.embedded_unread", name=name.name))
    return ""


def _page_in_archive(file: InputFile) -> str:
    import email.policy

    body = email.message_from_bytes(b"".join(file.blocks()), policy=email.policy.default).get_body(("html", "plain"))
    return str(body.get_content()) if body else ""
