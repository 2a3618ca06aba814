"""Google Takeout's "My Activity" as HTML, its default: one `outer-cell` a record, read as a stream."""

import html
import re
from collections.abc import Iterator
from urllib.parse import unquote

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Notice, Part, Unreadable
from palazzo.importing.formats.assistants import google_takeout
from palazzo.importing.formats.assistants.gemini_activity import PRODUCT, Activity, conversations, pictures_in, upload
from palazzo.importing.readers.input_files import InputFile, check_record_size
from palazzo.importing.readers.json_stream import CutOff
from palazzo.importing.readers.written_times import has_clock_and_year, read_time

_LONGEST_TAG = 400
_RECORD = re.compile(r"<div\s[^<>]{0,200}\bouter-cell", re.IGNORECASE)
_CELL = re.compile(r"<div\s[^<>]{0,200}\bcontent-cell[^<>]{0,200}>", re.IGNORECASE)
_CELL_END = re.compile(r"</div\s*>", re.IGNORECASE)
_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_BLOCK = re.compile(r"<(?:p|h[1-6]|[ou]l|pre|table|div|blockquote|hr)\b", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_FILE_LINK = re.compile(r"""<a\s[^<>]{0,200}?href=(?!["']?https?:)""", re.IGNORECASE)
_LINK_TARGET = re.compile(r"""href=["']([^"'<>]{1,500})""", re.IGNORECASE)
_FILE_COUNT = re.compile(r"\D{0,30}\d{1,3}\D{1,30}")


def recognises(file: InputFile) -> bool:
    head = file.head
    if not head.lstrip().startswith("<"):
        return False
    return bool(_RECORD.search(head) or ("mdl-" in head and _RECORD.search(google_takeout.opening(file))))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    log: list[Activity] = []
    failures: list[Finding] = []
    doubts: set[str] = set()
    try:
        for number, record in enumerate(_records(file), start=1):
            header, *cells = _CELL.split(record)
            if not PRODUCT.search(header):
                continue
            if cells and _CELL_END.search(cells[0]):
                log.append(_activity(file, cells, doubts))
            else:
                failures.append(Unreadable(Message("reading.incomplete_record", number=number)))
    except UnreadableInput as error:
        failures.append(Unreadable(error.message))
    chats = list(conversations(log))
    yield from chats
    for doubt in sorted(doubts):
        yield Notice(Message("reading.takeout_times", name=file.name, doubt=doubt))
    yield from failures if chats or failures else google_takeout.read(file, options)


def _records(file: InputFile) -> Iterator[str]:
    pending, started = "", False
    for chunk in file.chunks():
        searched = max(len(pending) - _LONGEST_TAG, 1 if started else 0)
        pending += chunk
        begin = 0
        for found in _RECORD.finditer(pending, searched):
            if started:
                yield pending[begin : found.start()]
            begin, started = found.start(), True
        pending = pending[begin:]
        check_record_size(len(pending))
    markup = pending.lower()
    has_ended = "</html" in markup or "</body" in markup
    # The link to its chat comes last, and without it a record would be filed apart from its later, whole copy.
    is_whole = has_ended or markup.count("</div") >= markup.count("<div", 0, markup.rfind(">"))
    if is_whole:
        yield pending
    if not is_whole or (not has_ended and "<html" in file.head.lower()):
        raise CutOff


def _activity(export: InputFile, cells: list[str], doubts: set[str]) -> Activity:
    from palazzo.importing.formats.assistants.gemini_markdown import markdown_of

    body = cells[0][: [*_CELL_END.finditer(cells[0])][-1].start()]
    answer_start = block.start() if (block := _BLOCK.search(body)) else len(body)
    lines = _BREAK.split(body[:answer_start])
    # A prompt may quote a date, so the record's own is the last one before the answer.
    dated = next((n for n in range(len(lines) - 1, 0, -1) if has_clock_and_year(_text(lines[n]).strip())), len(lines))
    written = read_time(_text(lines[dated]).strip()) if dated < len(lines) else None
    if doubt := written.doubt if written else Message("reading.undated_prompts"):
        doubts.add(doubt)
    answer = markdown_of("<br>".join(lines[dated + 1 :]) + body[answer_start:])
    title, extras = _prompt(export, lines[:dated])
    extras += pictures_in(export, "".join(cells[1:]), extras)
    answers = [*([Part(answer)] if answer else []), *pictures_in(export, body, extras)]
    return Activity(title, written.seconds if written else None, "".join(cells[1:]), answers, extras)


def _prompt(export: InputFile, lines: list[str]) -> tuple[str, list[Part]]:
    """Split the prompt from its files, which follow it as a count and a link to each."""
    end = next((number for number, line in enumerate(lines) if number and _FILE_LINK.search(line)), len(lines))
    names = [_text(line).strip().removeprefix("-").strip() for line in lines[end:]]
    extras = [upload(export, name, _linked(line) or name) for name, line in zip(names, lines[end:], strict=True)]
    if names and end > 1 and _FILE_COUNT.fullmatch(count := _text(lines[end - 1]).strip()):
        end -= 1
        extras.insert(0, Part(count, "context"))
    return "\n".join(map(_text, lines[:end])).strip(), extras


def _linked(line: str) -> str:
    return unquote(_text(link[1])) if (link := _LINK_TARGET.search(line)) else ""


def _text(markup: str) -> str:
    try:
        return html.unescape(_TAG.sub("", markup))
    except ValueError:
        return markup  # A character reference of thousands of digits.
