"""Measuring a long record by reading its file a second time, so that one over the limit is never held in memory."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Protocol

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.readers import limits

_NO_BRACKETS = re.compile(r"[^\[\]{}]+")
_DEPTHS = {"[": 1, "{": 1, "]": -1, "}": -1}


class Text(Protocol):
    size: int
    bytes_read: int

    def chunks(self) -> Iterator[str]: ...


def is_too_long(file: Text, start: int, ends_in: Callable[[str], bool]) -> bool:
    """Whether the record from the character `start` on is over the limit. `ends_in` is given each piece of it."""
    if file.size - start <= limits.MAX_RECORD_CHARACTERS:
        return False
    read, length = file.bytes_read, -start
    with suppress(UnreadableInput):  # The first reading reports it.
        for chunk in file.chunks():
            piece, length = chunk[max(-length, 0) :], length + len(chunk)
            if length > limits.MAX_RECORD_CHARACTERS or (piece and ends_in(piece)):
                break
    file.bytes_read = read
    return length > limits.MAX_RECORD_CHARACTERS


def value_end() -> Callable[[str], bool]:
    """A function that is given a JSON value piece by piece, and tells whether it ends in that piece."""
    depth, in_string, carried = 0, False, ""

    def ends_in(piece: str) -> bool:
        nonlocal depth, in_string, carried
        plain = (carried + piece).replace("\\\\", "").replace('\\"', "")
        carried = "\\" * plain.endswith("\\")
        parts = plain.split('"')
        brackets = _NO_BRACKETS.sub("", "".join(parts[in_string::2]))
        in_string ^= len(parts) % 2 == 0
        depths = list(accumulate(map(_DEPTHS.__getitem__, brackets), initial=depth))
        depth = depths[-1]
        return 0 in depths[1:] or not (depth or in_string)

    return ends_in


def refusal() -> Message:
    return Message("reading.record_too_large", megabytes=limits.MAX_RECORD_CHARACTERS // 2**20)
