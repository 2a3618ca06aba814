"""The FTS5 keyword index, by drawer and by title.

FTS5 does not split scripts written without spaces, so they are indexed as overlapping pairs of characters, then the
last character alone: every character starts one term. As with `cleaning`, a change here needs a rebuilding migration.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from palazzo.base.cleaning import readable
from palazzo.store.connection import Connection
from palazzo.store.folding import emoji_words, folded, unbroken
from palazzo.store.parameters import LISTED, id_list

TOKENIZER = "porter unicode61 remove_diacritics 2 categories 'L* N* M*'"

LEFT_OUT = "[…]"  # Stands where Palazzo's own output was taken out of a text.
# The id, label and text of each drawer as it is indexed: without Palazzo's own output. Conditions may follow.
INDEXED = (
    "SELECT id, label, ifnull(own_words, text) FROM drawers LEFT JOIN echoes ON drawer_id = id"
    " WHERE (drawer_id IS NULL OR own_words IS NOT NULL)"
)

# Thai and Lao, Myanmar, Khmer, kana, Han, and Hangul, whose particles are joined to their words.
UNSPACED = (
    "\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ece\u1000-\u103f\u1780-\u17d3\u3005\u3041-\u3096\u30a1-\u30fa\u30fc"
    "\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U000323af"
)
UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
_WRAPPED = re.compile(f"(?<=[{UNSPACED}])\r?\n(?=[{UNSPACED}])")

DRAWERS_AT_A_TIME = 500

OnProgress = Callable[[int, int], object]  # Drawers done, and in all.
_Waiting = dict[str, list[tuple[int, str]]]
_waiting: ContextVar[_Waiting | None] = ContextVar("waiting", default=None)


def pairs(run: str) -> list[str]:
    return [run[start : start + 2] for start in range(len(run))]


def in_order(text: str) -> str:
    """The text's words, spelled and ordered as in the index."""
    return _spelled(unbroken(readable(text))[0])


def indexable(text: str) -> str:
    """The text as FTS5's tokenizer should see it. Emoji and halves of words come last, where they break no phrase."""
    text, halves = unbroken(readable(text))
    more = [*map(_spelled, halves), *emoji_words(text)]
    return " ".join([_spelled(text), *more]) if more else _spelled(text)


def _spelled(text: str) -> str:
    if text.isascii() or not UNSPACED_RUN.search(text := folded(text)):
        return text
    return UNSPACED_RUN.sub(lambda run: f" {' '.join(pairs(run[0]))} ", _WRAPPED.sub("", text))


@contextmanager
def postponed(db: Connection) -> Iterator[None]:
    """Index at the end what is added meanwhile, in a transaction that removes nothing.

    FTS5 writes a segment whenever another table's statement comes between two of its own, and must merge them later.
    """
    token = _waiting.set({})
    try:
        yield
        catch_up(db)
    finally:
        _waiting.reset(token)


def catch_up(db: Connection) -> None:
    """Index now what has been postponed."""
    waiting = _waiting.get() or {}
    for sql, rows in waiting.items():
        db.executemany(sql, rows)
    waiting.clear()


def index_drawers(db: Connection, drawers: Iterable[tuple[int, str | None, str]]) -> None:
    """Index drawers, each given as its id, label and text."""
    _write(db, "INSERT INTO drawer_words (rowid, words) VALUES (?, ?)", map(_index_row, drawers))


def unindex_drawers(db: Connection, drawers: Iterable[tuple[int, str | None, str]]) -> None:
    sql = "INSERT INTO drawer_words (drawer_words, rowid, words) VALUES ('delete', ?, ?)"
    db.executemany(sql, map(_index_row, drawers))


def index_title(db: Connection, room: int, title: str) -> None:
    _write(db, "REPLACE INTO title_words (rowid, words) VALUES (?, ?)", [(room, indexable(title))])


def unindex_title(db: Connection, room: int) -> None:
    db.execute("DELETE FROM title_words WHERE rowid = ?", (room,))


def rebuild(db: Connection, on_progress: OnProgress | None = None) -> None:
    """Index everything anew, which also drops the deleted words that FTS5 keeps in old segments.

    `optimize` would drop only those that a delete spelled exactly as they were indexed, which rests on Unicode tables
    that change with Python's version.
    """
    db.execute("INSERT INTO drawer_words (drawer_words) VALUES ('delete-all')")
    done, (total,) = 0, db.execute("SELECT count(*) FROM drawers").fetchone()
    drawers = db.execute(INDEXED)
    while batch := drawers.fetchmany(DRAWERS_AT_A_TIME):
        index_drawers(db, batch)
        if on_progress:
            on_progress(done := done + len(batch), total)
    for room, title in db.execute("SELECT id, title FROM rooms WHERE id IN (SELECT rowid FROM title_words)").fetchall():
        index_title(db, room, title)
    db.execute("INSERT INTO title_words (title_words) VALUES ('rebuild')")


def drop_deleted(db: Connection, drawers: Collection[int]) -> bool:
    """Merge the index, which drops the words of deleted drawers. False if any of these has one left: see `rebuild`."""
    db.execute("INSERT INTO drawer_words (drawer_words) VALUES ('optimize')")
    db.execute("INSERT INTO title_words (title_words) VALUES ('rebuild')")
    sql = f"SELECT 1 FROM drawer_occurrences WHERE doc BETWEEN ? AND ? AND doc IN {LISTED} LIMIT 1"
    return not db.execute(sql, (min(drawers, default=0), max(drawers, default=0), id_list(drawers))).fetchone()


def _write(db: Connection, sql: str, rows: Iterable[tuple[int, str]]) -> None:
    if (waiting := _waiting.get()) is None:
        db.executemany(sql, rows)
    else:
        waiting.setdefault(sql, []).extend(rows)


def _index_row(drawer: tuple[int, str | None, str]) -> tuple[int, str]:
    number, label, text = drawer
    return number, indexable(f"{text}\n{label}" if label and label != text else text)
