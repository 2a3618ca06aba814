"""A conversation as rows to show: pieces of text, and the folds that hide some of them. Built off the GUI thread."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, takewhile

from palazzo.api.drawers import Drawer
from palazzo.api.palace import Palace
from palazzo.api.reading import Finish, Form, Shown, ShownRoom, markdown_html
from palazzo.api.rooms import Day, Room
from palazzo.base.cleaning import readable
from palazzo_app.pages.conversation.pieces import Piece, cut

MOST_MATCHES = 10_000
MOST_OPEN_SOURCES = 6
SOURCES_IN_ROW = 25
# Of an endless chat, days are read on each side of the open one until they hold this many drawers.
DRAWERS_AROUND = 1500
MOST_DAYS_AROUND = 150


@dataclass(eq=False)
class Row:
    block: Shown
    inside: tuple["Fold", ...]  # It shows only while all of these are open.

    @property
    def drawer(self) -> Drawer:
        return self.block.drawer

    @property
    def is_shown(self) -> bool:
        return all(fold.is_open for fold in self.inside)


@dataclass(eq=False)
class DayHeading(Row):
    day: Day


@dataclass(eq=False)
class More(Row):
    """Leads on to the days that are not loaded."""

    is_earlier: bool


@dataclass(eq=False)
class Fold(Row):
    """The heading of a block that is not speech."""

    is_open: bool = False


@dataclass(eq=False)
class Branch(Fold):
    """The heading of messages that an edit or a new answer left behind."""

    messages: set[str] = field(default_factory=set)


@dataclass(eq=False)
class SourcesFold(Fold):
    pass


@dataclass(eq=False)
class Sources(Row):
    start: int  # The index of the first that it shows.


@dataclass(eq=False)
class Text(Row):
    piece: Piece
    is_first: bool
    is_last: bool
    finished: dict[Finish, str] = field(default_factory=dict)  # HTML with coloured code and typeset maths.

    @property
    def form(self) -> Form:
        return self.block.form

    @property
    def source(self) -> str:
        return self.piece.text if self.form in ("plain", "code") else self.piece.opening + self.piece.text

    @cached_property
    def shown_text(self) -> str:
        return markdown_html.shown_text(self.source, self.form)


@dataclass(frozen=True, slots=True)
class Match:
    row: Text
    number: int  # Among the matches in that row.


class Transcript:
    """One room or, of an endless chat, the days around one. `room` is the one that the reader is at."""

    def __init__(self, palace: Palace, room_id: str) -> None:
        self.days = palace.rooms.days(room_id)
        loaded = _days_around(self.days, room_id)
        self.rooms = {each: palace.reading.room(each) for each in [day.room_id for day in loaded] or [room_id]}
        self.room: Room = self.rooms[room_id].room
        self.rows: list[Row] = [] if loaded else list(_rows(self.rooms[room_id].blocks))
        for day in loaded:
            blocks = self.rooms[day.room_id].blocks
            self.rows += [DayHeading(blocks[0], (), day), *_rows(blocks)] if blocks else []
        if loaded and self.rows and loaded[0] != self.days[0]:
            self.rows.insert(0, More(self.rows[0].block, (), is_earlier=True))
        if loaded and self.rows and loaded[-1] != self.days[-1]:
            self.rows.append(More(self.rows[-1].block, (), is_earlier=False))

    @property
    def shown(self) -> ShownRoom:
        return self.rooms[self.room.room_id]

    @property
    def drawers(self) -> list[Drawer]:
        return self.shown.drawers

    @property
    def message_count(self) -> int:
        said = (each for each in self.drawers if each.kind == "speech" and each.current)
        return len({each.message_id or each.drawer_id for each in said})

    @cached_property
    def speakers(self) -> dict[str, int]:
        """A number for each person of an endless chat. It stays the same while the chat has the same people."""
        names = {each.speaker for room in self.rooms.values() for each in room.drawers if each.kind != "context"}
        return {name: number for number, name in enumerate(sorted(names))} if self.days else {}

    def locate(self, drawer_id: str | None, offset: int) -> tuple[Text, int] | None:
        """The row that holds this place in a drawer's stored text, and how far into the row it is."""
        texts = (row for row in self.rows if isinstance(row, Text))
        if not (rows := [row for row in texts if drawer_id == row.drawer.drawer_id or drawer_id in row.block.also]):
            return None
        offset = len(readable(rows[0].drawer.text[:offset])) if rows[0].drawer.drawer_id == drawer_id else 0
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

    def code_in(self, row: Text, number: int) -> str:
        """A row's block of code, with all of it that lies in other rows."""
        before = takewhile(
            lambda each: each is not row, (r for r in self.rows if isinstance(r, Text) and r.block is row.block)
        )
        earlier = sum(len(markdown_html.code_blocks(each.source, each.form)) - _continues_code(each) for each in before)
        whole = markdown_html.code_blocks(row.block.text, row.form)
        index = earlier + number - _continues_code(row)
        return (whole[index] if 0 <= index < len(whole) else row.piece.text).removesuffix("\n")


def pattern_of(phrases: Iterable[str], *, whole_words: bool = False) -> re.Pattern[str] | None:
    choices = [r"\s+".join(map(re.escape, words)) for each in sorted(phrases, key=len)[::-1] if (words := each.split())]
    if not choices:
        return None
    if whole_words:
        choices = [rf"(?<![a-z]){each}(?![a-z])" if each.isascii() else each for each in choices]
    return re.compile("|".join(choices), re.IGNORECASE)


def _continues_code(row: Text) -> bool:
    return row.piece.opening.startswith(("`", "~"))


def _days_around(days: list[Day], room_id: str) -> list[Day]:
    def enough(side: list[Day]) -> list[Day]:
        totals = accumulate((day.drawers for day in side), initial=0)
        return [day for day, total in zip(side[:MOST_DAYS_AROUND], totals, strict=False) if total < DRAWERS_AROUND]

    at = next((index for index, day in enumerate(days) if day.room_id == room_id), None)
    return [] if at is None else [*enough(days[:at][::-1])[::-1], days[at], *enough(days[at + 1 :])]


def _rows(blocks: list[Shown]) -> Iterator[Row]:
    branch: Branch | None = None
    for block in blocks:
        drawer = block.drawer
        if drawer.current:
            branch = None
        elif branch is None or (
            drawer.message_id and branch.messages.isdisjoint((drawer.message_id, drawer.parent_id))
        ):
            branch = Branch(block, ())
            yield branch
        inside: tuple[Fold, ...] = ()
        if branch:
            branch.messages.add(drawer.message_id or drawer.drawer_id)
            inside = (branch,)
        if block.is_folded:
            yield (fold := Fold(block, inside))
            inside = (*inside, fold)
        pieces = cut(block.text)
        for piece in pieces:
            yield Text(block, inside, piece, piece is pieces[0], piece is pieces[-1])
        if block.sources:
            yield (fold := SourcesFold(block, inside, len(block.sources) <= MOST_OPEN_SOURCES))
            yield from (Sources(block, (*inside, fold), at) for at in range(0, len(block.sources), SOURCES_IN_ROW))
