"""From a request to scored candidates, in order."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

import numpy as np

from palazzo.base.times import parse_moment
from palazzo.indexing.semantic_index import SemanticIndex
from palazzo.search import candidates, closeness, features, scope
from palazzo.search.bm25 import score_keywords
from palazzo.search.drawer_arrays import DrawerArrays, Ids, Mask, Scores
from palazzo.search.features import Features
from palazzo.search.postings import Postings, PostingsReader, corrected
from palazzo.search.query import parse_query
from palazzo.search.query_hints import QueryHints, exact_matches, find_hints
from palazzo.search.records import Mode, SearchRequest
from palazzo.search.terms import Stemmer, Term, terms_of
from palazzo.search.weights import weights_beside_pairs, weights_for
from palazzo.store.database import Store

# Below this cosine a passage has nothing to do with the question.
UNRELATED = 0.1


@dataclass(frozen=True, slots=True)
class Ranking:
    mode: Mode
    hints: QueryHints
    postings: list[Postings]
    features: Features
    scores: Scores
    close: Mask
    order: Ids  # Indices into the features: the close ones, then the rest.
    mentions: int  # Drawers that have the query's very words.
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
    mentions = allowed & closeness.mentions(arrays, by_words, exact, hints.is_question)
    if request.only_mentions:
        allowed = mentions

    chosen = candidates.by_words(arrays, allowed, keywords, exact, hints, request.limit)
    if request.sort != "relevance":
        chosen.append(candidates.by_time(arrays, mentions, request))
    if hints.names_only_a_time:
        chosen.append(candidates.by_time(arrays, allowed & hints.is_within(arrays.time), request, speech_first=True))
    is_listing = not terms and bool(query.operators or _has_filters(request)) and not query.words
    if is_listing:
        drawers, cosines = candidates.by_time(arrays, allowed, request, speech_first=True), None
    elif meaning is None or not query.words:
        drawers, cosines = candidates.with_neighbours(arrays, allowed, chosen), None
    else:
        vector = meaning.embedder.embed_query(corrected(hints.subject() or query.words, postings))
        of_rooms = meaning.room_cosines(vector, rooms)
        chosen += candidates.by_meaning(arrays, allowed, meaning, vector, of_rooms, hints, request.limit)
        drawers = candidates.with_neighbours(arrays, allowed, chosen)
        cosines = meaning.closeness(vector, drawers)
        if np.isnan(cosines.cosine).all() and np.isnan(of_rooms[1, arrays.room[drawers]]).all():
            return rank(store, arrays, stemmer, request, None)

    signals = features.word_signals(arrays, drawers, keywords, exact) | features.context_signals(arrays, drawers, hints)
    within = hints.is_within(arrays.time[drawers])
    matched = (signals["words"] > 0) | (signals["title"] > 0) | within | is_listing
    if cosines:
        signals |= features.meaning_signals(arrays, drawers, cosines, of_rooms, signals["words"])
        has_meaning = arrays.speech[drawers] | ~np.isnan(cosines.cosine)
        matched |= has_meaning & (signals["meaning_best_in_room"] > UNRELATED)
    mode = request.mode if cosines else "keyword"
    scores = usual = features.weighted(signals, weights_for(mode, hints.is_question))
    if mode == "hybrid" and hints.is_question and _matches_by_pairs(postings):
        scores = features.weighted(signals, weights_beside_pairs())
    if hints.names_only_a_time and within.any():
        close = within & has_phrases
    else:
        # What was written at a time that the query names is judged apart, so that no better match pushes it out.
        judge = partial(closeness.judge, mode, signals, usual, postings, scores)
        close = (mentions[drawers] | is_listing | judge(matched) | judge(within)) & has_phrases

    by_time = candidates.time_order(arrays, drawers, request)
    first = by_time if is_listing or request.sort != "relevance" else ~within
    order = np.lexsort((drawers, by_time, -scores, np.where(close, first, 0), ~close))
    order = order[matched[order]]
    if request.sort == "relevance" and not is_listing:
        scores[order] = np.minimum.accumulate(scores[order])  # Scores order the answer.
    found = Features(drawers, signals, cosines.spans if cosines else None)
    return Ranking(mode, hints, postings, found, scores, close, order, int(mentions.sum()), is_listing, has_phrases)


def _matches_by_pairs(found: list[Postings]) -> bool:
    """Whether the query is in unspaced script, and the palace is too."""
    return 2 * sum(bool(postings) and postings.term.is_unspaced for postings in found) > len(found)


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


def _has_filters(request: SearchRequest) -> bool:
    filters = (request.wing, request.room, request.source, request.speaker, request.since, request.before)
    return any(value is not None for value in filters) or request.sort != "relevance"
