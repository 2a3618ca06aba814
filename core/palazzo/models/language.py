"""Whether a palace or a query is in a language that the English model cannot read."""

import re
from collections import Counter
from string import punctuation

from palazzo.models.embedder import Embedder
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

SAMPLED_DRAWERS = 400
SAMPLED_CHARACTERS = 400
FEWEST_JUDGED = 10
FEWEST_WORDS = 8
SHORTEST_FOREIGN_QUERY = 3
SAMPLED_WORDS = 30

# Frequent in English, and not words in its neighbours.
_ENGLISH = re.compile(
    r"\b(the|and|you|your|that|this|with|what|how|why|which|from|are|not|can|it|my|they|she|would|should|about|could)\b",
    re.IGNORECASE,
)
_LETTER = re.compile(r"[^\W\d_]")
_LAST_LATIN = "\u024f"
_CODE = re.compile(r"```|[{};=]\s*$", re.MULTILINE)


def is_mostly_not_english(store: Store) -> bool:
    """Whether most of the sampled messages are not, and most of their conversations. One long one is not enough."""
    first, last = store.rows(
        "SELECT (SELECT ifnull(min(id), 0) FROM drawers), (SELECT ifnull(max(id), 0) FROM drawers)"
    )[0]
    spread = {first + (last - first) * step // SAMPLED_DRAWERS for step in range(SAMPLED_DRAWERS + 1)}
    sql = f"SELECT room_id, substr(text, 1, ?) FROM drawers WHERE id IN {LISTED} AND kind = 'speech'"
    english: Counter[int] = Counter()
    other: Counter[int] = Counter()
    for room, text in store.rows(sql, SAMPLED_CHARACTERS, id_list(sorted(spread))):
        if (verdict := is_english(text)) is not None:
            (english if verdict else other)[room] += 1
    return other.total() > max(english.total(), FEWEST_JUDGED - 1) and len(other - english) > len(english - other)


def is_in_other_script(text: str) -> bool:
    """Whether most of its letters are not Latin."""
    if text.isascii():
        return False
    letters = _LETTER.findall(text)
    return 2 * sum(letter > _LAST_LATIN for letter in letters) > len(letters)


def seems_foreign(text: str, english: Embedder) -> bool:
    """Whether a few words in Latin letters are not English: an English model lacks many of them in its vocabulary."""
    words = [word for word in text.split()[:SAMPLED_WORDS] if _LETTER.match(word)]
    unknown = sum(english.count_tokens(word.strip(punctuation)) > english.count_tokens("a") for word in words)
    return len(words) >= SHORTEST_FOREIGN_QUERY and 3 * unknown > len(words) and not _ENGLISH.search(text)


def is_english(text: str) -> bool | None:
    """Whether the text is English, or None if it is too short to tell or is code."""
    if is_in_other_script(text):
        return False
    if _ENGLISH.search(text):
        return True
    return None if len(text.split()) < FEWEST_WORDS or _CODE.search(text) else False
