"""Cutting a long message into pieces that render quickly."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

USUAL_CHARACTERS = 1800
MOST_CHARACTERS = 3000
MOST_LINES = 60

_FENCE = re.compile(r" {0,8}(`{3,50}(?=[^`]*$)|~{3,50})(.{0,40})")
_TABLE_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+(?: *:?-+:?)?\s*")


@dataclass(frozen=True, slots=True)
class Piece:
    start: int
    text: str
    opening: str = ""  # The code fence or table heading that the text continues.


def cut(text: str) -> list[Piece]:
    """Pieces that join to the whole, cut between paragraphs if possible. A table has its own, to scroll by itself."""
    if len(text) <= USUAL_CHARACTERS and text.count("\n") < MOST_LINES and "|" not in text:
        return [Piece(0, text)]
    pieces: list[Piece] = []
    start = end = lines = 0
    opening = fence = table = previous = ""
    for line, following in pairwise([*_lines(text), ""]):
        is_break = not fence and not previous.strip() and not line[0].isspace()
        is_full = end - start + len(line) > MOST_CHARACTERS or lines >= MOST_LINES
        is_long = end - start > USUAL_CHARACTERS or lines > MOST_LINES // 2
        begins_table = not (fence or table or line[0].isspace()) and _is_table_head(line, following)
        ends_table = is_break and bool(table)
        table = "" if is_break else table
        if end > start and (is_full or begins_table or ends_table or (is_break and is_long)):
            pieces.append(Piece(start, text[start:end], opening))
            start, lines, opening = end, 0, fence or table
        fence = _fence_after(line, fence)
        if not fence and _is_table_head(previous, line):
            table = previous + line
        end, lines, previous = end + len(line), lines + 1, line
    return [*pieces, Piece(start, text[start:], opening)]


def _is_table_head(line: str, rule: str) -> bool:
    return len(line) + len(rule) < 600 and "|" in line and _TABLE_RULE.fullmatch(rule) is not None


def _lines(text: str) -> Iterator[str]:
    for line in text.splitlines(keepends=True):
        start = 0
        while len(line) - start > MOST_CHARACTERS:
            end = line.rfind(" ", start + USUAL_CHARACTERS, start + MOST_CHARACTERS) + 1 or start + MOST_CHARACTERS
            yield line[start:end]
            start = end
        yield line[start:]


def _fence_after(line: str, fence: str) -> str:
    """The line that opened the code block in force after this line, if one is."""
    match = _FENCE.match(line)
    if not match:
        return fence
    if not fence:
        return f"{match[1]}{match[2].strip()}\n"
    closes = not match[2].strip() and match[1][0] == fence[0] and not fence.startswith(match[1] + fence[0])
    return "" if closes else fence
