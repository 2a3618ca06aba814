"""The key combinations that every system can take, and what each system's registration offers."""

import string
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

KEY_NAMES = (*string.ascii_uppercase, *string.digits, "Space", *(f"F{number}" for number in range(1, 13)))


class Keys(NamedTuple):
    """In Qt's names, by which a Mac's Command key is Ctrl and its Control key is Meta."""

    modifiers: frozenset[str]
    key: str

    def mask(self, **bits: int) -> int:
        """The modifiers as a system's bits, given by their names."""
        return sum(bits[name] for name in self.modifiers)


def parse(text: str) -> Keys | None:
    """Read a combination such as Ctrl+Alt+Space. None if other programs need it for typing or for common commands."""
    *modifiers, key = text.split("+")
    held = frozenset(modifiers)
    is_common = held <= {"Shift"} or (held == {"Ctrl"} and len(key) == 1) or text == "Alt+F4"
    return Keys(held, key) if key in KEY_NAMES and held <= {"Ctrl", "Alt", "Shift", "Meta"} and not is_common else None


class Taken(Exception):
    """The system, or another program, has these keys."""


class Registration(ABC):
    """Holds the keys from its creation until `release`. Creating one raises `Taken` if it cannot."""

    @abstractmethod
    def __init__(self, keys: Keys, pressed: Callable[[], object]) -> None: ...

    @abstractmethod
    def release(self) -> None: ...

    def focus(self, window: int) -> None:  # noqa: B027 - most systems let the shortcut's owner take the focus itself
        """Give the keyboard to a window that the shortcut opened."""
