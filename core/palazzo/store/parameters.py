"""Passing exact text and long lists to SQL."""

import json
from collections.abc import Iterable

from palazzo.base.text import exact_bytes

# The placeholder for a parameter made by `exact`.
EXACT = "CAST(? AS TEXT)"
# What follows `IN` for a parameter made by `id_list`.
LISTED = "(SELECT value FROM json_each(?))"


def exact(text: str | None) -> bytes | None:
    """A parameter for `EXACT`. Bound as a `str`, text with a lone surrogate would be refused."""
    return None if text is None else exact_bytes(text)


def placeholder(value: object) -> str:
    """The placeholder for `parameter(value)`."""
    return EXACT if isinstance(value, str) else "?"


def parameter(value: object) -> object:
    """Any value as a parameter, with text kept exactly."""
    return exact(value) if isinstance(value, str) else value


def id_list(ids: Iterable[int]) -> str:
    """A parameter for `LISTED`, which has no limit on its length."""
    return json.dumps(list(ids))
