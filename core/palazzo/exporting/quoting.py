"""Chosen messages with their sources, as one text to paste into an assistant that cannot reach the palace."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from palazzo.base.settings import Section
from palazzo.base.times import parse_moment
from palazzo.masking.drawers import masked_drawer
from palazzo.masking.finding import masked
from palazzo.masking.names import masked_room
from palazzo.masking.settings import is_on
from palazzo.search.records import Hit
from palazzo.store import browsing, listing
from palazzo.store.database import Store
from palazzo.store.echoes.copies import COPY_CLOSING, COPY_OPENING
from palazzo.store.records import Drawer, Room, drawer_number, room_number


class QuotingSettings(Section, frozen=True):
    """How long a text of quotes may be. It is a user setting."""

    section = "quoting"
    characters: int = 16_000


@dataclass(frozen=True, slots=True)
class Quote:
    drawer: Drawer
    room: Room
    private: bool
    source: str  # The line above a run of quotes from one room.
    block: str
    hit: Hit | None  # If only this passage of the drawer is quoted.
    masked: "Quote | None" = None  # The same with its secrets masked, if it has any.

    @property
    def text(self) -> str:
        return self.hit.text if self.hit else self.drawer.text


@dataclass(frozen=True, slots=True)
class Bundle:
    text: str  # Empty if nothing fits.
    taken: list[Quote]
    left_out: list[Quote]


def quotes_of(store: Store, ids: Sequence[str]) -> list[Quote]:
    """Quote drawers in the order given. A room's id stands for what was said and attached on its current branch."""
    with store.reading():
        wanted = [one for each in ids for one in (listing.thread(store, each) if each.startswith("r") else [each])]
        return _quotes(store, dict.fromkeys(wanted))


def quotes_of_evidence(store: Store, evidence: Sequence[Hit]) -> list[Quote]:
    """Quote each passage as it is cut. Where not all fit, the close ones come first, and then the higher scores."""
    with store.reading():
        return _quotes(store, {hit.drawer_id: hit for hit in evidence})


def _quotes(store: Store, wanted: Mapping[str, Hit | None]) -> list[Quote]:
    found = browsing.drawers_numbered(store, map(drawer_number, wanted))
    rooms = browsing.rooms_numbered(store, {room_number(drawer.room_id) for drawer in found.values()})
    private = {name for (name,) in store.rows("SELECT name FROM visible_wings WHERE private")}
    drawers = [found[each] for each in wanted if each in found]
    quotes = [_quote(drawer, rooms[drawer.room_id], private, wanted[drawer.drawer_id]) for drawer in drawers]
    return _with_masked(store, quotes) if is_on(store) else quotes


def _with_masked(store: Store, quotes: list[Quote]) -> list[Quote]:
    rooms = {room.room_id: masked_room(store, room) for room in {quote.room for quote in quotes}}
    shown = [
        _quote(masked_drawer(store, quote.drawer), rooms[quote.room.room_id], set(), quote.hit) for quote in quotes
    ]
    return [
        quote
        if (other.source, other.block) == (quote.source, quote.block)
        else replace(quote, masked=replace(quote, source=other.source, block=other.block))
        for quote, other in zip(quotes, shown, strict=True)
    ]


def bundle(quotes: Sequence[Quote], characters: int, *, with_secrets: bool = False, question: str = "") -> Bundle:
    """Join quotes, and then the question, into at most `characters`. One that does not fit is left out, and counted."""
    quotes = quotes if with_secrets else [quote.masked or quote for quote in quotes]
    asked = f"\n\nMy question: {question if with_secrets else masked(question)}" if question else ""
    for most_left_out in (0, len(quotes)):
        taken = _fitting(quotes, characters - len(COPY_OPENING) - len(_closing(most_left_out)) - len(asked))
        if len(taken) == len(quotes):
            break
    kept = [quotes[place] for place in taken]
    left_out = [quotes[place] for place in sorted({*range(len(quotes))} - {*taken})]
    parts = (_source_between(before, quote) + quote.block for before, quote in pairwise([None, *kept]) if quote)
    text = COPY_OPENING + "".join(parts) + _closing(len(left_out)) + asked
    return Bundle(text if kept else "", kept, left_out)


def _fitting(quotes: Sequence[Quote], characters: int) -> list[int]:
    """The places of the quotes that fit, in order."""

    def priority(place: int) -> tuple[bool, float]:
        return (not hit.close, -hit.score) if (hit := quotes[place].hit) else (False, 0)

    taken: list[int] = []
    for place in sorted(range(len(quotes)), key=priority):
        quote, at = quotes[place], bisect(taken, place)
        before = quotes[taken[at - 1]] if at else None
        length = len(_source_between(before, quote)) + len(quote.block)
        for after in (quotes[later] for later in taken[at : at + 1]):
            length += len(_source_between(quote, after)) - len(_source_between(before, after))
        if length <= characters:
            characters -= length
            taken.insert(at, place)
    return taken


def _source_between(before: Quote | None, quote: Quote) -> str:
    return "" if before and before.room is quote.room else quote.source


def _closing(left_out: int) -> str:
    """The last line. When the chat is imported, it shows where the person's own words begin."""
    if not left_out:
        return f"\n\n{COPY_CLOSING}"
    return f"\n\n(Passages that I chose but that did not fit here: {left_out}.)"


def _quote(drawer: Drawer, room: Room, private_wings: set[str], hit: Hit | None) -> Quote:
    origin = ", ".join(dict.fromkeys((room.wing, room.source)))
    day = drawer.authored_at and parse_moment(drawer.authored_at).astimezone().date().isoformat()
    kind = drawer.kind != "speech" and " ".join(filter(None, (drawer.kind, drawer.label)))
    who = ", ".join(each for each in (drawer.speaker, day, kind) if each)
    text = hit.with_ellipses(drawer.text[hit.start : hit.start + len(hit.text)]) if hit else drawer.text
    source, block = f"\n\n=== From “{room.title}” ({origin}) ===", f"\n\n[{who}]\n{text}"
    return Quote(drawer, room, room.wing in private_wings, source, block, hit)
