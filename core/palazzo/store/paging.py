"""One page of a longer list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message

MAX_LIMIT = 1000
MAX_OFFSET = 2**31

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    total: int


def check_page(limit: int, offset: int) -> None:
    if not (1 <= limit <= MAX_LIMIT and 0 <= offset <= MAX_OFFSET):
        raise InvalidRequest(Message("store.bad_page", most=MAX_LIMIT))


def page_of(everything: Sequence[T], limit: int, offset: int) -> Page[T]:
    check_page(limit, offset)
    return Page(list(everything[offset : offset + limit]), len(everything))
