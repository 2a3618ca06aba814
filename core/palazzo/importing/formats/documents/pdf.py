"""PDF documents, as one drawer a page.

It uses pypdf, because pypdfium2 puts a control character in place of a hyphen and line break.
"""

import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Notice, Part
from palazzo.importing.formats.documents import pdf_pages
from palazzo.importing.formats.documents.rooms import document_room, seekable
from palazzo.importing.readers import limits
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.skips import listed

if TYPE_CHECKING:
    from pypdf import PdfReader


def recognises(file: InputFile) -> bool:
    return file.magic.lstrip().startswith(b"%PDF-") or file.path.suffix.lower() == ".pdf"


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    from pypdf import PasswordType, PdfReader

    # Its warnings quote the document, and would reach the log and the terminal.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with seekable(file) as stream:
            reader = PdfReader(stream)
            if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
                raise UnreadableInput(Message("documents.locked_pdf"))
            if len(reader.pages) > limits.MAX_PDF_PAGES:
                raise OverLimit(Message("documents.too_many_pages", limit=limits.MAX_PDF_PAGES))
            links: dict[str, None] = {}
            pages = dict(_pages(reader, links))
    except UnreadableInput:
        raise
    except Exception as error:  # pypdf meets damage with errors of every type.
        raise UnreadableInput(Message("documents.damaged_pdf")) from error

    texts = {name: Part(text, label=f"Page {name}") for name, text in pages.items() if text and not text.isspace()}
    damaged = [name for name, text in pages.items() if text is None]
    if not texts:
        raise UnreadableInput(Message("documents.damaged_pdf" if damaged or not pages else "documents.scanned_pdf"))
    room = document_room(file, texts | {"links": Part("\n".join(links), "context", "Links")})
    if damaged:
        room.problems.append(Message("documents.damaged_pages", pages=listed(damaged)))
    yield room
    if blank := [name for name, text in pages.items() if text is not None and name not in texts]:
        yield Notice(Message("documents.blank_pages", name=file.name, pages=listed(blank)))


def _pages(reader: "PdfReader", links: dict[str, None]) -> Iterator[tuple[str, str | None]]:
    """Each page's number and text, or None for a damaged one. Their links are added to `links`."""
    characters = 0
    for index in range(len(reader.pages)):
        text = None
        with suppress(Exception):  # pypdf meets damage with errors of every type.
            text = pdf_pages.text_of(reader.pages[index])
            typed, addresses = pdf_pages.annotations_of(reader.pages[index])
            text = "\n".join([text, *typed])
            links.update(dict.fromkeys(addresses))
        characters += len(text or "")
        limits.check_message_size(characters)
        yield str(index + 1), text
