"""Recognising a file's name as that of something erased. An export is often named after the contact."""

import re
from collections.abc import Iterable
from typing import Any

from palazzo.base.messages import Message
from palazzo.search.terms import COMMON_WORDS
from palazzo.store.keywords import in_order

ERASED = "(erased)"
_WORD = re.compile(r"[^\W_]{2,}")
_PART_OF_DATE = re.compile(r"(19|20)?\d\d")
_SUFFIX = re.compile(r"\S\.[A-Za-z]")
# In the names of many exports, whoever they are about.
_USUAL = {"chat", "chats", "conversation", "conversations", "data", "export", "result", "takeout", "whatsapp"}
_SUFFIXES = {"csv", "docx", "htm", "html", "json", "jsonl", "md", "pdf", "txt", "zip"}


class ErasedNames:
    """The words of erased titles and file names that no remaining one has."""

    def __init__(self, erased: Iterable[str], kept: Iterable[str]) -> None:
        self._words = _words(erased) - _words(kept) - COMMON_WORDS - _USUAL - _SUFFIXES

    def found_in(self, name: str) -> bool:
        return bool(self._words & _words([name]))

    def source(self, name: str) -> str:
        """The name of a failed file or folder, or `ERASED`."""
        return ERASED if self.found_in(name) else name

    def redacted(self, value: Any) -> Any:
        """A notice or a reason, without the file names that have one of the words."""
        if isinstance(value, Message):
            return Message(value.code, **{name: self.redacted(param) for name, param in value.params.items()})
        return self.source(value) if isinstance(value, str) and _SUFFIX.search(value) else value


def _words(names: Iterable[str]) -> set[str]:
    words = {word for name in names for word in _WORD.findall(in_order(name).lower())}
    return {word for word in words if not _PART_OF_DATE.fullmatch(word)}
