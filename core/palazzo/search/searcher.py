"""Running one search: rank the drawers, build the hits, and say what else the user should know."""

import threading
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from palazzo.base.messages import Message
from palazzo.indexing.semantic_index import SemanticIndex
from palazzo.models.language import is_in_other_script, seems_foreign
from palazzo.search.closeness import ENOUGH_WORDS
from palazzo.search.drawer_arrays import DrawerArrays
from palazzo.search.evidence.gathering import gather
from palazzo.search.hits import build_hits
from palazzo.search.postings import corrected
from palazzo.search.query import parse_query
from palazzo.search.ranking import Ranking, rank
from palazzo.search.records import Answer, SearchRequest
from palazzo.search.scope import unknown_wings
from palazzo.search.snippets import Highlighter
from palazzo.search.terms import Stemmer
from palazzo.store.audience import Audience
from palazzo.store.database import Store


class Searcher:
    """Keeps what is costly to load between searches of one palace. Searches take turns."""

    def __init__(self) -> None:
        self._arrays: defaultdict[Audience, DrawerArrays] = defaultdict(DrawerArrays)
        self._stemmer = Stemmer()
        self._lock = threading.Lock()

    def search(self, store: Store, request: SearchRequest, meaning: SemanticIndex | None) -> Answer:
        with self._lock, store.reading():
            ranking = self.rank(store, request, meaning)
            highlighter = Highlighter(ranking.postings, self._stemmer)
            arrays = self._arrays[store.audience]
            if request.tokens:
                hits = gather(ranking, request.tokens, arrays, store, highlighter)
            else:
                hits = build_hits(ranking, request, arrays, store, highlighter)
            notices: list[str] = list(unknown_wings(arrays, request, parse_query(request.query)))
            suggestion = _suggestion(ranking, request.query, arrays)
        weak = not any(hit.close for hit in hits)
        notices += _notices(ranking, request, meaning)
        return Answer(request.query, ranking.mode, weak, hits, notices, suggestion, ranking.mentions)

    def drawers_of_length(self, store: Store, characters: int) -> list[int]:
        with self._lock, store.reading():
            (arrays := self._arrays[store.audience]).refresh(store)
            return list(np.flatnonzero(arrays.visible & (arrays.length == characters)).tolist())

    def rank(self, store: Store, request: SearchRequest, meaning: SemanticIndex | None) -> Ranking:
        """Rank without building hits. Call it inside a snapshot, and from one thread."""
        arrays = self._arrays[store.audience]
        arrays.refresh(store)
        meaning = meaning if meaning and _wants_meaning(request, meaning) else None
        if meaning:
            meaning.table.catch_up()
        return rank(store, arrays, self._stemmer, request, meaning)


def _wants_meaning(request: SearchRequest, meaning: SemanticIndex) -> bool:
    """Whether to use the model. An English one cannot read other scripts, and would push good keyword hits down."""
    if request.mode == "hybrid" and meaning.is_english_only:
        return not is_in_other_script(parse_query(request.query).words)
    return request.mode != "keyword"


def _suggestion(ranking: Ranking, query: str, arrays: DrawerArrays) -> str | None:
    """The query with those corrections that the first hit's room bears out."""
    room = arrays.room[ranking.features.drawers[ranking.order[:1]]]
    typos = [postings for postings in ranking.postings if postings.correction]
    borne_out = [p for p in typos if np.isin(room, np.concatenate([arrays.room[p.drawers], p.titles])).any()]
    return None if (respelled := corrected(query, borne_out)) == query else respelled


def _notices(ranking: Ranking, request: SearchRequest, meaning: SemanticIndex | None) -> Iterator[str]:
    if not ranking.has_phrases:
        yield Message("search.phrases_not_found")
    if meaning and meaning.is_english_only and request.mode != "keyword":
        words = parse_query(request.query).words
        lacks_words = ranking.features.signals["room_covered"].max(initial=0) < ENOUGH_WORDS
        if is_in_other_script(words) or (lacks_words and seems_foreign(words, meaning.embedder)):
            yield Message("search.other_language")
