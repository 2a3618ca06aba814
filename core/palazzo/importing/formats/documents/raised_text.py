"""Keeping a raised or lowered number apart from the number before it, so that ten cubed is not 103."""

import re

_ENDS_IN_NUMBER = re.compile(r"\d[.,]?\Z")
_STARTS_WITH_NUMBER = re.compile(r"[-−+]?\d")


def mark_between(before: str, text: str, sign: str) -> str:
    """The sign, if the two texts would read as one number without it."""
    return sign if _STARTS_WITH_NUMBER.match(text) and _ENDS_IN_NUMBER.search(before[-2:]) else ""
