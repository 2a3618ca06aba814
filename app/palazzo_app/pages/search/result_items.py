"""What the list of results shows, prepared off the GUI thread."""

import re
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from palazzo.api.rooms import Room
from palazzo.api.searches import Hit
from palazzo.base.cleaning import readable
from palazzo.base.text import showable
from palazzo_app.controllers.context import Place
from palazzo_app.widgets import formatting
from palazzo_app.widgets.link_list import dotted
from palazzo_app.widgets.messages import translated

SNIPPET_CHARACTERS = 320
LEAD_IN_CHARACTERS = 60
# Read around the first match: more than is shown, so that whole citation markers are seen and removed.
MARGIN_CHARACTERS = 1500

# Noncharacters, which carry the highlights through cleaning.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_NO_SENTINELS = str.maketrans(dict.fromkeys(_OPEN + _CLOSE, "\ufffd"))
_BLOCK_MARKUP = re.compile(r"^ {0,3}(?:#{1,6} |[-*>] |```\w*|\|[-:| ]+$|[-*_]{3,}$)", re.MULTILINE)
_INLINE_MARKUP = re.compile(r"(?<![\w*])(\*{1,3}|`)(?=[^\s*])([^*`\n]{1,300})(?<=\S)\1(?![\w*])")
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\(https?://[^\s()\ufdd0]{1,500}\)")


@dataclass(frozen=True, slots=True)
class SearchResult:
    place: Place
    title: str
    date: str
    facts: str
    snippet: str = ""
    marks: tuple[tuple[int, int], ...] = ()  # Start and length in `snippet`, in UTF-16 units.
    why: str = ""
    duplicates: tuple[str, ...] = ()
    close: bool = True

    @property
    def repeats(self) -> str:
        words = QCoreApplication.translate("Results", "Said {0} times")
        return words.format(len(self.duplicates) + 1) if self.duplicates else ""

    @property
    def description(self) -> str:
        return "\n".join(filter(None, (self.title, self.snippet, self.facts, self.repeats, self.date, self.why)))


def result_of_room(room: Room) -> SearchResult:
    title, wing = formatting.one_line(room.title), formatting.wing_name(room.wing, 40)
    return SearchResult(Place(room.room_id), title, formatting.day(room.ended_at), wing)


def result_of_hit(hit: Hit) -> SearchResult:
    words = tuple(dict.fromkeys(hit.text[start:end] for start, end in hit.highlights))
    first = min(hit.highlights, default=(0, 0))[0]
    snippet, marks = snippet_of(hit.text, hit.highlights, is_cut=hit.start > 0)
    return SearchResult(
        Place(hit.room_id, hit.drawer_id, words, hit.start + first),
        formatting.one_line(hit.room),
        formatting.day(hit.authored_at),
        _facts(hit),
        snippet,
        marks,
        formatting.one_line(dotted(*map(translated, hit.why)), 400),
        tuple(hit.duplicates),
        hit.close,
    )


def snippet_of(
    text: str, highlights: list[tuple[int, int]], *, is_cut: bool = False
) -> tuple[str, tuple[tuple[int, int], ...]]:
    """One readable line from just before the first highlight, and the highlights' places in it."""
    prose = _BLOCK_MARKUP.sub("", readable(_with_sentinels(text, highlights)))
    line = " ".join(_LINK.sub(r"\1", _INLINE_MARKUP.sub(r"\2", prose)).split())
    first = line.find(_OPEN)
    lead_in = LEAD_IN_CHARACTERS // (2 if formatting.has_wide_letters(line[:first]) else 1)
    if first > lead_in * 3 // 2:
        start = first - lead_in
        line, is_cut = line[max(start, line.find(" ", start, first) + 1) :], True
    line = "…" * is_cut + line[:SNIPPET_CHARACTERS] + "…" * (len(line) > SNIPPET_CHARACTERS)
    snippet, marks = "", []
    for number, part in enumerate(re.split(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}", line)):
        part = showable(part.replace(_OPEN, "").replace(_CLOSE, ""))
        if number % 2:
            marks.append((formatting.utf16_length(snippet), formatting.utf16_length(part)))
        snippet += part
    return snippet, tuple(marks)


def _with_sentinels(text: str, highlights: list[tuple[int, int]]) -> str:
    first = min(highlights, default=(0, 0))[0]
    done, stop = max(0, first - MARGIN_CHARACTERS), first + MARGIN_CHARACTERS
    text, parts = text[:stop].translate(_NO_SENTINELS), []
    for start, end in sorted(highlights):
        if done <= start < stop:
            parts += [text[done:start], _OPEN, text[start:end], _CLOSE]
            done = end
    return "".join([*parts, text[done:]])


def _facts(hit: Hit) -> str:
    return dotted(
        formatting.one_line(hit.speaker, 40),
        formatting.wing_name(hit.wing, 40) if hit.wing != hit.speaker else "",
        formatting.kind_name(hit.kind) if hit.kind != "speech" else "",
        "" if hit.current else QCoreApplication.translate("Results", "Another version"),
    )
