"""Drawers that are worded like a text."""

from dataclasses import dataclass

from palazzo.search.duplicates import duplicate_key
from palazzo.search.records import SearchRequest
from palazzo.search.searcher import Searcher
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, LISTED, exact, id_list
from palazzo.store.records import Drawer, drawer_number

CANDIDATES = 20
MOST_SHOWN = 5
QUERY_CHARACTERS = 500
COMPARED_CHARACTERS = 50_000


@dataclass(frozen=True, slots=True)
class SimilarDrawer:
    drawer: Drawer
    similarity: float  # The share of character trigrams that both have, from 0 to 1.
    same_words: bool


def similar_drawers(store: Store, searcher: Searcher, text: str, threshold: float) -> list[SimilarDrawer]:
    """The drawers whose similarity to `text` reaches `threshold`, the most similar first."""
    words = text[:QUERY_CHARACTERS].translate(dict.fromkeys(map(ord, '"“”„:-'), " "))  # Not search operators.
    hits = searcher.search(store, SearchRequest(words, CANDIDATES, per="drawer", mode="keyword"), None).results
    sql = f"SELECT id FROM remembered_drawers WHERE id IN {LISTED} AND text = {EXACT} LIMIT ?"
    identical = store.rows(sql, id_list(searcher.drawers_of_length(store, len(text))), exact(text), MOST_SHOWN)
    numbers = {drawer_number(hit.drawer_id) for hit in hits} | {number for (number,) in identical}
    own_gist, own_trigrams, likes = duplicate_key(text), _trigrams(text), []
    for drawer in browsing.drawers_numbered(store, numbers).values():
        trigrams, same = _trigrams(drawer.text), duplicate_key(drawer.text) == own_gist
        similarity = 1.0 if same else 2 * len(trigrams & own_trigrams) / (len(trigrams) + len(own_trigrams))
        if similarity >= threshold:
            likes.append(SimilarDrawer(drawer, round(similarity, 3), same))
    return sorted(likes, key=lambda like: (like.same_words, like.similarity), reverse=True)[:MOST_SHOWN]


def _trigrams(text: str) -> set[str]:
    plain = " ".join(text[:COMPARED_CHARACTERS].casefold().split())
    return {plain[start : start + 3] for start in range(max(len(plain) - 2, 1))}
