"""Payment cards' numbers: a known issuer, its length and a right check digit."""

import re
from collections.abc import Iterator

from palazzo.masking.values import Span

_DIGITS = re.compile(r"\d(?:[ \u00a0.\-–]?\d){12,}")
_GROUP = re.compile(r"\d+")
_ISSUER = re.compile(r"4\d{15}(?:\d{3})?|(?:5[0-8]|2[2-7]|35|6\d)\d{14}|62\d{15,17}|3[47]\d{13}|3[0689]\d{12}")
_GROUPINGS = ((4, 4, 4, 4, 3), (4, 4, 4, 4), (4, 6, 5), (4, 6, 4), (4, 4, 4, 3), (6, 13), (8, 8))
_PART_OF_A_WORD = re.compile(r"[A-Za-z/]|\d[.,]")


def find(text: str) -> Iterator[Span]:
    for run in _DIGITS.finditer(text):
        groups = list(_GROUP.finditer(text, *run.span()))
        lengths = [len(group[0]) for group in groups]
        for first, group in enumerate(groups):
            counts = (len(shape) for shape in _GROUPINGS if tuple(lengths[first : first + len(shape)]) == shape)
            for count in (*counts, 1):
                taken = groups[first : first + count]
                if _is_card("".join(each[0] for each in taken)) and _stands_alone(text, group.start()):
                    yield group.start(), taken[-1].end()
                    break


def _stands_alone(text: str, start: int) -> bool:
    """Not the decimals of a number, nor an id in an address."""
    return not any(_PART_OF_A_WORD.fullmatch(text, max(start - length, 0), start) for length in (1, 2))


def _is_card(number: str) -> bool:
    if not 14 <= len(number) <= 19:
        return False
    digits = [int(digit) for digit in number]
    luhn = sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])
    return luhn % 10 == 0 and bool(_ISSUER.fullmatch("".join(map(str, digits))))
