"""Whether the palace still holds some words, outside its own output."""

import re
from functools import cached_property

from palazzo.base.text import well_formed
from palazzo.store import keywords
from palazzo.store.connection import Connection
from palazzo.store.speakers import all_speakers

_WORD = re.compile(r"[^\W_]+")
_WORDS_LOOKED_UP = 24
_DRAWERS_COMPARED = 50
_NAMES = (
    "SELECT name FROM wings UNION SELECT alias FROM wings UNION SELECT name FROM former_wings"
    " UNION SELECT source FROM rooms UNION SELECT source_file FROM rooms UNION SELECT conversation_id FROM rooms"
    " UNION SELECT label FROM tunnels WHERE NOT deleted"
    " UNION SELECT subject || ' ' || predicate || ' ' || object FROM facts WHERE NOT removed"
    " UNION SELECT json_extract(json, '$.about_me') FROM settings WHERE section = 'profile'"
)


def words_of(text: str) -> list[str]:
    return _WORD.findall(keywords.in_order(well_formed(text)).casefold())


def has_erased(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM tombstones LIMIT 1").fetchone() is not None


class Holdings:
    """It remembers its answers, so it serves only while the palace does not change."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._known: dict[str, bool] = {}
        keywords.catch_up(db)

    def has_run(self, text: str) -> bool:
        """Whether a drawer, title, name or fact has these words in this order."""
        if text not in self._known:
            words = words_of(text)
            self._known[text] = self._has_run(words) if words else text.isascii()
        return self._known[text]

    def has_together(self, words: set[str]) -> bool:
        """Whether one drawer or title has all of the words."""
        expression = " ".join(f'"{word}"' for word in words)
        return 0 < len(words) <= _WORDS_LOOKED_UP and any(self._matches(of, expression) for of in ("title", "drawer"))

    def has_speaker(self, name: str) -> bool:
        return name in ("You", "Tool", "System") or name in self._speakers

    def _has_run(self, words: list[str]) -> bool:
        run = _spaced(words)
        if run in self._names:
            return True
        phrase = '"{}"'.format(" ".join(words[:_WORDS_LOOKED_UP]))
        if self._matches("title", phrase) and len(words) <= _WORDS_LOOKED_UP:
            return True
        sql = f"{keywords.INDEXED} AND id IN (SELECT rowid FROM drawer_words(?) LIMIT {_DRAWERS_COMPARED})"
        return any(
            run in _spaced(words_of(f"{text}\n{label or ''}")) for _, label, text in self._db.execute(sql, (phrase,))
        )

    def _matches(self, of: str, expression: str) -> bool:
        return self._db.execute(f"SELECT 1 FROM {of}_words(?) LIMIT 1", (expression,)).fetchone() is not None

    @cached_property
    def _names(self) -> str:
        return "\n".join(_spaced(words_of(name)) for (name,) in self._db.execute(_NAMES) if name)

    @cached_property
    def _speakers(self) -> set[str]:
        return set(all_speakers(self._db))


def _spaced(words: list[str]) -> str:
    return f" {' '.join(words)} "
