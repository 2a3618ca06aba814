"""From a ranking to the hits that an answer shows."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from palazzo.base.messages import Message, listed
from palazzo.search import matched_drawers
from palazzo.search.drawer_arrays import DrawerArrays
from palazzo.search.matched_drawers import Matched
from palazzo.search.ranking import Ranking
from palazzo.search.records import Hit, SearchRequest
from palazzo.search.snippets import Highlighter
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.echoes.copies import Span
from palazzo.store.records import Room, drawer_number, room_number

CLOSE_IN_MEANING = 0.35
RUNNERS_UP = 3
# Drawers read beyond the last hit, to find its duplicates too.
SPARE_DRAWERS = 10
# Further down, only drawers close to a hit in length and score are read to see whether they repeat it.
LENGTH_SLACK = 24
SIGNAL_SLACK = 0.15
MOST_COMPARED_CHARACTERS = 100_000

DuplicateKey = tuple[str, bytes, str | None]
Load = Callable[[list[int]], list[Matched]]
Chosen = dict[DuplicateKey, tuple[int, Matched, list[str]]]  # Index in the ranking, drawer, ids of duplicates.


class Found(NamedTuple):
    """The fields of a hit that depend on how it was chosen."""

    close: bool
    why: list[str]
    duplicates: list[str]
    runners_up: list[str]


def build_hits(
    ranking: Ranking, request: SearchRequest, arrays: DrawerArrays, store: Store, highlighter: Highlighter
) -> list[Hit]:
    chosen: Chosen = {}
    load = partial(load_matched, ranking, arrays, store, highlighter)
    for seen, (index, matched) in enumerate(_in_order(ranking, request, arrays, load)):
        if (key := _duplicate_key(ranking, index, matched)) in chosen:
            chosen[key][2].append(matched.drawer.drawer_id)
        elif len(chosen) < request.limit:
            chosen[key] = (index, matched, [])
        elif seen >= request.limit + SPARE_DRAWERS - 1:
            break
    _add_further_duplicates(chosen, ranking, arrays, load)
    rooms = browsing.rooms_numbered(store, {room_number(matched.drawer.room_id) for _, matched, _ in chosen.values()})
    hits = []
    for index, matched, duplicates in chosen.values():
        drawer, closest = matched.drawer, closest_span(ranking, index)
        span, highlights = _snippet(highlighter, drawer.text, matched.own_words, matched.local(closest))
        words = [drawer.text[span[0] + first : span[0] + last] for first, last in highlights]
        why = list(_reasons(ranking, index, words, closest is not None))
        runners_up = _runners_up(ranking, index, arrays) if request.per == "room" else []
        found = Found(bool(ranking.close[index]), why, duplicates, runners_up)
        hits.append(hit_of(matched, rooms[drawer.room_id], span, highlights, ranking, index, found))
    return hits


def load_matched(
    ranking: Ranking, arrays: DrawerArrays, store: Store, highlighter: Highlighter, indices: list[int]
) -> list[Matched]:
    """The drawers at these places of the ranking's features."""
    numbers = ranking.features.drawers[indices].tolist()
    closest = {number: closest_span(ranking, index) for number, index in zip(numbers, indices, strict=True)}
    loaded = matched_drawers.load(store, arrays, highlighter, closest)
    return [loaded[number] for number in numbers]


def hit_of(
    matched: Matched, room: Room, span: Span, highlights: list[Span], ranking: Ranking, index: int, found: Found
) -> Hit:
    drawer = matched.drawer
    return Hit(
        drawer_id=drawer.drawer_id,
        text=drawer.text[slice(*span)],
        speaker=drawer.speaker,
        authored_at=drawer.authored_at,
        wing=room.wing,
        room=room.title,
        room_id=room.room_id,
        conversation_id=room.conversation_id,
        message_id=drawer.message_id,
        score=round(float(ranking.scores[index]), 4),
        role=drawer.role,
        kind=drawer.kind,
        current=drawer.current,
        source=room.source,
        start=matched.start + span[0],
        highlights=highlights,
        why=found.why,
        duplicates=found.duplicates,
        runners_up=found.runners_up,
        close=found.close,
        length=matched.length,
        similarity=_similarity(ranking, index),
    )


def closest_span(ranking: Ranking, index: int) -> Span | None:
    """The drawer's passage that is nearest in meaning, if it is embedded."""
    spans = ranking.features.spans
    return (int(spans[index, 0]), int(spans[index, 1])) if spans is not None and spans[index, 1] else None


def _similarity(ranking: Ranking, index: int) -> float:
    signals = ranking.features.signals
    return round(min(max(float(signals.get("meaning", signals["covered"])[index]), 0), 1), 3)


def _snippet(
    highlighter: Highlighter, text: str, own_words: str | None, closest: Span | None
) -> tuple[Span, list[Span]]:
    if own_words is None:
        return highlighter.snippet(text, closest)
    first, last = highlighter.own_piece(text, own_words)
    (start, end), highlights = highlighter.snippet(text[first:last], None)
    return (first + start, first + end), highlights


def _runners_up(ranking: Ranking, index: int, arrays: DrawerArrays) -> list[str]:
    drawers = ranking.features.drawers
    ranked = drawers[ranking.order]
    others = ranked[(arrays.room[ranked] == arrays.room[drawers[index]]) & (ranked != drawers[index])]
    return [f"d{number}" for number in others[:RUNNERS_UP]]


def _duplicate_key(ranking: Ranking, index: int, matched: Matched) -> DuplicateKey:
    # A room that is found by its title is not a duplicate of one that merely opens alike.
    by_title = ranking.features.signals["title"][index] > 0 and not ranking.features.signals["words"][index]
    return *matched.wording, matched.drawer.room_id if by_title or ranking.is_listing else None


def _add_further_duplicates(chosen: Chosen, ranking: Ranking, arrays: DrawerArrays, load: Load) -> None:
    """Add the duplicates that were not read: those ranked far below a hit, or behind a better drawer of their room."""
    hits = [index for (*_, only_in_room), (index, _, _) in chosen.items() if not only_in_room]
    drawers, signals = ranking.features.drawers, ranking.features.signals
    known = [drawer_number(each) for _, own, others in chosen.values() for each in (own.drawer.drawer_id, *others)]
    indices = ranking.order[~np.isin(drawers[ranking.order], known)]
    if not hits or not len(indices):
        return

    def gaps(values: NDArray[Any]) -> NDArray[Any]:
        return np.abs(values[indices, None].astype(float) - values[hits])

    lengths = arrays.length[drawers]
    alike = gaps(arrays.speaker[drawers]) == 0
    for name in {"words", "meaning"} & signals.keys():
        alike &= gaps(signals[name]) <= SIGNAL_SLACK
    slack = np.where(alike, gaps(lengths), np.inf).min(axis=1)
    indices = indices[np.argsort(slack, kind="stable")[: np.count_nonzero(slack <= LENGTH_SLACK)]]
    indices = indices[np.cumsum(lengths[indices]) <= MOST_COMPARED_CHARACTERS]
    for index, matched in zip(indices.tolist(), load(indices.tolist()), strict=True):
        if hit := chosen.get(_duplicate_key(ranking, index, matched)):
            hit[2].append(matched.drawer.drawer_id)


def _in_order(
    ranking: Ranking, request: SearchRequest, arrays: DrawerArrays, load: Load
) -> Iterator[tuple[int, Matched]]:
    order, drawers = ranking.order, ranking.features.drawers
    if request.per == "room":
        order = order[np.sort(np.unique(arrays.room[drawers[order]], return_index=True)[1])]
    page = request.limit + SPARE_DRAWERS
    for first in range(0, len(order), page):
        indices = order[first : first + page].tolist()
        yield from zip(indices, load(indices), strict=True)


def _reasons(ranking: Ranking, index: int, words: list[str], is_embedded: bool) -> Iterator[str]:
    signal = {name: values[index] for name, values in ranking.features.signals.items()}
    if words:
        shown = _quoted(list({word.casefold(): word for word in words}.values())[:5])
        yield Message("search.has_exactly" if signal["exact"] >= 1 else "search.has_words", words=shown)
    if signal["title"]:
        yield Message("search.title_matches")
    if is_embedded and signal["meaning"] >= CLOSE_IN_MEANING:
        yield Message("search.close_in_meaning")
    elif max(signal.get("title_meaning", 0), signal.get("content_meaning", 0)) >= CLOSE_IN_MEANING:
        yield Message("search.about_it")
    elif is_embedded and not words:
        yield Message("search.loosely_related")
    if max(signal["words_before"], signal["words_after"]) > max(signal["words"], 0.5):
        yield Message("search.neighbour_matches")
    if signal["time"] > 0.5:
        yield Message("search.written_around", dates=_quoted(ranking.hints.dates.phrases))
    if signal["named_speaker"]:
        yield Message("search.named_speaker")
    elif signal["named_in_room"]:
        yield Message("search.named_in_room")
    if signal["named_wing"]:
        yield Message("search.named_wing")
    if ranking.is_listing:
        yield Message("search.fits_filters")


def _quoted(texts: list[str]) -> str:
    return listed(Message("search.quoted", text=text) for text in texts)
