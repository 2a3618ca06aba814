"""PDF: a drawer a page."""

import logging
from collections.abc import Iterator
from typing import TYPE_CHECKING

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Notice, Part
from palazzo.importing.formats.documents.rooms import document_room, seekable
from palazzo.importing.readers import limits
from palazzo.importing.readers.entries import InputFile
from palazzo.importing.readers.skips import listed

if TYPE_CHECKING:
    from pypdf import PdfReader

_RECOGNISE = "Run it through a program that recognises text (OCR), then import the result."


def recognises(entry: InputFile) -> bool:
    return entry.magic.lstrip().startswith(b"%PDF-") or entry.path.suffix.lower() == ".pdf"


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    from pypdf import PasswordType, PdfReader

    # Its warnings quote the document, and would reach the log and the terminal.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with seekable(entry) as file:
            reader = PdfReader(file)
            if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
                raise UnreadableInput("This PDF has a password.", "Save a copy without one, then import that.")
            if len(reader.pages) > limits.MAX_PDF_PAGES:
                raise OverLimit(f"It is over the limit of {limits.MAX_PDF_PAGES:,} pages.", "Split it, then retry.")
            pages = dict(_pages(reader))
    except UnreadableInput:
        raise
    except Exception as error:  # pypdf meets damage with errors of every type.
        raise UnreadableInput("This PDF is damaged or cut off.") from error

    texts = {name: Part(text, label=f"Page {name}") for name, text in pages.items() if text and not text.isspace()}
    damaged = [name for name, text in pages.items() if text is None]
    if not texts:
        if damaged or not pages:
            raise UnreadableInput("This PDF is damaged or cut off.")
        raise UnreadableInput("This PDF holds no text, only pictures, as a scan does.", _RECOGNISE)
    room = document_room(entry, texts)
    if damaged:
        room.problems.append(f"these pages are damaged: {listed(damaged)}. {Message('remedy.export_again')}")
    yield room
    if blank := [name for name, text in pages.items() if text is not None and name not in texts]:
        yield Notice(f"In {entry.name}, these pages are blank or only pictures, and gave no text: {listed(blank)}.")


def _pages(reader: "PdfReader") -> Iterator[tuple[str, str | None]]:
    """Each page's number and text, or None for a damaged one."""
    characters = 0
    for index in range(len(reader.pages)):
        try:
            text = reader.pages[index].extract_text()
        except Exception:  # noqa: BLE001 - pypdf meets damage with errors of every type
            text = None
        characters += len(text or "")
        limits.check_message_size(characters)
        yield str(index + 1), text
