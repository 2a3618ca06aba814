"""A question's evidence as hits, in the order in which it was said."""

from itertools import groupby

import numpy as np

from palazzo.base.messages import Message
from palazzo.search.drawer_arrays import DrawerArrays
from palazzo.search.evidence.choosing import Chooser
from palazzo.search.evidence.passage import Passage
from palazzo.search.hits import Found, hit_of
from palazzo.search.ranking import Ranking
from palazzo.search.records import Hit
from palazzo.search.snippets import Highlighter
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import room_number


def gather(ranking: Ranking, budget: int, arrays: DrawerArrays, store: Store, highlighter: Highlighter) -> list[Hit]:
    """Passages whose texts come to at most `budget` tokens. The close ones are the leads and their partners."""
    passages = Chooser(ranking, arrays, store, highlighter).choose(budget)
    rooms = browsing.rooms_numbered(store, {room_number(passage.matched.drawer.room_id) for passage in passages})
    hits = []
    for passage in _in_time_order(passages, arrays):
        drawer = passage.matched.drawer
        is_candidate = ranking.features.drawers[passage.index] == passage.number
        has_words = ranking.features.signals["words"][passage.index] or not is_candidate
        highlights = highlighter.highlights(drawer.text[slice(*passage.span)]) if has_words else []
        found = Found(passage.close, [Message("search.beside_a_match")] * passage.partner, passage.duplicates, [])
        hits.append(
            hit_of(passage.matched, rooms[drawer.room_id], passage.span, highlights, ranking, passage.index, found)
        )
    return hits


def _in_time_order(passages: list[Passage], arrays: DrawerArrays) -> list[Passage]:
    """The undated first. Within a room the order of reading holds, even where a clock was wrong."""
    by_place = {}
    for passage in passages:
        number = passage.number
        by_place[int(arrays.room[number]), int(arrays.position[number]), number] = passage
    keys: list[tuple[float, tuple[int, int, int]]] = []
    for _, in_room in groupby(sorted(by_place), key=lambda place: place[0]):
        places = list(in_room)
        times = arrays.time[[number for *_, number in places]]
        times[0] = np.fmin.reduce(times) if np.isnan(times[0]) else times[0]
        keys += zip(np.nan_to_num(np.fmax.accumulate(times), nan=-np.inf).tolist(), places, strict=True)
    return [by_place[place] for _, place in sorted(keys)]
