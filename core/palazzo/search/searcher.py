"""Running one search: rank the drawers, build the hits, and judge whether they are weak."""

import threading
from collections import defaultdict

from palazzo.base.messages import Message
from palazzo.indexing.semantic_index import SemanticIndex
from palazzo.models.language import is_in_other_script
from palazzo.search.drawer_arrays import DrawerArrays
from palazzo.search.hits import build_hits
from palazzo.search.query import parse_query
from palazzo.search.ranking import Ranking, rank
from palazzo.search.records import Answer, SearchRequest
from palazzo.search.snippets import Highlighter
from palazzo.search.terms import WORD, Stemmer
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from palazzo.store.keywords import UNSPACED_RUN

JUDGED_HITS = 10
GOOD_COVER = 0.5
GOOD_COSINE = 0.3
# A model splits made-up words into many pieces, and finds any two strings of them alike.
GIBBERISH_TOKENS_PER_WORD = 2.4
GOOD_GIBBERISH_COSINE = 0.6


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
            hits = build_hits(ranking, request, self._arrays[store.audience], store, highlighter)
        weak = not hits or not ranking.has_phrases or _is_weak(ranking, meaning)
        notices: list[str] = [] if ranking.has_phrases else [Message("search.phrases_not_found")]
        return Answer(request.query, ranking.mode, weak, hits, notices)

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


def _is_weak(ranking: Ranking, meaning: SemanticIndex | None) -> bool:
    best = {name: values[ranking.order[:JUDGED_HITS]].max() for name, values in ranking.features.signals.items()}
    if ranking.is_listing or best["exact"] >= 1 or max(best["covered"], best["room_covered"]) >= GOOD_COVER:
        return False
    if best["time"] > 0.99 and (best["words"] or len(ranking.postings) <= 2):
        return False
    if meaning is None or "meaning" not in best:
        return True
    words = max(len(WORD.findall(ranking.question)), 1)
    if not meaning.is_english_only:
        words += sum(len(run) // 2 for run in UNSPACED_RUN.findall(ranking.question))
    is_gibberish = (meaning.embedder.count_tokens(ranking.question) - 2) / words > GIBBERISH_TOKENS_PER_WORD
    return bool(best["meaning"] < (GOOD_GIBBERISH_COSINE if is_gibberish else GOOD_COSINE))
