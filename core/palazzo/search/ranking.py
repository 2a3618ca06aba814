"""From a request to scored candidates."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

import numpy as np

from palazzo.base.times import parse_moment
from palazzo.indexing.semantic_index import MeaningIndex
from palazzo.models.embedder import Vectors
from palazzo.search import features, scope
from palazzo.search.bm25 import score_keywords
from palazzo.search.drawer_arrays import DrawerArrays, Ids, Mask, Scores
from palazzo.search.features import Features
from palazzo.search.postings import Postings, PostingsReader
from palazzo.search.query import parse_query
from palazzo.search.query_hints import QueryHints, exact_matches, find_hints
from palazzo.search.request import Mode, SearchRequest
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
    clues: QueryHints
    postings: list[Postings]
    evidence: Features
    scores: Scores
    order: Ids  # Places in the evidence, best first.
    is_listing: bool  # There are only filters or a time, and no words to match.
    has_phrases: bool


def rank(
    store: Store, layout: DrawerArrays, stemmer: Stemmer, request: SearchRequest, meaning: MeaningIndex | None
) -> Ranking:
    query = parse_query(request.query)
    filtered = scope.filtered(store, layout, request, query)
    allowed, has_phrases = scope.with_wording(store, layout, filtered, query)
    rooms = np.zeros(len(layout.wing_of_room), bool)
    rooms[layout.room[filtered]] = True

    clues = find_hints(query.words, parse_moment(request.now or datetime.now().astimezone()), layout)
    terms = terms_of(query.words, stemmer)
    reader = PostingsReader(store, stemmer, filtered, rooms)
    postings = reader.read(_telling(terms, clues, stemmer), partial(_is_word, clues, meaning))
    by_words = postings if request.mode != "semantic" or meaning is None else []
    wording = score_keywords(by_words, layout, filtered, rooms)
    exact = exact_matches(store, layout, query.words, clues, terms if by_words else [])

    is_listing = not terms and bool(query.operators or _has_filters(request)) and not query.words
    if is_listing:
        drawers, closeness = _newest(layout, allowed, request), None
    elif meaning is None or not query.words:
        drawers, closeness = features.candidates(layout, allowed, wording, exact, clues, _NONE, request.limit), None
    else:
        vector = meaning.embedder.embed_query(clues.subject() or query.words)
        near = _nearest(meaning, vector, layout, allowed, clues, request.limit)
        drawers = features.candidates(layout, allowed, wording, exact, clues, near, request.limit)
        closeness = meaning.closeness(vector, drawers)
        if np.isnan(closeness.cosine).all():
            return rank(store, layout, stemmer, request, None)

    signals = features.word_signals(layout, drawers, wording, exact)
    signals |= features.circumstance_signals(layout, drawers, clues)
    matched = (signals["words"] > 0) | (signals["title"] > 0) | (signals["time"] > 0.99) | is_listing
    if closeness:
        signals |= features.meaning_signals(layout, drawers, closeness, signals["words"])
        matched |= ~np.isnan(closeness.cosine) & (signals["meaning_best_in_room"] > UNRELATED)
    mode = request.mode if closeness else "keyword"
    scores = sum((weight * signals[name] for name, weight in (FIXED | FITTED[mode]).items()), np.zeros(len(drawers)))
    newest_first = -np.nan_to_num(layout.time[drawers])
    order = np.lexsort((drawers, newest_first) if is_listing else (drawers, newest_first, -scores))
    found = Features(drawers, signals, closeness.spans if closeness else None)
    return Ranking(mode, query.words, clues, postings, found, scores, order[matched[order]], is_listing, has_phrases)


def _telling(terms: list[Term], clues: QueryHints, stemmer: Stemmer) -> list[Term]:
    """A date's words and a speaker's name describe the message, and need not be in it."""
    undated = {term.stem for term in terms_of(clues.dates.rest, stemmer)} if clues.dates.periods else None
    kept = [t for t in terms if (undated is None or t.stem in undated) and t.word.casefold() not in clues.speaker_words]
    return kept or terms


def _is_word(clues: QueryHints, meaning: MeaningIndex | None, word: str) -> bool:
    """A model's vocabulary is the only dictionary at hand: it holds a common word as one token."""
    if word.casefold() in clues.wing_words:
        return True
    return meaning is not None and meaning.embedder.count_tokens(word) <= meaning.embedder.count_tokens("a")


def _nearest(
    meaning: MeaningIndex, vector: Vectors, layout: DrawerArrays, allowed: Mask, clues: QueryHints, limit: int
) -> Ids:
    if np.count_nonzero(allowed) <= features.SMALL_SCOPE:
        return _NONE
    count = max(features.CANDIDATES, 3 * limit)
    scopes = [allowed]
    if clues.dates.periods:
        scopes.append(allowed & (clues.nearness(layout.time) > 0.5))
    if clues.wings:
        scopes.append(allowed & np.isin(layout.wing_of_room, clues.wings)[layout.room])
    if clues.speakers:
        scopes.append(allowed & np.isin(layout.speaker, clues.speakers))
    return np.concatenate([meaning.nearest_drawers(vector, narrowed, count) for narrowed in scopes])


def _has_filters(request: SearchRequest) -> bool:
    filters = (request.wing, request.room, request.source, request.speaker, request.since, request.before)
    return any(value is not None for value in filters)


def _newest(layout: DrawerArrays, allowed: Mask, request: SearchRequest) -> Ids:
    drawers = np.flatnonzero(allowed)
    drawers = drawers[np.lexsort((-np.nan_to_num(layout.time[drawers]), ~layout.speech[drawers]))]
    if request.per == "room":
        drawers = drawers[np.sort(np.unique(layout.room[drawers], return_index=True)[1])]
    return np.sort(drawers[: 3 * request.limit])
