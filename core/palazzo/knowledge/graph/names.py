"""Comparing the names of people and things."""

import unicodedata


def key_of(name: str) -> str:
    """The form in which names are compared: those that differ only in case, width or spacing are one entity."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())
