"""Telegram's rich messages: headings, lists, quotes, tables and other blocks, of known kinds or not."""

from collections.abc import Iterator
from typing import Any

from palazzo.importing.readers.fields import Record, as_text

_TEXT_FIELDS = {"text", "title", "subtitle", "caption", "credit", "author", "source", "formula", "expression", "alt"}
_INLINE_FIELDS = {"text", "texts", "parts", "children"}
_TICKS = {"checked": "[x] ", "unchecked": "[ ] "}
_DEEPEST = 60


def text_of(value: Any, separator: str = "\n", depth: int = 0) -> str:
    if depth > _DEEPEST or not isinstance(value, dict | list):
        return as_text(value)
    if isinstance(value, list):
        return separator.join(filter(None, (text_of(item, separator, depth + 1) for item in value)))
    pieces = [
        text_of(inner, "" if key in _INLINE_FIELDS else " | " if key == "cells" else "\n", depth + 1)
        for key, inner in value.items()
        if isinstance(inner, dict | list) or (key in _TEXT_FIELDS and isinstance(inner, str))
    ]
    text = _TICKS.get(as_text(value.get("task_state")), "") + "\n".join(filter(None, pieces))
    link = as_text(value.get("href") or value.get("url"))
    return f"{text} ({link})" if link and link != text else text


def blocks_with_files(value: Any) -> Iterator[Record]:
    pending = [value]
    while pending:
        if isinstance(value := pending.pop(), dict):
            if isinstance(value.get("photo") or value.get("file"), str):
                yield value
            value = list(value.values())
        if isinstance(value, list):
            pending += reversed(value)
