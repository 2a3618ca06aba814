"""Clearing erased words from Palazzo's own output in saved chats."""

from collections.abc import Iterable

from palazzo.search.terms import COMMON_WORDS
from palazzo.store.connection import Connection
from palazzo.store.echoes import marking
from palazzo.store.echoes.clearing import Clearer
from palazzo.store.echoes.holdings import Holdings, words_of

# A line of this many words is a copy even if another message says the same.
_TELLING_WORDS = 4


class ErasedText:
    """What is being erased. It lives only in memory."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._words: set[str] = set()
        self._lines: set[int] = set()
        for text in texts:
            for line in text.splitlines():
                words = words_of(line)
                self._words.update(words)
                self._lines.add(_key(line, words))

    def clear_copies(self, db: Connection) -> int:
        """Call it once the text is deleted. Returns the number of drawers that had a copy."""
        return marking.clear_stored(db, Clearer(Holdings(db), self._shares_words, self._is_whole_line))

    def _shares_words(self, line: str) -> bool:
        words = words_of(line)
        telling = set(words) - COMMON_WORDS
        if telling:
            return not telling.isdisjoint(self._words)
        return self._words.issuperset(words) if words else _key(line, words) in self._lines

    def _is_whole_line(self, line: str) -> bool:
        words = words_of(line)
        return len(words) >= _TELLING_WORDS and _key(line, words) in self._lines


def _key(line: str, words: list[str]) -> int:
    return hash(" ".join(words) or line.strip())
