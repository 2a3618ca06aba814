"""Saving each room's closet, and making the missing ones. Triggers drop one when its room's drawers change."""

from collections.abc import Sequence
from contextlib import suppress
from threading import Event

import msgspec
from filelock import FileLock

from palazzo.base.errors import PalaceError, StorageError
from palazzo.base.messages import Message
from palazzo.base.processes import spawn_detached
from palazzo.knowledge.closets.gist import RULES, DrawerText, Gist, gist_of
from palazzo.masking.drawers import masked_text
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

ROOMS_A_TRANSACTION = 250
# How much of a room is read, so that a huge one costs no more than a long one.
MAX_DRAWERS = 60
LEADING_CHARACTERS = 2000
ANSWER_CHARACTERS = 400
MASKED_CHARACTERS = 10_000  # What shows a word to be a secret may come after it.

_GIST = msgspec.json.Decoder(Gist)
ROOMS_AT_A_TIME = 50
POLL_SECONDS = 0.05


def gists_of(store: Store, rooms: Sequence[int], *, keep: bool = True) -> dict[int, Gist]:
    """The rooms' gists, making any that are missing. Call it outside a transaction. Only `keep` waits to write."""
    rows = store.rows(
        f"SELECT room_id, gist FROM closets c WHERE room_id IN {LISTED} AND rules = ?"
        " AND EXISTS (SELECT 1 FROM visible_rooms r WHERE r.id = c.room_id)",
        id_list(rooms),
        RULES,
    )
    gists = {room: _GIST.decode(gist) for room, gist in rows}
    missing = [room for room in rooms if room not in gists]
    for start in range(0, len(missing), ROOMS_A_TRANSACTION):
        with store.reading():
            sources = {room: _sources(store, room) for room in missing[start : start + ROOMS_A_TRANSACTION]}
            gists |= {room: gist_of(_read(store, drawers)) for room, drawers in sources.items()}
        if keep:
            _keep(store, sources, gists)
    return gists


def fresh_gist(store: Store, room: int) -> Gist:
    with store.reading():
        return gist_of(_read(store, _sources(store, room)))


def _sources(store: Store, room: int) -> list[tuple[int, bool]]:
    """The drawers to read, and whether each is an answer: speech if there is any, spread over a long room."""
    rows = store.rows(
        "SELECT id, role = 'assistant', kind FROM remembered_drawers"
        " WHERE room_id = ? AND current AND kind IN ('speech', 'attachment') ORDER BY position, id",
        room,
    )
    rows = [row for row in rows if row[2] == "speech"] or rows
    leading = [drawer for drawer, is_answer, _ in rows if not is_answer]
    answers = [drawer for drawer, is_answer, _ in rows if is_answer]
    if not leading:
        leading, answers = answers, []
    return [(drawer, False) for drawer in _spread(leading)] + [(drawer, True) for drawer in _spread(answers)]


def _spread(drawers: list[int]) -> list[int]:
    if len(drawers) <= MAX_DRAWERS:
        return drawers
    return [drawers[step * (len(drawers) - 1) // (MAX_DRAWERS - 1)] for step in range(MAX_DRAWERS)]


def _read(store: Store, drawers: list[tuple[int, bool]]) -> list[DrawerText]:
    sql = f"SELECT id, substr(text, 1, ?) FROM remembered_drawers WHERE id IN {LISTED}"
    texts = dict(store.rows(sql, MASKED_CHARACTERS, id_list(drawer for drawer, _ in drawers)))
    # Every audience is given the same closets, so they never hold a secret. An answer adds no word of its own.
    for drawer in (drawer for drawer, is_answer in drawers if not is_answer):
        texts[drawer] = masked_text(store, drawer, texts[drawer])[:LEADING_CHARACTERS]
    return [
        DrawerText(drawer, is_answer, texts[drawer][:ANSWER_CHARACTERS] if is_answer else texts[drawer])
        for drawer, is_answer in drawers
    ]


def _keep(store: Store, sources: dict[int, list[tuple[int, bool]]], gists: dict[int, Gist]) -> None:
    # A full disk must not stop a read. A room that changed meanwhile is left for the next one.
    with suppress(StorageError), store.writing(durable=False) as db:
        for room, drawers in sources.items():
            if drawers and drawers == _sources(store, room):
                gist = msgspec.json.encode(gists[room]).decode()
                db.execute("REPLACE INTO closets VALUES (?, ?, ?)", (room, RULES, gist))


def rooms_without_closets(store: Store) -> list[int]:
    rows = store.rows(
        "SELECT id FROM visible_rooms r WHERE NOT EXISTS (SELECT 1 FROM closets WHERE room_id = r.id AND rules = ?)"
        " AND EXISTS (SELECT 1 FROM remembered_drawers WHERE room_id = r.id AND current"
        " AND kind IN ('speech', 'attachment'))",
        RULES,
    )
    return [room for (room,) in rows]


def fill_closets(store: Store) -> int:
    """Make the missing closets, and return how many. Each batch is saved, so it can be stopped at any time."""
    with FileLock(store.folder / "closets.lock", mode=0o600):  # Each assistant's server may ask for the same work.
        rooms = rooms_without_closets(store)
        for first in range(0, len(rooms), ROOMS_AT_A_TIME):
            gists_of(store, rooms[first : first + ROOMS_AT_A_TIME])
    return len(rooms)


def spawn_backfill(store: Store, stop: Event) -> bool:
    """Run `fill_closets` in another process, as the Chinese dictionary would freeze a window. False if stopped."""
    if stop.is_set() or not rooms_without_closets(store):
        return not stop.is_set()
    with spawn_detached(store.folder, "closets") as process:
        while process.poll() is None:
            if stop.wait(POLL_SECONDS):
                process.kill()
                return False
    if process.returncode:
        raise PalaceError(Message("knowledge.backfill_failed"))
    return True
