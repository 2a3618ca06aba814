"""A room as rows to show: pieces of text, and the folds that hide some of them. Built off the GUI thread."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from palazzo.api.drawers import Drawer
from palazzo.api.rooms import Room
from palazzo.base.cleaning import readable
from palazzo_app.widgets import markdown

USUAL_CHARACTERS = 1800
MOST_CHARACTERS = 3000
MOST_LINES = 60

_FENCE = re.compile(r" {0,8}(`{3,50}(?=[^`]*$)|~{3,50})(.{0,40})")
_TABLE_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?\s*")
MOST_MATCHES = 10_000


@dataclass(frozen=True, slots=True)
class Piece:
    start: int
    text: str
    opening: str = ""  # The code fence or table heading that the text continues.


def cut(text: str) -> list[Piece]:
    """Split a long text into pieces that render quickly and join to the whole, between paragraphs if possible."""
    if len(text) <= USUAL_CHARACTERS and text.count("\n") < MOST_LINES:
        return [Piece(0, text)]
    pieces: list[Piece] = []
    start = end = lines = 0
    opening = fence = table = previous = ""
    for line in _lines(text):
        is_break = not fence and not previous.strip() and not line[0].isspace()
        is_full = end - start + len(line) > MOST_CHARACTERS or lines >= MOST_LINES
        if end > start and (is_full or (is_break and (end - start > USUAL_CHARACTERS or lines > MOST_LINES // 2))):
            pieces.append(Piece(start, text[start:end], opening))
            start, lines, opening = end, 0, fence or table
        fence = _fence_after(line, fence)
        if not line.strip():
            table = ""
        elif not fence and len(previous) + len(line) < 600 and "|" in previous and _TABLE_RULE.fullmatch(line):
            table = previous + line
        end, lines, previous = end + len(line), lines + 1, line
    return [*pieces, Piece(start, text[start:], opening)]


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


@dataclass(eq=False)
class Row:
    drawer: Drawer
    inside: tuple["Fold", ...]  # It shows only while all of these are open.

    @property
    def is_shown(self) -> bool:
        return all(fold.is_open for fold in self.inside)


@dataclass(eq=False)
class Fold(Row):
    """The heading of one drawer that is not speech."""

    is_open: bool = False


@dataclass(eq=False)
class Branch(Fold):
    """The heading of messages that an edit or a new answer left behind."""

    messages: set[str] = field(default_factory=set)


@dataclass(eq=False)
class Text(Row):
    piece: Piece
    is_first: bool
    is_last: bool
    coloured: dict[str, str] = field(default_factory=dict)  # HTML, by the style of its code.

    @property
    def form(self) -> markdown.Form:
        if self.drawer.kind in ("speech", "reasoning"):
            return "markdown"
        return "code" if self.drawer.kind == "tool" else "plain"

    @property
    def source(self) -> str:
        return self.piece.opening + self.piece.text if self.form == "markdown" else self.piece.text

    @cached_property
    def shown_text(self) -> str:
        return markdown.shown_text(self.source, self.form)


@dataclass(frozen=True, slots=True)
class Match:
    row: Text
    number: int  # Among the matches in that row.


class Transcript:
    def __init__(self, room: Room, drawers: list[Drawer]) -> None:
        self.room = room
        self.drawers = drawers
        self.rows = list(_rows(drawers))
        self.message_count = len(
            {each.message_id or each.drawer_id for each in drawers if each.kind == "speech" and each.current}
        )

    def locate(self, drawer_id: str | None, offset: int) -> tuple[Text, int] | None:
        """The row that holds this place in a drawer's stored text, and how far into the row it is."""
        rows = [row for row in self.rows if isinstance(row, Text) and row.drawer.drawer_id == drawer_id]
        if not rows:
            return None
        offset = len(readable(rows[0].drawer.text[:offset]))
        row = next(row for row in reversed(rows) if row.piece.start <= offset)
        return row, offset - row.piece.start

    def find(self, text: str, is_wanted: Callable[[], bool] = lambda: True) -> list[Match]:
        """Find text in every row, folded or not, ignoring case. Stops early once it is no longer wanted."""
        pattern = pattern_of([text])
        if pattern is None:
            return []
        # Rendering is slow, and a row whose source lacks the longest word cannot match.
        longest_word = re.compile(max(re.findall(r"[^\W_]+", text), key=len, default=""), re.IGNORECASE)
        matches: list[Match] = []
        for row in self.rows:
            if len(matches) >= MOST_MATCHES or not is_wanted():
                break
            if isinstance(row, Text) and longest_word.search(row.source):
                matches += [Match(row, number) for number in range(len(pattern.findall(row.shown_text)))]
        return matches

    def as_text(self) -> str:
        """The current branch's messages, each exactly as stored."""
        said = [each for each in self.drawers if each.current and each.kind == "speech"] or self.drawers
        return "\n\n".join(f"{drawer.speaker}:\n{drawer.text}" for drawer in said)


def pattern_of(phrases: Iterable[str], *, whole_words: bool = False) -> re.Pattern[str] | None:
    choices = [r"\s+".join(map(re.escape, words)) for each in sorted(phrases, key=len)[::-1] if (words := each.split())]
    if not choices:
        return None
    if whole_words:
        choices = [rf"(?<![a-z]){each}(?![a-z])" if each.isascii() else each for each in choices]
    return re.compile("|".join(choices), re.IGNORECASE)


def _rows(drawers: list[Drawer]) -> Iterator[Row]:
    branch: Branch | None = None
    for drawer in drawers:
        if drawer.current:
            branch = None
        elif branch is None or (
            drawer.message_id and branch.messages.isdisjoint((drawer.message_id, drawer.parent_id))
        ):
            branch = Branch(drawer, ())
            yield branch
        inside: tuple[Fold, ...] = ()
        if branch:
            branch.messages.add(drawer.message_id or drawer.drawer_id)
            inside = (branch,)
        if drawer.kind != "speech":
            yield (fold := Fold(drawer, inside))
            inside = (*inside, fold)
        pieces = cut(readable(drawer.text))
        for piece in pieces:
            yield Text(drawer, inside, piece, piece is pieces[0], piece is pieces[-1])
