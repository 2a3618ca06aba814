"""From a request to scored candidates."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

import numpy as np

from palazzo.base.times import parse_moment
from palazzo.indexing.semantic_index import SemanticIndex
from palazzo.models.embedder import Vectors
from palazzo.search import features, scope
from palazzo.search.bm25 import score_keywords
from palazzo.search.drawer_arrays import DrawerArrays, Ids, Mask, Scores
from palazzo.search.features import Features
from palazzo.search.postings import Postings, PostingsReader
from palazzo.search.query import parse_query
from palazzo.search.query_hints import QueryHints, exact_matches, find_hints
from palazzo.search.records import Mode, SearchRequest
from palazzo.search.terms import Stemmer, Term, terms_of
from palazzo.search.weights import FITTED, FIXED
from palazzo.store.database import Store

# Below this cosine a passage has nothing to do with the question.
UNRELATED = 0.1

_NONE = np.zeros(0, np.int64)


@dataclass(frozen=True, slots=True)
class Ranking:
    mode: Mode
    question: str
    hints: QueryHints
    postings: list[Postings]
    features: Features
    scores: Scores
    order: Ids  # Indices into the features, best first.
    is_listing: bool  # There are only filters or a time, and no words to match.
    has_phrases: bool  # False if no drawer had every quoted phrase, so that they were not required.


def rank(
    store: Store, arrays: DrawerArrays, stemmer: Stemmer, request: SearchRequest, meaning: SemanticIndex | None
) -> Ranking:
    query = parse_query(request.query)
    filtered = scope.filtered(store, arrays, request, query)
    allowed, has_phrases = scope.apply_phrases(store, arrays, filtered, query)
    rooms = np.zeros(len(arrays.wing_of_room), bool)
    rooms[arrays.room[filtered]] = True

    hints = find_hints(query.words, parse_moment(request.now or datetime.now().astimezone()), arrays)
    terms = terms_of(query.words, stemmer)
    reader = PostingsReader(store, stemmer, filtered, rooms)
    postings = reader.read(_content_terms(terms, hints, stemmer), partial(_is_word, hints, meaning))
    by_words = postings if request.mode != "semantic" or meaning is None else []
    keywords = score_keywords(by_words, arrays, filtered, rooms)
    exact = exact_matches(store, arrays, query.words, hints, terms if by_words else [])

    is_listing = not terms and bool(query.operators or _has_filters(request)) and not query.words
    if is_listing:
        drawers, closeness = _newest(arrays, allowed, request), None
    elif meaning is None or not query.words:
        drawers, closeness = features.candidates(arrays, allowed, keywords, exact, hints, _NONE, request.limit), None
    else:
        vector = meaning.embedder.embed_query(hints.subject() or query.words)
        near = _nearest(meaning, vector, arrays, allowed, hints, request.limit)
        drawers = features.candidates(arrays, allowed, keywords, exact, hints, near, request.limit)
        closeness = meaning.closeness(vector, drawers)
        if np.isnan(closeness.cosine).all():
            return rank(store, arrays, stemmer, request, None)

    signals = features.word_signals(arrays, drawers, keywords, exact)
    signals |= features.context_signals(arrays, drawers, hints)
    matched = (signals["words"] > 0) | (signals["title"] > 0) | (signals["time"] > 0.99) | is_listing
    if closeness:
        signals |= features.meaning_signals(arrays, drawers, closeness, signals["words"])
        matched |= ~np.isnan(closeness.cosine) & (signals["meaning_best_in_room"] > UNRELATED)
    mode = request.mode if closeness else "keyword"
    scores = sum((weight * signals[name] for name, weight in (FIXED | FITTED[mode]).items()), np.zeros(len(drawers)))
    newest_first = -np.nan_to_num(arrays.time[drawers])
    order = np.lexsort((drawers, newest_first) if is_listing else (drawers, newest_first, -scores))
    found = Features(drawers, signals, closeness.spans if closeness else None)
    return Ranking(mode, query.words, hints, postings, found, scores, order[matched[order]], is_listing, has_phrases)


def _content_terms(terms: list[Term], hints: QueryHints, stemmer: Stemmer) -> list[Term]:
    """The terms without those of dates and speakers' names, which describe a message and need not be in it."""
    undated = {term.stem for term in terms_of(hints.dates.rest, stemmer)} if hints.dates.periods else None
    kept = [t for t in terms if (undated is None or t.stem in undated) and t.word.casefold() not in hints.speaker_words]
    return kept or terms


def _is_word(hints: QueryHints, meaning: SemanticIndex | None, word: str) -> bool:
    """Whether a word is real. The model's vocabulary serves as dictionary: it holds a common word as one token."""
    if word.casefold() in hints.wing_words:
        return True
    return meaning is not None and meaning.embedder.count_tokens(word) <= meaning.embedder.count_tokens("a")


def _nearest(
    meaning: SemanticIndex, vector: Vectors, arrays: DrawerArrays, allowed: Mask, hints: QueryHints, limit: int
) -> Ids:
    if np.count_nonzero(allowed) <= features.SMALL_SCOPE:
        return _NONE
    count = max(features.CANDIDATES, 3 * limit)
    scopes = [allowed]
    if hints.dates.periods:
        scopes.append(allowed & (hints.nearness(arrays.time) > 0.5))
    if hints.wings:
        scopes.append(allowed & np.isin(arrays.wing_of_room, hints.wings)[arrays.room])
    if hints.speakers:
        scopes.append(allowed & np.isin(arrays.speaker, hints.speakers))
    return np.concatenate([meaning.nearest_drawers(vector, narrowed, count) for narrowed in scopes])


def _has_filters(request: SearchRequest) -> bool:
    filters = (request.wing, request.room, request.source, request.speaker, request.since, request.before)
    return any(value is not None for value in filters)


def _newest(arrays: DrawerArrays, allowed: Mask, request: SearchRequest) -> Ids:
    drawers = np.flatnonzero(allowed)
    drawers = drawers[np.lexsort((-np.nan_to_num(arrays.time[drawers]), ~arrays.speech[drawers]))]
    if request.per == "room":
        drawers = drawers[np.sort(np.unique(arrays.room[drawers], return_index=True)[1])]
    return np.sort(drawers[: 3 * request.limit])
