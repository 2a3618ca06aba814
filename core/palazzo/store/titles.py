"""Titles made from a room's first words."""

from palazzo.base.cleaning import readable

TITLE_CHARACTERS = 60


def title_from(text: str) -> str:
    words = " ".join(readable(text[:1000]).split()) or "Untitled"
    return words if len(words) <= TITLE_CHARACTERS else words[:TITLE_CHARACTERS].rsplit(" ", 1)[0] + "…"
