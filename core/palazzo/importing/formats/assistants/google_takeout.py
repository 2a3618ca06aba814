"""The parts of a Google Takeout that hold no chats. Without Gemini activity beside them, the wrong box was ticked."""

import re
from collections.abc import Iterator
from contextlib import suppress
from weakref import WeakSet

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Unreadable
from palazzo.importing.readers.input_files import Bundle, InputFile

_NAME = re.compile(r"archive_browser\.html|gemini_(gems|scheduled_actions)_data\.html|my ?activity\.(json|html)", re.I)
_GEMINI_CHATS = re.compile(
    r'"(?:header|products)"\s*:[\s\[]*"[^"]{0,40}(?:Gemini|Bard)|"conversation_turns"'
    r"|mdl-typography--title[^<>]{0,40}>[^<>]{0,40}(?:Gemini|Bard)"
)
# Takeout's pages begin with a long style sheet.
_OPENING_BYTES = 2**20
_checked: WeakSet[Bundle] = WeakSet()


def recognises(file: InputFile) -> bool:
    return _NAME.fullmatch(file.name) is not None


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    """Report a download without Gemini chats once, however many products it has."""
    if file.bundle in _checked:
        return
    _checked.add(file.bundle)
    others = (other for other in file.bundle.files.values() if other is not file)
    texts = (opening(other) for other in others if other.path.suffix.lower() in (".json", ".html", ".txt"))
    if not any(_GEMINI_CHATS.search(text) for text in texts):
        yield Unreadable(Message("formats.takeout_without_gemini"))


def opening(file: InputFile) -> str:
    with suppress(UnreadableInput):
        return next(file.chunks(_OPENING_BYTES), "")
    return ""
