"""From a ranking to the hits that an answer shows."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from palazzo.base.messages import Message, listed
from palazzo.search.answer import Hit
from palazzo.search.drawer_arrays import DrawerArrays
from palazzo.search.duplicates import gist
from palazzo.search.ranking import Ranking
from palazzo.search.request import SearchRequest
from palazzo.search.snippets import Highlighter
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import Drawer, drawer_number, room_number

CLOSE_IN_MEANING = 0.35
RUNNERS_UP = 3
# Looked at beyond the last hit, so that it too learns of its duplicates.
SPARE_DRAWERS = 10
# Further down, only drawers that measure like a hit are read to see whether they repeat it.
LENGTH_SLACK = 24
SIGNAL_SLACK = 0.15
MOST_COMPARED_CHARACTERS = 100_000

Key = tuple[str, bytes, str | None]
Chosen = dict[Key, tuple[int, Drawer, list[str]]]


def hits_of(
    ranking: Ranking, request: SearchRequest, layout: DrawerArrays, store: Store, highlighter: Highlighter
) -> list[Hit]:
    chosen: Chosen = {}
    for seen, (place, drawer) in enumerate(_in_order(ranking, request, layout, store)):
        if (key := _key(ranking, place, drawer)) in chosen:
            chosen[key][2].append(drawer.drawer_id)
        elif len(chosen) < request.limit:
            chosen[key] = (place, drawer, [])
        elif seen >= request.limit + SPARE_DRAWERS - 1:
            break
    _add_further_duplicates(chosen, ranking, layout, store)
    rooms = browsing.rooms_numbered(store, {room_number(drawer.room_id) for _, drawer, _ in chosen.values()})
    hits = []
    for place, drawer, duplicates in chosen.values():
        room, spans = rooms[drawer.room_id], ranking.evidence.spans
        closest = (int(spans[place, 0]), int(spans[place, 1])) if spans is not None and spans[place, 1] else None
        (start, end), highlights = highlighter.snippet(drawer.text, closest)
        text = drawer.text[start:end]
        words = [text[first:last] for first, last in highlights]
        hits.append(
            Hit(
                drawer_id=drawer.drawer_id,
                text=text,
                speaker=drawer.speaker,
                authored_at=drawer.authored_at,
                wing=room.wing,
                room=room.title,
                room_id=room.room_id,
                conversation_id=room.conversation_id,
                message_id=drawer.message_id,
                score=round(float(ranking.scores[place]), 4),
                role=drawer.role,
                kind=drawer.kind,
                current=drawer.current,
                source=room.source,
                start=start,
                highlights=highlights,
                why=list(_reasons(ranking, place, words, closest is not None)),
                duplicates=duplicates,
                runners_up=_runners_up(ranking, place, layout) if request.per == "room" else [],
            )
        )
    return hits


def _runners_up(ranking: Ranking, place: int, layout: DrawerArrays) -> list[str]:
    drawers = ranking.evidence.drawers
    ranked = drawers[ranking.order]
    others = ranked[(layout.room[ranked] == layout.room[drawers[place]]) & (ranked != drawers[place])]
    return [f"d{number}" for number in others[:RUNNERS_UP]]


def _key(ranking: Ranking, place: int, drawer: Drawer) -> Key:
    # A room that is found by its title is not a duplicate of one that merely opens alike.
    by_title = ranking.evidence.signals["title"][place] > 0 and not ranking.evidence.signals["words"][place]
    return drawer.speaker, gist(drawer.text), drawer.room_id if by_title or ranking.is_listing else None


def _add_further_duplicates(chosen: Chosen, ranking: Ranking, layout: DrawerArrays, store: Store) -> None:
    """Those that their rooms rank far below the hit, and those in a room that has a better drawer."""
    hits = [place for (*_, only_in_room), (place, _, _) in chosen.items() if not only_in_room]
    drawers, signals = ranking.evidence.drawers, ranking.evidence.signals
    known = [drawer_number(each) for _, drawer, others in chosen.values() for each in (drawer.drawer_id, *others)]
    places = ranking.order[~np.isin(drawers[ranking.order], known)]
    if not hits or not len(places):
        return

    def gaps(values: NDArray[Any]) -> NDArray[Any]:
        return np.abs(values[places, None].astype(float) - values[hits])

    lengths = layout.length[drawers]
    alike = gaps(layout.speaker[drawers]) == 0
    for name in {"words", "meaning"} & signals.keys():
        alike &= gaps(signals[name]) <= SIGNAL_SLACK
    slack = np.where(alike, gaps(lengths), np.inf).min(axis=1)
    places = places[np.argsort(slack, kind="stable")[: np.count_nonzero(slack <= LENGTH_SLACK)]]
    places = places[np.cumsum(lengths[places]) <= MOST_COMPARED_CHARACTERS]
    fetched = browsing.drawers_numbered(store, drawers[places].tolist())
    for place in places.tolist():
        drawer = fetched[f"d{drawers[place]}"]
        if hit := chosen.get(_key(ranking, place, drawer)):
            hit[2].append(drawer.drawer_id)


def _in_order(
    ranking: Ranking, request: SearchRequest, layout: DrawerArrays, store: Store
) -> Iterator[tuple[int, Drawer]]:
    order, drawers = ranking.order, ranking.evidence.drawers
    if request.per == "room":
        order = order[np.sort(np.unique(layout.room[drawers[order]], return_index=True)[1])]
    page = request.limit + SPARE_DRAWERS
    for first in range(0, len(order), page):
        places = order[first : first + page].tolist()
        fetched = browsing.drawers_numbered(store, drawers[places].tolist())
        yield from ((place, fetched[f"d{drawers[place]}"]) for place in places)


def _reasons(ranking: Ranking, place: int, words: list[str], is_embedded: bool) -> Iterator[str]:
    signal = {name: values[place] for name, values in ranking.evidence.signals.items()}
    if words:
        shown = _quoted(list({word.casefold(): word for word in words}.values())[:5])
        yield Message("search.has_exactly" if signal["exact"] >= 1 else "search.has_words", words=shown)
    if signal["title"]:
        yield Message("search.title_matches")
    if is_embedded and signal["meaning"] >= CLOSE_IN_MEANING:
        yield Message("search.close_in_meaning")
    elif is_embedded and not words:
        yield Message("search.loosely_related")
    if max(signal["words_before"], signal["words_after"]) > max(signal["words"], 0.5):
        yield Message("search.neighbour_matches")
    if signal["time"] > 0.5:
        yield Message("search.written_around", dates=_quoted(ranking.clues.dates.phrases))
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
