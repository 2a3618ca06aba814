"""Files in ChatGPT's export that hold chats in layouts that are not published. They are named, not read."""

from collections.abc import Iterator

from palazzo.importing.conversation import Finding, ImportOptions, Notice, Unreadable
from palazzo.importing.readers.entries import InputFile

_CONTENTS = {"group_chats.json": "group chats", "codex.json": "cloud coding tasks"}
_CHAT_KEYS = ("*messages", "*turns", "*text", "*content")


def recognises(entry: InputFile) -> bool:
    return entry.name.lower() in _CONTENTS and any(entry.outline.has(key) for key in _CHAT_KEYS)


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    text = (
        f"{entry.name} holds ChatGPT's {_CONTENTS[entry.name.lower()]}, which Palazzo cannot read yet. "
        "They were left out, so keep your export."
    )
    yield Unreadable(text) if len(entry.bundle.entries) == 1 else Notice(text)
