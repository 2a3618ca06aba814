"""Loading the drawers that a search shows. Of a very long one, only the stretch that matches best is read."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from palazzo.search.drawer_arrays import DrawerArrays
from palazzo.search.duplicates import duplicate_key
from palazzo.search.snippets import Highlighter, Span
from palazzo.store import browsing, long_texts
from palazzo.store.database import Store
from palazzo.store.long_texts import LONG_CHARACTERS
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import Drawer, drawer_number

MARGIN = 15_000  # Characters that are read on each side of the best piece.


class Matched(NamedTuple):
    drawer: Drawer  # Its text may be only a stretch, from `start`.
    start: int
    length: int  # Of the whole text.
    own_words: str | None  # What is left of it, if Palazzo's output was pasted in it.

    @property
    def wording(self) -> tuple[str, bytes]:
        """Equal for drawers that say the same."""
        is_whole = len(self.drawer.text) == self.length
        return self.drawer.speaker, duplicate_key(self.drawer.text) + (b"" if is_whole else b"%d" % self.length)

    def local(self, span: Span | None) -> Span | None:
        """A range of the whole text as one of this text, if it lies in it."""
        if span and self.start <= span[0] and span[1] <= self.start + len(self.drawer.text):
            return span[0] - self.start, span[1] - self.start
        return None


def load(
    store: Store, arrays: DrawerArrays, highlighter: Highlighter, closest: dict[int, Span | None]
) -> dict[int, Matched]:
    """`closest` has each wanted drawer's passage that is nearest in meaning, if it has one."""
    own_words = dict(
        store.rows(f"SELECT drawer_id, own_words FROM echoes WHERE drawer_id IN {LISTED}", id_list(closest))
    )
    long = {number for number in closest if arrays.length[number] > LONG_CHARACTERS and number not in own_words}
    matched = {
        drawer_number(name): Matched(drawer, 0, len(drawer.text), own_words.get(drawer_number(name)))
        for name, drawer in browsing.drawers_numbered(store, closest.keys() - long).items()
    }
    for name, drawer in browsing.drawers_numbered(store, long, longest=0).items() if long else ():
        number = drawer_number(name)
        first, last = _best_piece(long_texts.pieces(store, number), highlighter) or closest[number] or (0, 0)
        start = max(first - MARGIN, 0)
        text = long_texts.stretch(store, number, start, last + MARGIN)
        matched[number] = Matched(replace(drawer, text=text), start, int(arrays.length[number]), None)
    return matched


def _best_piece(pieces: Iterable[tuple[int, str]], highlighter: Highlighter) -> Span | None:
    """The piece that seems to have most of the query's words, the rarer ones above all."""
    found, carried = {}, ""
    for offset, piece in pieces:
        found[offset, offset + len(piece)] = highlighter.likely_words(carried + piece)
        carried = piece[-100:]
    spread = Counter(word for words in found.values() for word in words)
    return max(found, key=lambda span: sum(1 / spread[word] for word in found[span])) if spread else None
