"""Finding the sections of the guide that fit what someone typed, in either language."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from palazzo_app.pages.help.guide import CONTENTS, Section, Topic
from palazzo_app.pages.help.terms import terms_in

MOST_QUERY_CHARACTERS = 300
MOST_RESULTS = 8
LEAST_SHARE_OF_BEST = 0.4
HEADING_WEIGHT = 3.0
SYNONYM_WEIGHT = 2.5
TOPIC_WEIGHT = 1.0
LEAST_LETTERS_FOR_A_SLIP = 5
EXCERPT_LEAD = 24

_Key = tuple[str, str]  # A topic's name and a section's anchor.


@dataclass(frozen=True, slots=True)
class Result:
    topic: Topic
    section: Section
    terms: frozenset[str]

    @property
    def excerpt(self) -> str:
        """The section's text from shortly before its first matching word."""
        text = self.section.text
        first = next((term.start for term in terms_in(text) if term.text in self.terms), 0)
        if first <= 2 * EXCERPT_LEAD:
            return text
        start = first - EXCERPT_LEAD
        return f"…{text[max(start, text.find(' ', start, first) + 1) :]}"


class GuideSearch:
    def __init__(self, shown: dict[str, Topic], every_language: Iterable[dict[str, Topic]]) -> None:
        self._sections = {
            (topic.name, section.anchor): (topic, section) for topic in shown.values() for section in topic.sections
        }
        self._weights: dict[str, dict[_Key, float]] = defaultdict(dict)
        for guide in every_language:
            for topic in guide.values():
                for section in topic.sections if topic.name != CONTENTS else ():
                    for term, weight in _weigh(topic, section).items():
                        self._weights[term][topic.name, section.anchor] = weight

    def find(self, query: str) -> list[Result]:
        """The best sections first. Rare words count most, and so does having many of the query's words."""
        typed = list(dict.fromkeys(term.text for term in terms_in(query[:MOST_QUERY_CHARACTERS])))
        readings = [self._readings(term, is_last=term == typed[-1]) for term in typed]
        gains: dict[_Key, list[float]] = defaultdict(list)
        for terms in readings:
            weights: Counter[_Key] = Counter()
            for term in terms:
                weights |= Counter(self._weights[term])
            for key, weight in weights.items():
                gains[key].append(weight * math.log(1 + len(self._sections) / len(weights)))
        scores = {key: sum(each) * math.sqrt(len(each)) for key, each in gains.items()}
        best = sorted(scores, key=lambda key: -scores[key])[:MOST_RESULTS]
        marked = frozenset(term for terms in readings for term in terms)
        return [
            Result(*self._sections[key], marked) for key in best if scores[key] >= LEAST_SHARE_OF_BEST * scores[best[0]]
        ]

    def _readings(self, term: str, *, is_last: bool) -> list[str]:
        """The guide's terms that a typed one may mean: itself, what it begins, or what it is a slip for."""
        if len(term) == 1 and not term.isascii():
            return [known for known in self._weights if term in known]
        if term in self._weights:
            return [term]
        if is_last and (begun := [known for known in self._weights if known.startswith(term)]):
            return begun
        return get_close_matches(term, self._weights, 1, 0.82) if len(term) >= LEAST_LETTERS_FOR_A_SLIP else []


def _weigh(topic: Topic, section: Section) -> dict[str, float]:
    counts = Counter(term.text for term in terms_in(section.text))
    weights = defaultdict(float, {term: count / (count + 1) for term, count in counts.items()})
    for text, weight in (
        (f"{topic.title} {topic.sections[0].synonyms}", TOPIC_WEIGHT),
        (section.synonyms, SYNONYM_WEIGHT if section.anchor else TOPIC_WEIGHT),
        (section.heading, HEADING_WEIGHT if section.anchor else TOPIC_WEIGHT),
    ):
        for term in {term.text for term in terms_in(text)}:
            weights[term] += weight
    return weights
