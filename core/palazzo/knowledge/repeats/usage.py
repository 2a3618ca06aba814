"""How the rest of the palace uses a word or a phrase, read from the keyword index."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from palazzo.knowledge.repeats.wording import Word
from palazzo.search.terms import phrase_expression
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

# More drawers than this have only what is in general use.
MOST_USES = 60
# In a smaller palace, an everyday word may well occur once.
TELLING_SIZE = 10_000
MOST_WEIGHT = 1.4

_COMMON_WEIGHT = 0.25
_COUNTED = 3000
_OWN_USES = 8  # The original and its repeats must not make a word look common.
_ALPHABET_WEIGHT, _SYLLABLE_WEIGHT = 0.25, 0.5


class Use(NamedTuple):
    drawer: int
    room: int
    by_assistant: bool
    at: float | None


class Usage:
    def __init__(self, store: Store, chosen: Collection[int], echoes: Collection[int]) -> None:
        """Neither the `chosen` drawers nor `echoes`, Palazzo's own output, count as a use."""
        self._store, self._left_out = store, {*chosen, *echoes}
        self._uses: dict[str, list[Use] | None] = {}
        self._weights: dict[str, float] = {}
        self.size: int = store.value("SELECT ifnull(max(id), 0) FROM drawers")

    def drawers(self, expression: str, most: int = MOST_USES) -> list[int]:
        """Up to `most` drawers that match an FTS5 expression, the newest first."""
        found = []
        with self._store.reading() as db:
            rows = db.execute("SELECT rowid FROM drawer_words(?) ORDER BY rowid DESC", (expression,))
            for (drawer,) in rows:
                if drawer not in self._left_out:
                    found.append(drawer)
                    if len(found) == most:
                        break
            rows.close()
        return found

    def uses(self, phrase: str) -> list[Use] | None:
        """Where else the phrase stands, or None if it is in general use."""
        if phrase not in self._uses:
            found = self.drawers(expression) if (expression := phrase_expression(phrase)) else []
            sql = f"SELECT id, room_id, role = 'assistant', authored_at FROM drawers WHERE id IN {LISTED}"
            is_general = len(found) == MOST_USES
            self._uses[phrase] = None if is_general else [Use(*row) for row in self._store.rows(sql, id_list(found))]
        return self._uses[phrase]

    def weight(self, words: Sequence[Word]) -> float:
        """How much it says that two texts share these words. An uncommon word counts about 1."""
        return sum(map(self._weight, words))

    def _weight(self, word: Word) -> float:
        if word.is_character:
            return _ALPHABET_WEIGHT if word.text < "\u3400" else _SYLLABLE_WEIGHT
        if word.is_common or len(word.text) < 3 or word.text.isdigit():
            return _COMMON_WEIGHT
        if word.key not in self._weights:
            sql = f"SELECT count(*) FROM (SELECT 1 FROM drawer_words(?) LIMIT {_COUNTED})"
            count = self._store.value(sql, phrase_expression(word.text) or '""')
            share = max(count - _OWN_USES, 1) / (self.size + _COUNTED) if count < _COUNTED else 0.05
            self._weights[word.key] = min(MOST_WEIGHT, -math.log10(share) / 3)
        return self._weights[word.key]
