"""Marking Palazzo's own output as it is stored or in a palace that already holds it, in the caller's transaction."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from palazzo.store import keywords
from palazzo.store.connection import Connection
from palazzo.store.echoes import copies
from palazzo.store.echoes.clearing import Clearer
from palazzo.store.echoes.copies import Span
from palazzo.store.echoes.holdings import Holdings, has_erased
from palazzo.store.echoes.recognition import Recogniser, Stored
from palazzo.store.parameters import EXACT, LISTED, exact, id_list
from palazzo.store.titles import opening_title, title_from

# How far back the call of a result is looked for.
_EARLIER_DRAWERS = 40
_COLUMNS = ", ".join(Stored._fields)


class Echo(NamedTuple):
    text: str  # As it is to be stored.
    spans: list[Span]

    @property
    def own_words(self) -> str | None:
        return copies.own_words(self.text, self.spans)


def arriving(db: Connection, room: int, position: int, drawers: Sequence[Stored]) -> dict[int, Echo]:
    """The echoes among drawers that are about to be stored from `position` on, by their index.

    Erasure keeps no record of its words. So once anything has been erased, an echo keeps only what the palace holds.
    """
    recogniser = Recogniser(partial(_message_end, db))
    if any(drawer.kind in ("tool", "context") for drawer in drawers[:_EARLIER_DRAWERS]):
        sql = f"SELECT {_COLUMNS} FROM drawers WHERE room_id = ? AND position < ? ORDER BY position DESC LIMIT ?"
        for row in reversed(db.execute(sql, (room, position, _EARLIER_DRAWERS)).fetchall()):
            recogniser.take(Stored(*row))
    found = {index: Echo(d.text, spans) for index, d in enumerate(drawers) if (spans := recogniser.take(d))}
    if found and has_erased(db):
        clearer = Clearer(Holdings(db))
        return {index: Echo(*clearer.cleared(*echo)) for index, echo in found.items()}
    return found


def record(db: Connection, drawer: int, echo: Echo) -> None:
    own_words = echo.own_words
    spans = own_words and json.dumps(echo.spans)
    db.execute(f"REPLACE INTO echoes VALUES (?, ?, {EXACT})", (drawer, spans, exact(own_words)))


def mark_stored(db: Connection) -> None:
    """Mark the echoes that have no mark, and take them out of the indexes. No drawer changes."""
    clues = " OR ".join(["instr(text, ?)"] * len(copies.CLUES))
    sql = f"SELECT DISTINCT room_id FROM drawers WHERE kind IN ('tool', 'context') OR {clues}"
    marked = {drawer for (drawer,) in db.execute("SELECT drawer_id FROM echoes")}
    for (room,) in db.execute(sql, copies.CLUES).fetchall():
        if not (found := {drawer: echo for drawer, echo in _echoes_in(db, room) if drawer not in marked}):
            continue
        ids = (id_list(found),)
        keywords.unindex_drawers(db, db.execute(f"{keywords.INDEXED} AND id IN {LISTED}", ids))
        for drawer, echo in found.items():
            record(db, drawer, echo)
        keywords.index_drawers(db, db.execute(f"{keywords.INDEXED} AND id IN {LISTED}", ids))
        for table in ("passages", "embedded"):
            db.execute(f"DELETE FROM {table} WHERE drawer_id IN {LISTED}", ids)
        db.execute("DELETE FROM closets WHERE room_id = ?", (room,))
        db.execute("UPDATE revisions SET drawers = drawers + 1")
        retitle(db, room, [echo.text for echo in found.values()])


def retitle(db: Connection, room: int, echoes: Iterable[str]) -> None:
    """If a room is named after the first words of one of these texts, name it after words of its own."""
    shown, given = db.execute("SELECT title, source_title FROM rooms WHERE id = ?", (room,)).fetchone()
    if given not in map(title_from, echoes):
        return
    title = opening_title(db, room)
    shown = title if shown == given else shown
    db.execute(
        f"UPDATE rooms SET title = {EXACT}, source_title = {EXACT} WHERE id = ?", (exact(shown), exact(title), room)
    )
    keywords.index_title(db, room, shown)


def clear_stored(db: Connection, clearer: Clearer) -> int:
    """Clear every stored echo, and return how many changed. Each keeps its origin, so no import restores it."""
    changed = 0
    for drawer, saved in db.execute("SELECT drawer_id, spans FROM echoes").fetchall():
        (text,) = db.execute("SELECT text FROM drawers WHERE id = ?", (drawer,)).fetchone()
        spans = [(start, end) for start, end in json.loads(saved)] if saved else [(0, len(text))]
        if (echo := Echo(*clearer.cleared(text, spans))).text != text:
            sql = f"UPDATE drawers SET length = ?, text = {EXACT} WHERE id = ?"
            db.execute(sql, (len(echo.text), exact(echo.text), drawer))
            record(db, drawer, echo)
            changed += 1
    return changed


def _echoes_in(db: Connection, room: int) -> Iterator[tuple[int, Echo]]:
    recogniser = Recogniser(partial(_message_end, db))
    sql = f"SELECT id, {_COLUMNS} FROM drawers WHERE room_id = ? ORDER BY position, id"
    for drawer, *columns in db.execute(sql, (room,)):
        if spans := recogniser.take(stored := Stored(*columns)):
            yield drawer, Echo(stored.text, spans)


def _message_end(db: Connection, title: str, text: str) -> int | None:
    """Where the quoted message that opens `text` ends. Failing the message itself, a last paragraph is the person's.

    After an erasure that paragraph may be the erased message's, so only a question is trusted.
    """
    sql = (
        f"SELECT text FROM drawers WHERE room_id IN (SELECT id FROM rooms WHERE {EXACT} IN (title, source_title))"
        " AND length <= ? ORDER BY length DESC"
    )
    for (message,) in db.execute(sql, (exact(title), len(text) + 100)):
        for written in (message.rstrip(), message.rstrip().replace("\n", "\r\n")):
            if text.startswith(written):
                return len(written)
    is_question = text.rstrip().endswith(("?", "？", "؟"))
    return copies.last_paragraph(text) if is_question or not has_erased(db) else None
