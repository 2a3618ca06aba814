"""MemPalace's `identity.txt`: what its user wrote about themselves."""

from collections.abc import Iterator

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.mempalace import SOURCE
from palazzo.importing.readers.entries import InputFile
from palazzo.store.records import USER_SPEAKER


def recognises(entry: InputFile) -> bool:
    """It is plain text, and is known only by its place in a MemPalace."""
    return False


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    text = entry.text()
    message = ChatMessage("user", USER_SPEAKER, [Part(text)], key="identity")
    yield Conversation(SOURCE, "identity", SOURCE, [message], "Identity", replaces=True, about_me=text.strip())
