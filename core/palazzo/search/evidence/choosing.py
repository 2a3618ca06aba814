"""Choosing a question's passages from its ranking, and sharing the budget among them.

First come the leads: the closest messages, each with its question or its reply. Then lesser matches, the most promising
for their length first, since a count or a list needs many messages. What is left lengthens the leads,
and then gives the others their partners.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np

from palazzo.search import matched_drawers
from palazzo.search.drawer_arrays import KINDS, DrawerArrays, Ids
from palazzo.search.evidence.passage import Passage
from palazzo.search.hits import closest_span
from palazzo.search.matched_drawers import Matched
from palazzo.search.ranking import Ranking
from palazzo.search.snippets import Highlighter, Span
from palazzo.store.database import Store
from palazzo.store.records import Drawer

MOST_LEADS = 12
LEADS_IF_WEAK = 2
MOST_PASSAGES = 200
LEADS_SHARE, LEADS_SHARE_FOR_REPLIES = 0.6, 0.9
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
        self._matched: dict[int, Matched] = {}
        self._left = 0  # Tokens.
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
        share = LEADS_SHARE_FOR_REPLIES if self._wants_replies(leads) else LEADS_SHARE
        chosen = self._leads(leads, max(int(budget * share), min(budget, 4 * SHORTEST_CUT)))
        self._left = budget - sum(passage.cost for passage in chosen)
        added = list(
            self._while_they_fit(self._new_passage(number, self._indices.get(number, order[0])) for number in lesser)
        )
        self._lengthen(chosen)
        if self._left >= LESSER_BY_OTHERS:
            self._load([other for passage in added for other in self._partners(passage.number)])
            added += self._while_they_fit(
                p for each in list(added) for p in self._new_partners(each.number, each.index)
            )
        self._lengthen(added)
        return [passage for passage in chosen + added if passage.cost]

    def _wants_replies(self, leads: Ids) -> bool:
        by_assistant = self._arrays.by_assistant
        return self._ranking.hints.about_replies and bool(
            (by_assistant[leads] | by_assistant[self._arrays.next[leads]]).any()
        )

    def _leads(self, leads: Ids, budget: int) -> list[Passage]:
        """As many leads and partners as fit, cut to one length. The best pair and wanted replies may be longer."""
        chosen: list[Passage] = []
        first_pair = 0
        for number in leads.tolist():
            if chosen and sum(min(p.whole_cost, 2 * SHORTEST_CUT) for p in chosen) + 2 * SHORTEST_CUT > budget:
                break
            chosen += self._pair(number)
            first_pair = first_pair or len(chosen)
        is_wanted = self._arrays.by_assistant[[passage.number for passage in chosen]] & self._wants_replies(leads)
        shares = [1 + (place < first_pair) + 2 * wanted for place, wanted in enumerate(is_wanted.tolist())]

        def total(cut: int) -> int:
            return sum(min(passage.whole_cost, cut * share) for passage, share in zip(chosen, shares, strict=True))

        cut = bisect_right(range(budget + 1), budget, key=total) - 1
        for passage, share in zip(chosen, shares, strict=True):
            passage.cut_to(cut * share)
        return chosen

    def _while_they_fit(self, passages: Iterable[Passage | None]) -> Iterator[Passage]:
        for passage in filter(None, passages):
            usual = LESSER_BY_PERSON if self._arrays.by_person[passage.number] else LESSER_BY_OTHERS
            if self._left < min(passage.whole_cost, usual):
                return
            passage.cut_to(usual)
            self._left -= passage.cost
            yield passage

    def _lengthen(self, passages: list[Passage]) -> None:
        for passage in passages:
            if passage.span != passage.bounds and self._left >= SHORTEST_CUT:
                allowance = passage.cost + self._left
                passage.cut_to(allowance)
                self._left = allowance - passage.cost

    def _pair(self, number: int) -> list[Passage]:
        index, was_seen = self._indices[number], number in self._seen
        lead = self._new_passage(number, index, close=bool(self._ranking.close[index]))
        partners = self._new_partners(number, index, is_repeat=not (lead or was_seen))
        return [lead, *partners] if lead else list(partners)

    def _new_partners(self, number: int, index: int, *, is_repeat: bool = False) -> Iterator[Passage]:
        for other in self._partners(number):
            may_repeat = not is_repeat and self._arrays.length[other] < BRIEF_CHARACTERS
            own_index, close = self._indices.get(other, index), bool(self._ranking.close[index])
            if partner := self._new_passage(other, own_index, close=close, may_repeat=may_repeat):
                partner.partner = other not in self._indices or not self._ranking.close[own_index]
                if other == self._arrays.next[number]:
                    partner.find_best = partial(
                        self._best_of_reply, self._matched[number].drawer, partner, partner.find_best
                    )
                yield partner

    def _best_of_reply(self, question: Drawer, reply: Passage, best_match: Callable[[], Span]) -> Span:
        """A reply answers from its start, unless it has words of the query that its question lacks."""
        stems_in = self._highlighter.stems_in
        return best_match() if stems_in(reply.text) - stems_in(question.text) else (reply.bounds[0],) * 2

    def _partners(self, number: int) -> list[int]:
        """The reply to a question, or the question of a reply."""
        arrays = self._arrays
        before, after = int(arrays.previous[number]), int(arrays.next[number])
        if arrays.by_assistant[number]:
            return [before] if before and not arrays.by_assistant[before] else []
        is_reply = arrays.asks[before] and arrays.by_person[before]
        has_reply = after and (arrays.by_assistant[after] or arrays.asks[number])
        return [other for other, wanted in ((before, is_reply), (after, has_reply)) if wanted]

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
        drawers = drawers[np.argsort(-worth, kind="stable")]
        if self._wants_replies(leads):
            replies = arrays.next[drawers]
            drawers = np.stack([drawers, np.where(arrays.by_assistant[replies], replies, drawers)], axis=1).ravel()
        return list(dict.fromkeys(drawers.tolist()))[:MOST_PASSAGES]

    def _load(self, numbers: list[int]) -> None:
        indices = {number: self._indices.get(number) for number in numbers if number and number not in self._matched}
        closest = {n: None if index is None else closest_span(self._ranking, index) for n, index in indices.items()}
        self._matched |= matched_drawers.load(self._store, self._arrays, self._highlighter, closest)

    def _new_passage(self, number: int, index: int, *, close: bool = False, may_repeat: bool = False) -> Passage | None:
        """None if this message, or one that says the same, was already taken."""
        if number in self._seen:
            return None
        self._seen.add(number)
        matched = self._matched[number]
        drawer, key = matched.drawer, matched.wording
        if (same := self._by_wording.get(key)) and not may_repeat:
            same.duplicates.append(drawer.drawer_id)
            return None
        bounds = 0, len(drawer.text)
        closest = matched.local(closest_span(self._ranking, index)) if number in self._indices else None
        if own_words := matched.own_words:
            bounds, closest = self._highlighter.own_piece(drawer.text, own_words), None
        passage = Passage(number, matched, index, bounds, partial(self._best_part, drawer.text, bounds, closest), close)
        self._by_wording.setdefault(key, passage)
        return passage

    def _best_part(self, text: str, bounds: Span, closest: Span | None) -> Span:
        start, end = self._highlighter.best_part(text[slice(*bounds)], closest)
        return bounds[0] + start, bounds[0] + end
