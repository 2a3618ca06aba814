"""Keeping a result under 10,000 tokens in any script. Whatever is left out is announced, with the way to the rest."""

import json
from collections.abc import Iterable
from typing import Any

from palazzo.base import tokens
from palazzo.base.text import to_json, well_formed

RESULT_TOKENS = 9500
PAGE_TOKENS = 8500  # The rest is for what stands around the list.
TEXT_TOKENS = 7000  # For one drawer by itself.
LISTED_TEXT_TOKENS = 2500
NAME_TOKENS = 300


def wire_text(value: object) -> str:
    """Lone surrogates become U+FFFD, because the SDK cannot send them."""
    return well_formed(json.dumps(json.loads(to_json(value)), ensure_ascii=False, separators=(",", ":")))


def cost(value: object) -> int:
    return tokens.at_most(wire_text(value))


def start_of(text: str, budget: int) -> str:
    surely_fits = text[: budget // 8]
    return text if text == surely_fits else tokens.cut(text, budget, cost) or surely_fits


def clipped(text: str, budget: int = NAME_TOKENS) -> str:
    """For names and previews, which are not paged."""
    start = start_of(text, budget)
    return text if start == text else start + "…"


def excerpt(key: str, text: str, budget: int, offset: int = 0) -> dict[str, Any]:
    """An exact stretch of a drawer. If it is not the whole, `get_drawer` goes on from `next_offset`."""
    part = start_of(text[offset:], budget)
    if part == text:
        return {key: text}
    end = offset + len(part)
    return {key: part, "offset": offset, "length": len(text), "next_offset": end if end < len(text) else None}


def fitting(items: Iterable[Any], budget: int = PAGE_TOKENS) -> list[Any]:
    """As many as fit, and at least one."""
    taken: list[Any] = []
    for item in items:
        budget -= cost(item) + 1
        if taken and budget < 0:
            break
        taken.append(item)
    return taken


def position(count: int, total: int, offset: int) -> dict[str, Any]:
    following = offset + count
    return {"count": count, "total": total, "offset": offset, "next_offset": following if following < total else None}


def page(key: str, items: Iterable[Any], total: int, offset: int, budget: int = PAGE_TOKENS) -> dict[str, Any]:
    """`items` start at `offset`."""
    shown = fitting(items, budget)
    return {key: shown, **position(len(shown), total, offset)}


def within_limit(result: dict[str, Any]) -> dict[str, Any]:
    """The last resort, for results that have no pages: halve the largest value until it fits, and say so."""
    shortened: set[str] = set()
    while cost(result) > RESULT_TOKENS:
        key = max(result, key=lambda name: cost(result[name]))
        shortened.add(key)
        result = result | {key: _halved(result[key]), "shortened": sorted(shortened)}
    return result


def _halved(value: Any) -> Any:
    if isinstance(value, str):
        return value[: len(value) // 2] + "…"
    if isinstance(value, list):
        return value[: len(value) // 2] if len(value) > 1 else [_halved(value[0])]
    key = max(value, key=lambda name: cost(value[name]))
    if isinstance(value[key], str | list | dict) and cost(value[key]) > NAME_TOKENS:
        return value | {key: _halved(value[key])}
    return dict(list(value.items())[: len(value) // 2])
