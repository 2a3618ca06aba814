"""Telling the words of a message from what a program put around them in tags."""

import re
from collections.abc import Callable

from palazzo.importing.conversation import Part


class Wrappers:
    """Splits tagged spans out of text, where they open a line or close the text. Inside a sentence they are speech."""

    def __init__(self, names: str, part_of: Callable[[str], Part] = lambda text: Part(text, "context")) -> None:
        """`names` is a pattern. `part_of` is given each wrapper, with its tags."""
        self._opening = re.compile(rf"<({names})(?=[\s>])")
        self._part_of = part_of

    def separate(self, parts: list[Part]) -> list[Part]:
        separated = []
        for part in parts:
            pieces = self.split(part.text) if part.kind == "speech" else []
            separated += pieces if len(pieces) > 1 else [part]
        return separated

    def split(self, text: str) -> list[Part]:
        parts = []
        done, last = 0, len(text.rstrip())
        closings: dict[str, int] = {}
        for tag in self._opening.finditer(text):
            start, closing = tag.start(), f"</{tag[1]}>"
            if start < done:
                continue
            if 0 <= closings.get(closing, 0) <= start:
                closings[closing] = text.find(closing, start)
            end = closings[closing] + len(closing)
            if closings[closing] > start and (end == last or _opens_line(text, start, done)):
                parts += [Part(text[done:start].strip("\r\n")), self._part_of(text[start:end])]
                done = end
        return [*parts, Part(text[done:].lstrip(" ").strip("\r\n"))] if parts else [Part(text)]


def _opens_line(text: str, position: int, start: int) -> bool:
    while position > start and text[position - 1] in " \t":
        position -= 1
    return position == start or text[position - 1] == "\n"
