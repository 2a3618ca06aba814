"""MemPalace's `identity.txt`: what its user wrote about themselves."""

from collections.abc import Iterator

from palazzo.importing.conversation import Conversation, Finding, ImportOptions, Message, Part
from palazzo.importing.formats.mempalace import SOURCE
from palazzo.importing.readers.entries import Entry
from palazzo.store.records import USER_SPEAKER


def recognises(entry: Entry) -> bool:
    """It is plain text, and is known only by its place in a MemPalace."""
    return False


def read(entry: Entry, options: ImportOptions) -> Iterator[Finding]:
    text = entry.text()
    message = Message("user", USER_SPEAKER, [Part(text)], key="identity")
    yield Conversation(SOURCE, "identity", SOURCE, [message], "Identity", replaces=True, about_me=text.strip())
