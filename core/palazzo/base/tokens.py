"""Estimating a text's tokens without a tokenizer. The measure is GPT-2's, which counts more than newer ones."""

import re
from collections.abc import Callable

from palazzo.base.stop_words import ENGLISH
from palazzo.base.text import exact_bytes

_PIECE = re.compile(r" ?[A-Za-z]+| ?[!-~]|.", re.DOTALL)
# Pairs of letters that are nearly always one token, or a part of one.
_LETTERS = re.compile("[bcdfghklmnprstvw][aeio]|[aeio][bcdglmnprstv]|.")
_TYPICAL = re.compile("[A-Za-z][a-z]{0,8}|[0-9]{1,2}|[!-~]")


def at_most(text: str) -> int:
    """An estimate that errs on the high side. No token is shorter than a byte."""
    total = 0
    for piece in _PIECE.findall(text):
        if piece[0] == " " and piece[1:] in ENGLISH and len(piece) < 9:
            total += 1
        elif piece.isascii():
            total += len(_LETTERS.findall(piece.lstrip(" "))) or 1
        else:
            total += len(exact_bytes(piece))
    return total


def typical(text: str) -> int:
    """An estimate that is about right on average."""
    other_bytes = len(exact_bytes(text)) - len(text.encode("ascii", "ignore"))
    return len(_TYPICAL.findall(text)) + (3 * other_bytes + 3) // 4


def cut(text: str, budget: int, cost: Callable[[str], int]) -> str:
    """The longest start of the text within the budget, ending between two words where it has any."""
    low, high = 0, min(len(text), 16 * max(budget, 0))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if cost(text[:middle]) <= budget else (low, middle - 1)
    if low == len(text):
        return text
    space = text.rfind(" ", low // 2, low + 1)
    return text[: space if space > 0 else low].rstrip()
