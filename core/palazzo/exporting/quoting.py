"""Chosen messages with their sources, as one text to paste into an assistant that cannot reach the palace."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from palazzo.base.settings import Section
from palazzo.base.times import parse_moment
from palazzo.masking.drawers import masked_drawer
from palazzo.masking.names import masked_room
from palazzo.masking.settings import is_on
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
    masked: "Quote | None" = None  # The same with its secrets masked, if it has any.


@dataclass(frozen=True, slots=True)
class Bundle:
    text: str  # Empty if nothing fits.
    taken: list[Quote]
    left_out: list[Quote]


def quotes_of(store: Store, ids: Sequence[str]) -> list[Quote]:
    """Quote drawers in the order given. A room's id stands for what was said and attached on its current branch."""
    with store.reading():
        wanted = [one for each in ids for one in (listing.thread(store, each) if each.startswith("r") else [each])]
        found = browsing.drawers_numbered(store, map(drawer_number, wanted))
        rooms = browsing.rooms_numbered(store, {room_number(drawer.room_id) for drawer in found.values()})
        private = {name for (name,) in store.rows("SELECT name FROM visible_wings WHERE private")}
        drawers = [found[each] for each in dict.fromkeys(wanted) if each in found]
        quotes = [_quote(drawer, rooms[drawer.room_id], private) for drawer in drawers]
        return _with_masked(store, quotes) if is_on(store) else quotes


def _with_masked(store: Store, quotes: list[Quote]) -> list[Quote]:
    rooms = {room.room_id: masked_room(store, room) for room in {quote.room for quote in quotes}}
    shown = [_quote(masked_drawer(store, quote.drawer), rooms[quote.room.room_id], set()) for quote in quotes]
    return [
        quote
        if (other.source, other.block) == (quote.source, quote.block)
        else replace(quote, masked=replace(quote, source=other.source, block=other.block))
        for quote, other in zip(quotes, shown, strict=True)
    ]


def bundle(quotes: Sequence[Quote], characters: int, *, with_secrets: bool = False) -> Bundle:
    """Join quotes into at most `characters`. None is ever cut: one that does not fit is left out, and counted."""
    quotes = quotes if with_secrets else [quote.masked or quote for quote in quotes]
    whole = _filled(quotes, characters - len(_closing(0)))
    if not whole.left_out:
        return Bundle(whole.text and whole.text + _closing(0), whole.taken, [])
    part = _filled(quotes, characters - len(_closing(len(quotes))))
    return Bundle(part.text and part.text + _closing(len(part.left_out)), part.taken, part.left_out)


def _filled(quotes: Sequence[Quote], characters: int) -> Bundle:
    parts, length = [COPY_OPENING], len(COPY_OPENING)
    taken: list[Quote] = []
    left_out: list[Quote] = []
    for quote in quotes:
        source = "" if taken and taken[-1].room is quote.room else quote.source
        if length + len(source) + len(quote.block) > characters:
            left_out.append(quote)
        else:
            length += len(source) + len(quote.block)
            parts += [source, quote.block]
            taken.append(quote)
    return Bundle("".join(parts) if taken else "", taken, left_out)


def _closing(left_out: int) -> str:
    """The last line. When the chat is imported, it shows where the person's own words begin."""
    if not left_out:
        return f"\n\n{COPY_CLOSING}"
    return f"\n\n(Passages that I chose but that did not fit here: {left_out}.)"


def _quote(drawer: Drawer, room: Room, private_wings: set[str]) -> Quote:
    origin = ", ".join(dict.fromkeys((room.wing, room.source)))
    day = drawer.authored_at and parse_moment(drawer.authored_at).astimezone().date().isoformat()
    kind = drawer.kind != "speech" and " ".join(filter(None, (drawer.kind, drawer.label)))
    who = ", ".join(each for each in (drawer.speaker, day, kind) if each)
    source, block = f"\n\n=== From “{room.title}” ({origin}) ===", f"\n\n[{who}]\n{drawer.text}"
    return Quote(drawer, room, room.wing in private_wings, source, block)
