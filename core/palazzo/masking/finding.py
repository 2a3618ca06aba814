"""Finding a text's secrets and masking them. A mask is as long as its secret, so offsets hold in either text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from palazzo.masking import numbers, stated, tokens
from palazzo.masking.values import MASK, Span

REMEMBERED_TEXTS = 512
REMEMBERED_CHARACTERS = 20_000
# A secret is also masked where it is repeated. Each one costs a pass over the text, hence the limit.
MOST_REPEATED = 50
SHORTEST_REPEATED = 4
_ALPHANUMERIC = "A-Za-z0-9"


def masked(text: str, earlier: Iterable[str] = ()) -> str:
    """The text with its secrets masked. `earlier` are the messages before it, the nearest first."""
    return covered(text, secrets_in(text, earlier))


def brief(shown: str) -> str:
    """Masked text with short masks, for where room is scarce and offsets do not matter."""
    return re.sub(f"{MASK}{{5,}}", MASK * 4, shown)


def covered(text: str, spans: Iterable[Span]) -> str:
    """The text with a mask over each span. They are in order and apart."""
    parts, done = [], 0
    for start, end in spans:
        parts += [text[done:start], MASK * (end - start)]
        done = end
    return "".join([*parts, text[done:]])


def secrets_in(text: str, earlier: Iterable[str] = ()) -> list[Span]:
    """Where the secrets are, in order and apart. An earlier message may ask for one, or state one that is repeated."""
    spans, earlier = list(_found(text)), list(earlier)
    if earlier:
        spans += stated.answers(earlier[0], text)
    known = [text[start:end] for start, end in spans]
    known += [other[start:end] for other in earlier for start, end in _found(other)]
    for secret in list(dict.fromkeys(known))[:MOST_REPEATED]:
        if SHORTEST_REPEATED <= len(secret) <= tokens.LONGEST_WORD and secret in text:
            alone = rf"(?<![{_ALPHANUMERIC}]){re.escape(secret)}(?![{_ALPHANUMERIC}])"
            spans += [match.span() for match in re.finditer(alone, text)]
    return _joined(spans)


def _found(text: str) -> tuple[Span, ...]:
    return _remembered(text) if len(text) <= REMEMBERED_CHARACTERS else _search(text)


def _search(text: str) -> tuple[Span, ...]:
    return (*tokens.find(text), *numbers.find(text), *stated.find(text))


_remembered = lru_cache(REMEMBERED_TEXTS)(_search)


def _joined(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined
