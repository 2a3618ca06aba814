"""The built-in themes of `resources/themes.toml`, and their vectors in a palace's model."""

import base64
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec
import numpy as np

from palazzo.base.messages import Message, templates
from palazzo.base.resources import resources_folder
from palazzo.models.embedder import Vectors

_WORD = re.compile(r"[a-z0-9+#&]+")


class Theme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    about: list[str]
    words: str
    part_of: str | None = None
    also: tuple[str, ...] = ()


class _ThemesFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    small_talk: list[str]
    themes: dict[str, Theme]


@dataclass(frozen=True, slots=True)
class ThemeVectors:
    """What a model made of `descriptions()`, and of the names that it was given."""

    space: int
    is_english_only: bool
    descriptions: Vectors
    names: Vectors

    def packed(self) -> dict[str, Any]:
        """As JSON, for the service's reply."""
        rows = np.vstack([self.descriptions, self.names]).astype("<f4")
        return {"space": self.space, "english": self.is_english_only, "rows": base64.b64encode(rows.tobytes()).decode()}

    @classmethod
    def unpacked(cls, packed: dict[str, Any], names: int) -> "ThemeVectors":
        count = len(descriptions())
        rows = np.frombuffer(base64.b64decode(packed["rows"]), "<f4").reshape(count + names, -1)
        return cls(packed["space"], packed["english"], rows[:count], rows[count:])


# Embeds the themes and these names with the model that serves searches. None if that model is not installed.
EmbedThemes = Callable[[Sequence[str]], ThemeVectors | None]


def themes() -> dict[str, Theme]:
    """By key. A theme's position here is its column in a matrix of scores."""
    return _file().themes


def theme_name(key: str) -> Message:
    return Message(f"themes.{key}")


def joined_name(key: str) -> Message | None:
    """The name for a wing that this theme has folded into, if the wider theme's own name would hide it."""
    return Message(f"themes.with_{key}") if f"themes.with_{key}" in templates("themes") else None


def themes_of_words(text: str) -> tuple[int, ...]:
    """For each different one of the themes' words in the text, its theme's column."""
    known = _theme_of_word()
    return tuple(known[word] for word in known.keys() & _WORD.findall(text.lower()))


def description_lists() -> list[list[str]]:
    """Each theme's descriptions, and last those of small talk."""
    return [*(theme.about for theme in themes().values()), _file().small_talk]


def descriptions() -> list[str]:
    return [line for lines in description_lists() for line in lines]


@cache
def ancestors(column: int) -> tuple[int, ...]:
    """The columns of the themes that this one is part of, the nearest first."""
    keys = list(themes())
    if (parent := themes()[keys[column]].part_of) is None:
        return ()
    return keys.index(parent), *ancestors(keys.index(parent))


@cache
def _theme_of_word() -> dict[str, int]:
    listed = [(word, column) for column, theme in enumerate(themes().values()) for word in theme.words.split()]
    return {f"{word}s": column for word, column in listed} | dict(listed)


@cache
def _file() -> _ThemesFile:
    return msgspec.toml.decode((resources_folder() / "themes.toml").read_bytes(), type=_ThemesFile)
