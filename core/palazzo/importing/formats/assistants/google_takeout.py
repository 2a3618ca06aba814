"""The parts of a Google Takeout that hold no chats. Without Gemini activity beside them, the wrong box was ticked."""

import re
from collections.abc import Iterator
from contextlib import suppress
from weakref import WeakSet

from palazzo.base.errors import UnreadableInput
from palazzo.importing.conversation import Finding, ImportOptions, Unreadable
from palazzo.importing.readers.entries import Bundle, InputFile

_NAME = re.compile(r"archive_browser\.html|gemini_(gems|scheduled_actions)_data\.html|my ?activity\.(json|html)", re.I)
_GEMINI_CHATS = re.compile(
    r'"(?:header|products)"\s*:[\s\[]*"[^"]{0,40}(?:Gemini|Bard)|"conversation_turns"'
    r"|mdl-typography--title[^<>]{0,40}>[^<>]{0,40}(?:Gemini|Bard)"
)
# Takeout's pages begin with a long style sheet.
_OPENING_BYTES = 2**20
_checked: WeakSet[Bundle] = WeakSet()


def recognises(entry: InputFile) -> bool:
    return _NAME.fullmatch(entry.name) is not None


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    """One message a download, however many products it has."""
    if entry.bundle in _checked:
        return
    _checked.add(entry.bundle)
    others = (other for other in entry.bundle.entries.values() if other is not entry)
    texts = (opening(other) for other in others if other.path.suffix.lower() in (".json", ".html", ".txt"))
    if not any(_GEMINI_CHATS.search(text) for text in texts):
        yield Unreadable(
            "This Google Takeout holds no Gemini chats. At takeout.google.com, deselect all, tick “My Activity” "
            "(not “Gemini”), and under “All activity data included” keep only “Gemini Apps”. "
            "If that download is empty too, Gemini Apps Activity is turned off in your Google account."
        )


def opening(entry: InputFile) -> str:
    with suppress(UnreadableInput):
        return next(entry.chunks(_OPENING_BYTES), "")
    return ""
