"""The keyword index against the text."""

from collections.abc import Iterable
from contextlib import closing, suppress

from palazzo.base.errors import DiskFull, ReadOnlyPalace
from palazzo.base.messages import Message
from palazzo.store import keywords
from palazzo.store.connection import Connection, connect
from palazzo.store.database import Store
from palazzo.store.echoes import marking

DRAWERS_PER_BATCH = 2000
_TABLES = ("drawer", "title")
# A room that was emptied into another keeps its row, and leaves the index.
_TITLES = (
    "SELECT id, title FROM rooms r WHERE merged_into IS NULL OR id IN (SELECT rowid FROM title_words)"
    " OR EXISTS (SELECT 1 FROM drawers WHERE room_id = r.id)"
)
# A sum over every word's place, so that batches add up and memory stays flat.
_CHECKSUM = (
    "SELECT count(*), ifnull(sum((doc * 8191 + offset + 1) % 999983"
    " * (unicode(term) * 131 + unicode(substr(term, -1)) * 7 + length(term)) % 1000003), 0) FROM {}_occurrences"
)


def faults(store: Store) -> str:
    with store.reading() as db:
        differs = _checksums(db) != _expected(db)
    with suppress(DiskFull, ReadOnlyPalace), store.writing(durable=False) as db:
        for table in _TABLES:
            db.execute(f"INSERT INTO {table}_words ({table}_words) VALUES ('integrity-check')")
    return Message("repair.stale_keywords") if differs else ""


def repair(store: Store) -> None:
    with store.writing() as db:
        keywords.rebuild(db)
        marking.mark_stored(db)  # Damage may have taken the marks.
        titles = db.execute(_TITLES).fetchall()
        db.execute("DELETE FROM title_words")
        _index_titles(db, titles)


def _expected(palace: Connection) -> list[int]:
    with closing(connect()) as fresh:
        fresh.execute("BEGIN")
        for table in _TABLES:
            options = f"content = '', columnsize = 0, tokenize = \"{keywords.TOKENIZER}\""
            fresh.execute(f"CREATE VIRTUAL TABLE {table}_words USING fts5 (words, {options})")
            fresh.execute(f"CREATE VIRTUAL TABLE {table}_occurrences USING fts5vocab({table}_words, instance)")
        _index_titles(fresh, palace.execute(_TITLES))
        totals = _checksums(fresh)
        drawers = palace.execute(keywords.INDEXED)
        while batch := drawers.fetchmany(DRAWERS_PER_BATCH):
            for table in _TABLES:
                fresh.execute(f"INSERT INTO {table}_words ({table}_words) VALUES ('delete-all')")
            keywords.index_drawers(fresh, batch)
            totals = [total + more for total, more in zip(totals, _checksums(fresh), strict=True)]
        return totals


def _index_titles(db: Connection, rooms: Iterable[tuple[int, str]]) -> None:
    for room, title in rooms:
        keywords.index_title(db, room, title)


def _checksums(db: Connection) -> list[int]:
    return [number for table in _TABLES for number in db.execute(_CHECKSUM.format(table)).fetchone()]
