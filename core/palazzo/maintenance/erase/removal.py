"""Deleting rooms and drawers with everything that was drawn from them, in the caller's transaction."""

import json
from collections.abc import Iterator
from typing import Literal

from palazzo.importing.matching.known import erasure_marks
from palazzo.maintenance.erase import database_rewrite, imported_paths, traces
from palazzo.maintenance.erase.own_output import ErasedText
from palazzo.maintenance.erase.selection import Selection, origins_of
from palazzo.maintenance.erase.traces import Vocabulary
from palazzo.search.recent import clear_searches
from palazzo.store import origins, writing
from palazzo.store.audience import WITHOUT_ECHOES
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.keywords import LEFT_OUT
from palazzo.store.lineage import erased as erased_privacy
from palazzo.store.parameters import EXACT, LISTED, exact, id_list
from palazzo.store.settings import PalaceSettings, Profile
from palazzo.store.titles import opening_title, title_from

Mention = Literal["facts", "tunnels", "wings", "about_me"]

_OWN_TEXTS: dict[Mention, str] = {
    "facts": "SELECT subject || ' ' || object FROM facts",
    "tunnels": "SELECT label FROM tunnels",
    "wings": "SELECT name FROM wings WHERE name NOT IN (SELECT source FROM rooms)",
    "about_me": "SELECT json_extract(json, '$.about_me') FROM settings WHERE section = 'profile'",
}


def remove(store: Store, chosen: Selection) -> list[Mention]:
    """Delete the selection. Returns the things with no source that still have a word which only it had."""
    rooms, drawers = id_list(chosen.rooms), id_list(chosen.drawers)
    with store.writing() as db:
        named = store.rows(f"SELECT title, source_title, source_file, wing_id FROM rooms WHERE id IN {LISTED}", rooms)
        titles = {title for row in named for title in row[:2] if title}
        labels = {label for (label,) in store.rows(f"SELECT label FROM drawers WHERE id IN {LISTED}", drawers) if label}
        labels |= {name for (name,) in store.rows(f"SELECT name FROM attachments WHERE drawer_id IN {LISTED}", drawers)}
        words = Vocabulary([*titles, *labels, *_texts(db, drawers)])
        quoted = ErasedText(_quotable(db, rooms, drawers)) if store.value("SELECT 1 FROM echoes LIMIT 1") else None

        _add_tombstones(db, origins_of(db, chosen))
        erased_privacy.remember(db, chosen.rooms)
        _add_tombstones(db, erasure_marks(db, chosen.rooms, chosen.drawers))
        _remove_facts(db, f"room_id IN {LISTED} OR drawer_id IN {LISTED}", rooms, drawers)
        _remove_facts(db, "removed")  # Kept only for Undo, where the user cannot reach them.
        traces.clear_questions(db, drawers, words)
        clear_searches(store)
        _clear_copied_profile(store, drawers)
        quoting = _titles_that_quote(db, chosen)
        imports = imported_paths.imports_of(db, rooms, drawers)

        # Cascades take files, passages, closets, tunnels, undo data and the record of what assistants received.
        writing.delete_drawers(db, chosen.drawers)
        for room in chosen.rooms:
            writing.delete_room(db, room)
        for room in chosen.thinned_rooms:
            writing.refresh_dates(db, room)
        for room, quote in quoting:
            _retitle(db, room, quote)
        _remove_emptied_wings(db, {wing for *_, wing in named}, words)
        database_rewrite.remove_unused_vectors(db)

        kept_files = {file for (file,) in db.execute("SELECT DISTINCT source_file FROM rooms") if file}
        files = {file for _, _, file, _ in named if file} - kept_files
        for file in files:
            _remove_facts(db, f"source_file = {EXACT} AND room_id IS NULL AND drawer_id IS NULL", exact(file))
        traces.redact_imports(
            db, traces.Names(titles | {title for _, title in quoting}, labels, files, kept_files, imports), words
        )
        traces.clear_deleted_labels(db, words)
        if quoted:
            quoted.clear_copies(db)
        traces.delete_queued_notes(store.folder, files)
        return [
            place
            for place, sql in _OWN_TEXTS.items()
            if any(words.has_erased_word(db, text) for (text,) in store.rows(sql))
        ]


def _texts(db: Connection, drawers: str) -> Iterator[str]:
    for speaker, text in db.execute(
        f"SELECT iif(role = 'other', speaker, ''), text FROM drawers WHERE id IN {LISTED}", (drawers,)
    ):
        yield f"{speaker}\n{text}"


def _quotable(db: Connection, rooms: str, drawers: str) -> Iterator[str]:
    """All that Palazzo may have said of these rooms and drawers."""
    in_rooms, in_drawers = "IN (SELECT value FROM json_each(?1))", "IN (SELECT value FROM json_each(?2))"
    for row in db.execute(
        f"SELECT text, label, iif(role = 'other', speaker, '') FROM {WITHOUT_ECHOES} WHERE id {in_drawers}"
        f" UNION ALL SELECT name, '', '' FROM attachments WHERE drawer_id {in_drawers}"
        f" UNION ALL SELECT title, url, '' FROM sources WHERE drawer_id {in_drawers}"
        f" UNION ALL SELECT title, source_title, source_file FROM rooms WHERE id {in_rooms}"
        f" UNION ALL SELECT name, alias, '' FROM wings WHERE id IN (SELECT wing_id FROM rooms WHERE id {in_rooms})"
        f" UNION ALL SELECT subject, predicate, object FROM facts WHERE room_id {in_rooms} OR drawer_id {in_drawers}",
        (rooms, drawers),
    ):
        yield from filter(None, row)


def _add_tombstones(db: Connection, gone: list[str]) -> None:
    db.executemany("INSERT OR IGNORE INTO tombstones VALUES (?)", [(origin,) for origin in gone])


def _remove_facts(db: Connection, which: str, *parameters: object) -> None:
    removed = db.execute(f"DELETE FROM facts WHERE {which} RETURNING origin", parameters).fetchall()
    _add_tombstones(db, [origin for (origin,) in removed if origin])


def _clear_copied_profile(store: Store, drawers: str) -> None:
    """Clear "About me" if an import copied it from one of the drawers."""
    settings = PalaceSettings(store)
    about_me = settings.read(Profile).about_me
    if about_me and store.value(f"SELECT 1 FROM drawers WHERE id IN {LISTED} AND text = ?", drawers, about_me):
        settings.update(Profile, about_me="")


def _titles_that_quote(db: Connection, chosen: Selection) -> list[tuple[int, str]]:
    """Rooms with titles that quote an erased drawer. A room that came without one is named after its first words."""
    if not chosen.thinned_rooms:
        return []
    openings = db.execute(f"SELECT text FROM {WITHOUT_ECHOES} WHERE id IN {LISTED}", (id_list(chosen.drawers),))
    quotes = {title_from(words) for (text,) in openings for words in (text, text.replace(LEFT_OUT, " "))}
    sql = f"SELECT id, title, source_title FROM rooms WHERE id IN {LISTED}"
    rooms = db.execute(sql, (id_list(chosen.thinned_rooms),))
    return [(room, title) for room, *titles in rooms for title in quotes.intersection(titles)]


def _retitle(db: Connection, room: int, quote: str) -> None:
    db.execute(f"DELETE FROM step_rooms WHERE room_id = ? AND {EXACT} IN (was, became)", (room, exact(quote)))
    for column in ("source_title", "title"):
        if db.execute(f"SELECT {column} FROM rooms WHERE id = ?", (room,)).fetchone() == (quote,):
            writing.update_rooms(db, [room], **{column: opening_title(db, room)})


def _remove_emptied_wings(db: Connection, wings: set[int], words: Vocabulary) -> None:
    """Delete wings left empty, with their earlier names and undo data, since a name can tell what a wing held."""
    empty = f"id IN {LISTED} AND NOT EXISTS (SELECT 1 FROM rooms WHERE wing_id = wings.id)"
    emptied = db.execute(f"SELECT id, name, private FROM wings WHERE {empty}", (id_list(wings),)).fetchall()
    is_private = {wing: private for wing, _, private in emptied}
    names = [(name, private) for _, name, private in emptied]
    for row, name, wing, private in db.execute("SELECT rowid, name, wing_id, private FROM former_wings").fetchall():
        if wing in is_private or (wing is None and words.has_erased_word(db, name)):
            names.append((name, is_private.get(wing, private)))
            db.execute("DELETE FROM former_wings WHERE rowid = ?", (row,))
    _remove_wing_steps(db, {name for name, _ in names}, set(is_private), words)
    writing.delete_empty_wings(db, is_private)
    # So that a private name stays private.
    _add_tombstones(db, [origins.private_wing_origin(name) for name, private in names if private])


def _remove_wing_steps(db: Connection, names: set[str], wings: set[int], words: Vocabulary) -> None:
    steps = set()
    for step, table, *saved in db.execute("SELECT step_id, of_table, was, became FROM step_wings").fetchall():
        for row in map(json.loads, filter(None, saved)):
            wing, name = row[:2] if table == "wings" else row[1::-1]
            if wing in wings or name in names or words.has_erased_word(db, name):
                steps.add(step)
    db.execute(f"DELETE FROM step_wings WHERE step_id IN {LISTED}", (id_list(steps),))
    # Undo refuses a step that has fewer drawers than it counts.
    db.execute(f"UPDATE steps SET drawers = drawers + 1 WHERE id IN {LISTED}", (id_list(steps),))
