"""Finding out, before anything is stored, which of the dropped files each format will read."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from palazzo.errors import UnreadableInput
from palazzo.importing import archives
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.entries import Bundle, Entry
from palazzo.importing.formats import CHAT_FORMATS, FORMATS
from palazzo.importing.formats.base import ExportFormat
from palazzo.importing.receipt import Failure

_HISTORY_NAME = re.compile(r"conversations(-\d+)?\.json", re.IGNORECASE)
_NOT_AN_EXPORT = (
    "Palazzo found no chats in it that it can read. "
    "Import the zip that your chat service sent you, or the conversations file inside it."
)


@dataclass(frozen=True, slots=True)
class Reading:
    entry: Entry
    format: ExportFormat


def survey(
    path: Path, scratch: Path, closer: ExitStack, cancel: Event, options: ImportOptions | None = None
) -> list[Reading | Failure]:
    """A path with nothing to read gives a failure, unless only chats are looked for."""
    try:
        bundle = archives.bundle_on_disk(path)
    except UnreadableInput as error:
        return [Failure(path.name, str(error))]
    steps = list(_survey_bundle(bundle, scratch, closer, cancel))
    if options and options.chats_only:
        return [
            step
            for step in steps
            if (step.format in CHAT_FORMATS if isinstance(step, Reading) else _HISTORY_NAME.fullmatch(step.source))
        ]
    return steps or [Failure(bundle.name, _NOT_AN_EXPORT)]


def _survey_bundle(bundle: Bundle, scratch: Path, closer: ExitStack, cancel: Event) -> Iterator[Reading | Failure]:
    for entry in bundle.entries.values():
        if cancel.is_set():
            return
        try:
            if known := next((candidate for candidate in FORMATS if candidate.recognises(entry)), None):
                yield Reading(entry, known)
            elif archives.is_archive(entry):
                yield from _survey_bundle(archives.open_archive(entry, scratch, closer), scratch, closer, cancel)
            elif _HISTORY_NAME.fullmatch(entry.name):
                yield Failure(entry.name, _why_unrecognised(entry))
        except UnreadableInput as error:
            yield Failure(entry.name, str(error))
        entry.forget_head()


def _why_unrecognised(entry: Entry) -> str:
    if entry.head.strip() in ("", "[]") and entry.size < 16:
        return "It holds no conversations. Check that you exported from the right account."
    return f"It is damaged, or in a layout that Palazzo does not know. {UnreadableInput.remedy}"
