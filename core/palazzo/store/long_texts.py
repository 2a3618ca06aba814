"""Reading a very long drawer in pieces, so that it is never in memory whole."""

import codecs
from collections.abc import Generator
from contextlib import closing
from itertools import takewhile

from palazzo.store.database import Store

LONG_CHARACTERS = 200_000
PIECE_BYTES = 50_000


def pieces(store: Store, drawer: int) -> Generator[tuple[int, str], None, None]:
    """Each piece with the offset of its first character. The caller checks that the drawer may be seen."""
    decoder, offset = codecs.getincrementaldecoder("utf-8")("surrogatepass"), 0
    with store.reading() as db, closing(db.open_blob("drawers", "text", drawer, readonly=True)) as blob:  # type: ignore[attr-defined]
        while block := blob.read(PIECE_BYTES):
            yield offset, (piece := decoder.decode(block))
            offset += len(piece)


def stretch(store: Store, drawer: int, start: int, end: int) -> str:
    """The same as `text[start:end]`."""
    found = []
    with closing(pieces(store, drawer)) as all_pieces:
        for offset, piece in takewhile(lambda each: each[0] < end, all_pieces):
            found.append(piece[max(start - offset, 0) : end - offset])
    return "".join(found)
