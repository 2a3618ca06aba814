"""Counting the lines of a transcript that hold prose, and are of a kind that its reader does not know."""

from collections import Counter
from collections.abc import Iterator

from palazzo.base.messages import Message
from palazzo.importing.conversation import Conversation, Finding, Notice, Unreadable
from palazzo.importing.readers import leftovers
from palazzo.importing.readers.fields import Record
from palazzo.importing.readers.skips import listed


class UnknownLines:
    def __init__(self) -> None:
        self._kinds: Counter[str] = Counter()

    def add(self, kind: str, line: Record) -> None:
        if leftovers.has_prose(line, {"cwd"}):
            self._kinds[kind[:40] or "?"] += 1

    def findings(self, name: str, conversation: Conversation) -> Iterator[Finding]:
        """The conversation and a notice, or a failure if those lines were all that it had."""
        if conversation.messages or not self._kinds:
            yield conversation
        if self._kinds:
            said = Message("reading.unknown_lines", name=name, count=self._kinds.total(), kinds=listed([*self._kinds]))
            yield Notice(said) if conversation.messages else Unreadable(said)
