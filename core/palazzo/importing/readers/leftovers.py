"""The net under every format: prose in fields that no reader took is kept, folded, under the field's name."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from palazzo.importing.conversation import ChatMessage, Part
from palazzo.store.keywords import UNSPACED
from palazzo.store.origins import content_key

SHORTEST_PROSE = 6
# Three words in a row, or six characters of a script that has no spaces.
_PROSE = re.compile(rf"[^\W\d_]\S{{0,40}}\s+[^\W_]\S{{0,40}}\s+[^\W\d_]|[{UNSPACED}]{{{SHORTEST_PROSE}}}")
_NOT_LETTERS = re.compile(r"\\[nrt]|[\W_]")
_ID_FIELDS = ("id", "uuid", "_id", "ts")
_MOST_CHARACTERS_SEARCHED = 10**9

_Found = tuple[str, str, ChatMessage | None]  # A field's name, its text, and the message that it lies in.


def is_prose(text: str) -> bool:
    return _PROSE.search(text, 0, 2000) is not None


def has_prose(value: Any, ignored: Collection[str] = ()) -> bool:
    return next(_prose_in(value, set(), ignored, {}), None) is not None


def keep_in_message(record: Any, message: ChatMessage, ignored: Collection[str] = ()) -> None:
    """Add to a message what its record has beyond it. `ignored` names fields, as `key` or `parent.key`."""
    message.parts += [_part(name, text) for name, text, _ in _leftovers(record, [message], "", ignored)]


def keep_in_chat(record: Any, messages: list[ChatMessage], title: str, ignored: Collection[str] = ()) -> int:
    """The same for a whole chat. What lies in no known message comes last. Returns how many texts were added."""
    leftovers = list(_leftovers(record, messages, title, ignored))
    time = messages[-1].authored_at if messages else None
    for name, text, owner in leftovers:
        if owner:
            owner.parts.append(_part(name, text))
        else:
            messages.append(ChatMessage("other", "Export", [_part(name, text)], time, key=content_key(text)))
    return len(leftovers)


def _part(name: str, text: str) -> Part:
    return Part(text, "context", name[:100], identifies=False)


def _leftovers(record: Any, messages: list[ChatMessage], title: str, ignored: Collection[str]) -> Iterator[_Found]:
    taken = {title, *(text for message in messages for text in _texts(message))}
    by_id = {message.id: message for message in messages if message.id}
    letters, budget = None, _MOST_CHARACTERS_SEARCHED
    for name, text, owner in _prose_in(record, taken, ignored, by_id):
        # A reader may have cut the text up, or joined it to others.
        letters = _letters(title, *(t for m in messages for t in _texts(m))) if letters is None else letters
        budget -= len(letters)
        if _letters(text) not in (letters if budget > 0 else _letters(*_texts(owner)) if owner else ""):
            taken.add(text)
            yield name, text, owner


def _texts(message: ChatMessage) -> Iterator[str]:
    for part in message.parts:
        yield part.text
    yield message.speaker
    for part in message.parts:
        if part.label:
            yield part.label
        for file in part.files:
            yield file.name
        for source in part.sources:
            yield source.title


def _letters(*texts: str) -> str:
    return _NOT_LETTERS.sub("", "".join(texts))


def _prose_in(value: Any, taken: set[str], ignored: Collection[str], by_id: dict[str, ChatMessage]) -> Iterator[_Found]:
    """Walk the value in order, with no recursion, since it may be nested deeply."""
    pending: list[tuple[Any, str, ChatMessage | None]] = [(value, "", None)]
    while pending:
        value, name, owner = pending.pop()
        if type(value) is dict:
            for field in _ID_FIELDS if by_id else ():
                if field in value and type(value[field]) in (str, int):
                    owner = by_id.get(str(value[field]), owner)
            pending += [
                (inner, key, owner)
                for key, inner in reversed(value.items())
                if inner and _may_hold_prose(inner, taken) and key not in ignored and f"{name}.{key}" not in ignored
            ]
        elif type(value) is list:
            pending += [(inner, name, owner) for inner in reversed(value) if _may_hold_prose(inner, taken)]
        elif type(value) is str and value not in taken:
            if value.startswith(('{"', "[{", "{\n")):
                with suppress(ValueError, RecursionError):
                    pending.append((json.loads(value), name, owner))
                    continue
            if is_prose(value):
                yield name, value, owner


def _may_hold_prose(value: Any, taken: set[str]) -> bool:
    if type(value) is str:
        return len(value) >= SHORTEST_PROSE and (" " in value or not value.isascii()) and value not in taken
    return type(value) in (dict, list)
