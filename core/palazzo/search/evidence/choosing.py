"""Choosing a question's passages from its ranking, and sharing the budget among them.

First come the leads: the closest messages, each with its question or its reply. Then lesser matches, the most promising
for their length first, since a count or a list needs many messages. What is left lengthens the passages that were cut.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial

import numpy as np

from palazzo.search.drawer_arrays import KINDS, SHORT_CHARACTERS, DrawerArrays, Ids
from palazzo.search.duplicates import duplicate_key
from palazzo.search.evidence.passage import Passage
from palazzo.search.hits import closest_span, own_words_of
from palazzo.search.ranking import Ranking
from palazzo.search.snippets import Highlighter, Span
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import Drawer

MOST_LEADS = 12
LEADS_IF_WEAK = 2
MOST_PASSAGES = 200
LEADS_SHARE = 0.6
# In tokens. A shorter cut says too little to be understood.
SHORTEST_CUT = 60
LESSER_BY_PERSON, LESSER_BY_OTHERS = 250, 120
# A message that scores this much less than the best is evidence for fewer than 1 question in 100.
GAP = 11.0
# The score that a message loses each time its length grows by a factor of e.
LENGTH_PENALTY = 1.5
LENGTH_FLOOR, LENGTH_CEILING = 40, 900  # In characters.
# Far down a ranking, who spoke tells more than it does at the top.
NAMED_SPEAKER = 2.0
# A correction often follows what it corrects without repeating its words.
FOLLOWED_LEADS, BELOW_LEAD = 3, 4.0
# A reply this short, such as "Yes", means something else after each question.
BRIEF_CHARACTERS = 40


class Chooser:
    """Use it once, inside the snapshot that the ranking was made in."""

    def __init__(self, ranking: Ranking, arrays: DrawerArrays, store: Store, highlighter: Highlighter) -> None:
        self._ranking, self._arrays, self._store, self._highlighter = ranking, arrays, store, highlighter
        self._indices = {number: index for index, number in enumerate(ranking.features.drawers.tolist())}
        self._drawers: dict[str, Drawer] = {}
        self._own_words: dict[str, str] = {}
        self._seen: set[int] = set()
        self._by_wording: dict[tuple[str, bytes], Passage] = {}

    def choose(self, budget: int) -> list[Passage]:
        """The passages, the best first."""
        order, drawers = self._ranking.order, self._ranking.features.drawers
        close = order[self._ranking.close[order]]
        leads = drawers[close if len(close) else order[:LEADS_IF_WEAK]][:MOST_LEADS]
        lesser = self._lesser(leads)
        self._load([*leads.tolist(), *self._arrays.previous[leads].tolist(), *self._arrays.next[leads].tolist()])
        self._load(lesser)
        chosen = self._leads(leads.tolist(), max(int(budget * LEADS_SHARE), min(budget, 4 * SHORTEST_CUT)))
        left = budget - sum(passage.cost for passage in chosen)
        for number in lesser:
            if left < SHORTEST_CUT // 4 or len(chosen) == MOST_PASSAGES:
                break
            usual = LESSER_BY_PERSON if self._arrays.by_person[number] else LESSER_BY_OTHERS
            if passage := self._new_passage(number, self._indices.get(number, order[0])):
                if left < min(passage.whole_cost, usual):
                    break
                passage.cut_to(usual)
                chosen.append(passage)
                left -= passage.cost
        for passage in chosen:
            if passage.span != passage.bounds and left >= SHORTEST_CUT:
                allowance = passage.cost + left
                passage.cut_to(allowance)
                left = allowance - passage.cost
        return [passage for passage in chosen if passage.cost]

    def _leads(self, leads: list[int], budget: int) -> list[Passage]:
        """As many leads and partners as fit, all cut to one length. The best pair may be twice as long."""
        chosen: list[Passage] = []
        first_pair = 0
        for number in leads:
            if chosen and sum(min(p.whole_cost, 2 * SHORTEST_CUT) for p in chosen) + 2 * SHORTEST_CUT > budget:
                break
            chosen += self._pair(number)
            first_pair = first_pair or len(chosen)
        shares = [2 if place < first_pair else 1 for place in range(len(chosen))]

        def total(cut: int) -> int:
            return sum(min(passage.whole_cost, cut * share) for passage, share in zip(chosen, shares, strict=True))

        cut = bisect_right(range(budget + 1), budget, key=total) - 1
        for passage, share in zip(chosen, shares, strict=True):
            passage.cut_to(cut * share)
        return chosen

    def _pair(self, number: int) -> Iterator[Passage]:
        index, was_seen = self._indices[number], number in self._seen
        close = bool(self._ranking.close[index])
        if lead := self._new_passage(number, index, close=close):
            yield lead
        for other in self._partners(number):
            may_repeat = bool(lead or was_seen) and self._arrays.length[other] < BRIEF_CHARACTERS
            if partner := self._new_passage(other, self._indices.get(other, index), close=close, may_repeat=may_repeat):
                partner.partner = other not in self._indices or not self._ranking.close[partner.index]
                yield partner

    def _partners(self, number: int) -> list[int]:
        """The reply to a question, or the question of a reply. Between people, the message after is always wanted."""
        arrays = self._arrays
        before, after = int(arrays.previous[number]), int(arrays.next[number])
        if arrays.by_assistant[number]:
            return [before] if before and not arrays.by_assistant[before] else []
        is_answered = arrays.by_assistant[after] or arrays.asks[number]
        is_brief = 0 < arrays.length[after] < SHORT_CHARACTERS and arrays.length[number] < BRIEF_CHARACTERS
        return [before] * bool(arrays.asks[before] and arrays.by_person[before]) + [after] * bool(
            after and (is_answered or is_brief)
        )

    def _lesser(self, leads: Ids) -> list[int]:
        """The other messages worth having, in the order in which to take them."""
        ranking, arrays = self._ranking, self._arrays
        drawers, scores = ranking.features.drawers[ranking.order], ranking.scores[ranking.order]
        best, named = scores.max(initial=0), ranking.features.signals["named_speaker"][ranking.order]
        is_said = arrays.current[drawers] & (arrays.speech | (arrays.kind == KINDS.index("attachment")))[drawers]
        wanted = ranking.close[ranking.order] | is_said & (scores > best - GAP)
        following = arrays.next[leads[:FOLLOWED_LEADS]]
        following = np.concatenate([following, arrays.next[following]])
        following = following[arrays.by_person[following]]
        drawers = np.concatenate([drawers[wanted], following])
        scores = np.concatenate([(scores + NAMED_SPEAKER * named)[wanted], np.full(len(following), best - BELOW_LEAD)])
        worth = scores - LENGTH_PENALTY * np.log(LENGTH_FLOOR + arrays.length[drawers].clip(max=LENGTH_CEILING))
        return list(dict.fromkeys(drawers[np.argsort(-worth, kind="stable")].tolist()))[:MOST_PASSAGES]

    def _load(self, numbers: list[int]) -> None:
        self._drawers |= browsing.drawers_numbered(self._store, numbers)
        self._own_words |= own_words_of(self._store, numbers)

    def _new_passage(self, number: int, index: int, *, close: bool = False, may_repeat: bool = False) -> Passage | None:
        """None if this message, or one that says the same, was already taken."""
        if number in self._seen:
            return None
        self._seen.add(number)
        drawer = self._drawers[f"d{number}"]
        key = (drawer.speaker, duplicate_key(drawer.text))
        if (same := self._by_wording.get(key)) and not may_repeat:
            same.duplicates.append(drawer.drawer_id)
            return None
        bounds, closest = (0, len(drawer.text)), closest_span(self._ranking, index) if number in self._indices else None
        if own_words := self._own_words.get(drawer.drawer_id):
            bounds, closest = self._highlighter.own_piece(drawer.text, own_words), None
        passage = Passage(drawer, index, bounds, partial(self._best_part, drawer.text, bounds, closest), close)
        self._by_wording.setdefault(key, passage)
        return passage

    def _best_part(self, text: str, bounds: Span, closest: Span | None) -> Span:
        start, end = self._highlighter.best_part(text[slice(*bounds)], closest)
        return bounds[0] + start, bounds[0] + end
