"""What reads of the store return. Ids are the public ones: `r12` for a room, `d345` for a drawer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.base.messages import Message

Role = Literal["user", "assistant", "other"]
Kind = Literal["speech", "reasoning", "tool", "attachment", "context"]
State = Literal["active", "archived", "trashed", "replaced"]
Thing = Literal["wing", "room", "drawer", "step", "hallway", "tunnel"]

USER_SPEAKER = "You"
MAX_LIMIT = 1000
MAX_OFFSET = 2**31

T = TypeVar("T")
SHORTEST_EMBEDDED_ATTACHMENT = 200  # In characters. Shorter ones are little more than a file's name.


@dataclass(frozen=True, slots=True)
class Wing:
    name: str
    private: bool
    rooms: int


@dataclass(frozen=True, slots=True)
class Room:
    room_id: str
    title: str
    wing: str
    source: str
    conversation_id: str | None
    source_file: str | None
    started_at: str | None
    ended_at: str | None
    state: State
    pinned: bool = False


@dataclass(frozen=True, slots=True)
class Drawer:
    drawer_id: str
    room_id: str
    message_id: str | None
    parent_id: str | None  # The `message_id` of the nearest stored message that this one follows.
    role: Role
    speaker: str
    authored_at: str | None
    kind: Kind
    label: str | None  # An attachment's file name, or a tool's name.
    current: bool
    state: State
    text: str


def room_number(room_id: str) -> int:
    return _number("r", "room", room_id)


def drawer_number(drawer_id: str) -> int:
    return _number("d", "drawer", drawer_id)


def step_number(step_id: str) -> int:
    return _number("s", "step", step_id)


def not_found(thing: Thing, name: str) -> NotFound:
    return NotFound(Message(f"store.no_such_{thing}", name=name), Message("store.list_again"))


def _number(prefix: str, thing: Thing, public_id: str) -> int:
    if not re.fullmatch(prefix + "[0-9]{1,18}", public_id):
        raise not_found(thing, public_id)
    return int(public_id[1:])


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
