"""Deleting rooms and drawers with everything that was drawn from them, in the caller's transaction."""

from collections.abc import Iterator
from typing import Literal

from palazzo.importing.filing.conversations import first_words, title_from
from palazzo.maintenance.erase import database_rewrite, traces, wings
from palazzo.maintenance.erase.selection import Selection, origins_of
from palazzo.maintenance.erase.vocabulary import Vocabulary
from palazzo.store import writing
from palazzo.store.connection import Connection
from palazzo.store.database import EXACT, LISTED, Store, exact, id_list
from palazzo.store.settings import PalaceSettings, Profile

Mention = Literal["facts", "tunnels", "wings", "about_me"]

_OWN_TEXTS: dict[Mention, str] = {
    "facts": "SELECT subject || ' ' || object FROM facts",
    "tunnels": "SELECT label FROM tunnels",
    "wings": "SELECT name FROM wings WHERE name NOT IN (SELECT source FROM rooms)",
    "about_me": "SELECT json_extract(json, '$.about_me') FROM settings WHERE section = 'profile'",
}


def remove(store: Store, chosen: Selection) -> list[Mention]:
    """Returns where words that only the erased text had still stand, in things that name no source."""
    rooms, drawers = id_list(chosen.rooms), id_list(chosen.drawers)
    with store.writing() as db:
        named = store.rows(f"SELECT title, source_title, source_file, wing_id FROM rooms WHERE id IN {LISTED}", rooms)
        titles = {title for row in named for title in row[:2] if title}
        labels = {label for (label,) in store.rows(f"SELECT label FROM drawers WHERE id IN {LISTED}", drawers) if label}
        words = Vocabulary([*titles, *labels, *_texts(db, drawers)])

        _entomb(db, origins_of(db, chosen))
        _remove_facts(db, f"room_id IN {LISTED} OR drawer_id IN {LISTED}", rooms, drawers)
        _remove_facts(db, "removed")  # Kept only for Undo, where the user cannot reach them.
        traces.forget_questions(db, drawers, words)
        _clear_copied_profile(store, drawers)
        quoting = _titles_that_quote(db, chosen)

        # Cascades take passages, closets, tunnels, undo data and the record of what assistants received.
        writing.delete_drawers(db, chosen.drawers)
        for room in chosen.rooms:
            writing.delete_room(db, room)
        for room in chosen.thinned_rooms:
            writing.refresh_dates(db, room)
        for room, quote in quoting.items():
            _retitle(db, room, quote)
        _entomb(db, wings.remove_emptied(db, {wing for *_, wing in named}, words))
        database_rewrite.remove_unused_vectors(db)

        kept_files = {file for (file,) in db.execute("SELECT DISTINCT source_file FROM rooms") if file}
        files = {file for _, _, file, _ in named if file} - kept_files
        for file in files:
            _remove_facts(db, f"source_file = {EXACT} AND room_id IS NULL AND drawer_id IS NULL", exact(file))
        traces.forget_imports(db, traces.Names(titles | set(quoting.values()), labels, files, kept_files), words)
        traces.forget_deleted_labels(db, words)
        traces.forget_queued(store.folder, files)
        return [
            place for place, sql in _OWN_TEXTS.items() if any(words.lingers_in(db, text) for (text,) in store.rows(sql))
        ]


def _texts(db: Connection, drawers: str) -> Iterator[str]:
    for speaker, text in db.execute(
        f"SELECT iif(role = 'other', speaker, ''), text FROM drawers WHERE id IN {LISTED}", (drawers,)
    ):
        yield f"{speaker}\n{text}"


def _entomb(db: Connection, gone: list[str]) -> None:
    db.executemany("INSERT OR IGNORE INTO tombstones VALUES (?)", [(origin,) for origin in gone])


def _remove_facts(db: Connection, which: str, *parameters: object) -> None:
    removed = db.execute(f"DELETE FROM facts WHERE {which} RETURNING origin", parameters).fetchall()
    _entomb(db, [origin for (origin,) in removed if origin])


def _clear_copied_profile(store: Store, drawers: str) -> None:
    """An import can fill "About me" from a drawer."""
    settings = PalaceSettings(store)
    about_me = settings.read(Profile).about_me
    if about_me and store.value(f"SELECT 1 FROM drawers WHERE id IN {LISTED} AND text = ?", drawers, about_me):
        settings.update(Profile, about_me="")


def _titles_that_quote(db: Connection, chosen: Selection) -> dict[int, str]:
    """A room that came without a title is named after its first words."""
    if not chosen.thinned_rooms:
        return {}
    openings = db.execute(f"SELECT text FROM drawers WHERE id IN {LISTED}", (id_list(chosen.drawers),))
    quotes = {title_from(text) for (text,) in openings}
    rooms = db.execute(f"SELECT id, source_title FROM rooms WHERE id IN {LISTED}", (id_list(chosen.thinned_rooms),))
    return {room: title for room, title in rooms if title in quotes}


def _retitle(db: Connection, room: int, quote: str) -> None:
    rows = db.execute(
        "SELECT origin, text, role, speaker, authored_at, kind FROM drawers WHERE room_id = ? AND state = 'active'"
        " ORDER BY position LIMIT 20",
        (room,),
    )
    title = first_words([writing.NewDrawer(*row) for row in rows])
    db.execute(f"DELETE FROM step_rooms WHERE room_id = ? AND {EXACT} IN (was, became)", (room, exact(quote)))
    writing.update_rooms(db, [room], source_title=title)
    if db.execute("SELECT title FROM rooms WHERE id = ?", (room,)).fetchone() == (quote,):
        writing.update_rooms(db, [room], title=title)
