"""Recognising the names of private wings' people in facts and labels, which lie in no wing themselves."""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from palazzo.knowledge.graph.names import key_of
from palazzo.store import origins
from palazzo.store.database import Store
from palazzo.store.lineage.ties import MESSENGERS
from palazzo.store.parameters import EXACT, LISTED, exact

Words = tuple[str, ...]

# Each character of a script without spaces is a word, so that a name is found inside a sentence.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(f"[{_UNSPACED}]|(?:[^\\W{_UNSPACED}]|[\u0900-\u0dff])+")
_ACCENTS = re.compile("[\u0300-\u036f]")
# What Palazzo, MemPalace and phones put around a name.
_AFFIXES = re.compile(r"^wing | \((?:private|assistants)(?: \d+)?\)$| and others$")
_NOBODY = {(), ("user",), ("me",), ("you",), ("i",), ("private",), ("waiting", "to", "be", "sorted")}
_SHORTEST_PART = 3

_WINGS = """
    SELECT name FROM (
        SELECT id, name FROM wings WHERE private
        UNION SELECT wing_id, f.name FROM former_wings f LEFT JOIN wings w ON w.id = wing_id
        WHERE ifnull(w.private, f.private)
    ) named WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE wing_id = named.id AND source = named.name)
"""
_CHATS = f"""
    SELECT DISTINCT rtrim(source_title, '0123456789-') FROM wings w CROSS JOIN rooms ON wing_id = w.id
    WHERE w.private AND source IN {MESSENGERS} AND source_title LIKE '% · ____-__-__'
"""
_HAS_OPEN_DAY = f"""
    SELECT 1 FROM wings w CROSS JOIN rooms ON wing_id = w.id
    WHERE NOT w.private AND title COLLATE NOCASE BETWEEN {EXACT} AND {EXACT} LIMIT 1
"""


class PrivatePeople:
    """The names of private wings, past and present, and of the chats whose days all lie in private wings."""

    def __init__(self, store: Store) -> None:
        self._store = store
        with store.reading():
            names = [name for (name,) in store.rows(_WINGS)]
            names += [
                start.removesuffix(" · ")
                for (start,) in store.rows(_CHATS)
                if not store.value(_HAS_OPEN_DAY, exact(start), exact(f"{start}:"))
            ]
        self._names = {_words(_AFFIXES.sub("", key_of(name))) for name in names} - _NOBODY
        self._lengths = {len(name) for name in self._names}
        self._first_words = {name[0] for name in self._names}
        self._parts = {
            name[start:end]
            for name in self._names
            if len(name) <= 4
            for start in range(len(name))
            for end in range(start + 1, len(name) + 1)
            if any(len(word) >= _SHORTEST_PART for word in name[start:end])
        } - _NOBODY

    def named_in(self, texts: Iterable[str]) -> set[str]:
        """The texts that hold a whole name, are a part of one such as a first name, or name an erased wing."""
        by_mark = {text: origins.private_wing_origin(text.strip()) for text in texts}
        sql = f"SELECT origin FROM tombstones WHERE origin IN {LISTED}"
        erased = {mark for (mark,) in self._store.rows(sql, json.dumps(list(by_mark.values())))}
        return {text for text, mark in by_mark.items() if mark in erased or (self._names and self._is_named(text))}

    def _is_named(self, text: str) -> bool:
        words = _words(key_of(text))
        # “Priya's sister” names Priya too.
        if (words[: words.index("s")] if "s" in words else words) in self._parts:
            return True
        starts = (at for at, word in enumerate(words) if word in self._first_words)
        return any(words[at : at + length] in self._names for at in starts for length in self._lengths)


def hidden_rows(store: Store, rows: Sequence[Any]) -> str:
    """Of rows that are an id and texts, the ids of those that name a private person, as a list for SQL."""
    if not rows:
        return ""
    named = PrivatePeople(store).named_in({text for row in rows for text in row[1:] if text})
    return ", ".join(f"{row[0]:d}" for row in rows if not named.isdisjoint(row[1:]))


def _words(key: str) -> Words:
    plain = key if key.isascii() else unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", key)))
    return tuple(_WORD.findall(plain))
