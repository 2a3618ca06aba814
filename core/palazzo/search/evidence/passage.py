"""One message of the evidence, and the stretch of it that a number of tokens allows."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from palazzo.base import tokens
from palazzo.search.matched_drawers import Matched
from palazzo.search.snippets import SENTENCE_BREAK, Span

# Text is measured only this far. No passage is longer.
MEASURED_CHARACTERS = 12_000
# Of what is shown around the best part, this share comes before it.
BEFORE = 0.3
# A cut moves inwards by up to this share of the passage, to fall between two sentences.
SNAP = 0.3
_SPACE = re.compile(r"\s")


@dataclass(slots=True)
class Passage:
    number: int
    matched: Matched
    index: int  # In the ranking's features. A partner that was no candidate has its lead's.
    bounds: Span  # What may be quoted: the whole text, unless Palazzo's own output was pasted in it.
    find_best: Callable[[], Span]  # The part that matches, which only a cut needs.
    close: bool
    partner: bool = False  # It is here as the question or the reply of another.
    duplicates: list[str] = field(default_factory=list)
    span: Span = (0, 0)
    cost: int = 0
    whole_cost: int = field(init=False)

    def __post_init__(self) -> None:
        self.whole_cost = whole_cost(self.text[slice(*self.bounds)])

    @property
    def text(self) -> str:
        return self.matched.drawer.text

    def cut_to(self, allowance: int) -> None:
        """Set `span` to the most that fits around the best part."""
        text, (first, last) = self.text, self.bounds
        if self.whole_cost <= allowance and last - first <= MEASURED_CHARACTERS:
            self.span, self.cost = self.bounds, self.whole_cost
            return
        length = min((last - first) * allowance // self.whole_cost, MEASURED_CHARACTERS)
        best = self.find_best()
        while True:
            self.span = _window(text, self.bounds, best, length)
            self.cost = tokens.typical(text[slice(*self.span)])
            if self.cost <= allowance:
                return
            length = length * allowance // (self.cost + 1)


def whole_cost(text: str) -> int:
    """The text's tokens, judged by its start if it is very long."""
    measured = text[:MEASURED_CHARACTERS]
    return max(1, tokens.typical(measured) * len(text) // max(len(measured), 1))


def _window(text: str, bounds: Span, best: Span, length: int) -> Span:
    spare = max(length - (best[1] - best[0]), 0)
    start = max(bounds[0], min(best[0] - int(spare * BEFORE), bounds[1] - length))
    end, slack = min(start + length, bounds[1]), int(length * SNAP)
    if bounds[0] < start < best[0]:
        reach = min(start + slack, best[0])
        opening = SENTENCE_BREAK.search(text, start, reach) or _SPACE.search(text, start, reach)
        start = opening.end() if opening else best[0] if reach == best[0] else start
    if end < bounds[1]:
        reach = max(end - slack, start + 1)
        closings = list(SENTENCE_BREAK.finditer(text, reach, end)) or list(_SPACE.finditer(text, reach, end))
        end = closings[-1].start() if closings else end
    return start, start + len(text[start:end].rstrip())
