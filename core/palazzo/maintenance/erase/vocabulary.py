"""The words of what is being erased, for finding them in text that names no source."""

from collections.abc import Iterable

from palazzo.search.terms import COMMON_WORDS, WORD, Stemmer
from palazzo.store.connection import Connection
from palazzo.store.keywords import indexable


class Vocabulary:
    """A set of words, compared by their stems as search compares them."""

    def __init__(self, texts: Iterable[str | None]) -> None:
        self._stemmer = Stemmer()
        self._stems = set(self._stemmer.stems({word for text in texts for word in _words(text)}).values())

    def shared_with(self, text: str | None) -> list[str]:
        return [word for word, stem in self._stemmer.stems(_words(text)).items() if stem in self._stems]

    def lingers_in(self, db: Connection, text: str | None) -> bool:
        """Whether the text has one of the words that no remaining drawer or title has."""
        sql = "SELECT 1 FROM drawer_words(?1) UNION ALL SELECT 1 FROM title_words(?1) LIMIT 1"
        return any(not db.execute(sql, (f'"{word}"',)).fetchone() for word in self.shared_with(text))


def _words(text: str | None) -> set[str]:
    return {word for word in set(WORD.findall(indexable(text or "").lower())) if len(word) > 1} - COMMON_WORDS
