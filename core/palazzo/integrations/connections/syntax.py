"""What the three kinds of settings file have in common."""

from typing import Any, Protocol

Keys = tuple[str | int, ...]


class Syntax(Protocol):
    """Edits one place in a text. Text that does not parse raises `ValueError` with a message that never quotes it."""

    def parse(self, text: str) -> Any: ...

    def put(self, text: str, keys: Keys, value: object) -> str: ...

    def remove(self, text: str, keys: Keys) -> str: ...


def nested(keys: Keys, value: object) -> Any:
    for key in reversed(keys):
        value = [value] if isinstance(key, int) else {key: value}
    return value


def newline_of(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"
