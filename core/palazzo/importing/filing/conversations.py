"""Filing one conversation. It adds only what is new, and never undoes the user's edits."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Literal

from palazzo.importing.conversation import Conversation, ImportOptions
from palazzo.importing.filing import local_ids, source_changes
from palazzo.importing.filing.extras import WantedFile, file_extras
from palazzo.importing.filing.new_drawers import drawers_of
from palazzo.importing.filing.placement import wing_for
from palazzo.importing.filing.wordings import StoredDrawer, update_wordings
from palazzo.store import origins, regrouping, writing
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.lineage import inherited
from palazzo.store.parameters import EXACT, LISTED, exact, id_list
from palazzo.store.titles import title_from
from palazzo.store.writing import NewDrawer


@dataclass(frozen=True, slots=True)
class Filed:
    outcome: Literal["added", "updated", "unchanged", "empty", "erased"]
    messages: int = 0
    erased_messages: int = 0
    exposed: bool = False  # It was to be private, but lies in a wing that is not.
    files: Sequence[WantedFile] = ()


def file_conversation(
    store: Store, conversation: Conversation, import_id: Callable[[], int | None], options: ImportOptions
) -> Filed:
    """Store what is new of a conversation, in one transaction. `import_id` is called only when something is written."""
    drawers, with_extras = drawers_of(conversation)
    if conversation.stored_drawers is not None:
        added = {drawer.origin: drawer for drawer in drawers[conversation.stored_drawers :]}
        with store.writing(durable=False) as db:
            filed = _append(db, conversation, list(added.values()), import_id)
            return replace(filed, files=file_extras(db, [each for each in with_extras if each[0].origin in added]))
    with store.writing(durable=False) if with_extras else nullcontext() as db:
        filed = _file_drawers(store, conversation, drawers, import_id, options)
        return replace(filed, files=file_extras(db, with_extras)) if db and filed.outcome != "erased" else filed


def _append(
    db: Connection, conversation: Conversation, drawers: list[NewDrawer], import_id: Callable[[], int | None]
) -> Filed:
    """Put drawers at the end of a stored conversation, without reading its others."""
    if not (room := db.execute("SELECT id FROM rooms WHERE origin = ?", (conversation.room_origin,)).fetchone()):
        return Filed("erased")
    prefixes = {drawer.origin for drawer in drawers}
    erased = {row[0] for row in _with_prefixes(db, "SELECT origin FROM tombstones", prefixes)}
    erased |= inherited.erased_in_any_room(db, drawers).keys()
    unwanted = erased | {row[0] for row in _with_prefixes(db, "SELECT origin FROM drawers", prefixes)}
    new = [drawer for drawer in drawers if drawer.origin not in unwanted]
    for position, drawer in enumerate(new, writing.next_position(db, room[0])):
        drawer.position = position
    if new:
        writing.insert_drawers(db, room[0], new, import_id())
    messages, left_out = (len({o[: origins.MESSAGE_LENGTH] for o in each}) for each in (prefixes - unwanted, erased))
    return Filed("updated" if new else "unchanged", messages, left_out)


def _file_drawers(
    store: Store,
    conversation: Conversation,
    drawers: list[NewDrawer],
    import_id: Callable[[], int | None],
    options: ImportOptions,
) -> Filed:
    origin = conversation.room_origin
    restored = conversation.origin is not None
    if not (drawers or conversation.replaces or restored):
        return Filed("empty")
    with store.writing(durable=False) as db:
        if restored:
            _rekey_altered(db, drawers)
        elif local_ids.has_local_ids(conversation):
            origin = local_ids.choose_room(db, conversation, drawers)
        if options.bring_back:
            lift_tombstones(db, [origin, *(drawer.origin for drawer in drawers)])
        prefixes = {origin, *(drawer.origin[: origins.ROOM_LENGTH] for drawer in drawers)}
        erased = {row[0] for row in _with_prefixes(db, "SELECT origin FROM tombstones", prefixes)}
        rows = _with_prefixes(db, "SELECT origin, id, room_id, authored_at, current, state FROM drawers", prefixes)
        stored = {row[0]: StoredDrawer(*row[1:]) for row in rows}
        if not restored:
            elsewhere = inherited.erased_in_any_room(db, (drawer for drawer in drawers if drawer.origin not in stored))
            conversation.continues += sorted(set(elsewhere.values()) - {origin, *conversation.continues})
            erased.update(() if options.bring_back else elsewhere)
        kept = [drawer for drawer in drawers if drawer.origin not in erased]
        if origin in erased or (drawers and not kept):
            return Filed("erased")
        left_out = len({drawer.origin[: origins.MESSAGE_LENGTH] for drawer in drawers if drawer.origin in erased})
        if restored:
            # The user may have spread one conversation over several rooms, and this record is only one of them.
            stored = {drawer.origin: stored[drawer.origin] for drawer in kept if drawer.origin in stored}
        new = [drawer for drawer in kept if drawer.origin not in stored]
        messages = len({drawer.origin[: origins.MESSAGE_LENGTH] for drawer in new})
        exposed = options.private and _in_open_wing(db, [known.room for known in stored.values()])
        room = db.execute("SELECT id FROM rooms WHERE origin = ?", (origin,)).fetchone()
        if room is None:
            if not new and (kept or not restored):
                return Filed("unchanged" if kept else "empty", 0, left_out, exposed)
            added = _add_room(db, conversation, origin, new, import_id())
            source_changes.record(db, added, conversation.changed_at, import_id)
            return Filed("added", messages, left_out, exposed)

        exposed = exposed or (options.private and _in_open_wing(db, [regrouping.merged_into(db, room[0])]))
        changed = update_wordings(db, room[0], conversation, kept, new, stored)
        source_changes.record(db, room[0], conversation.changed_at, import_id if new or changed else None)
        if new or (changed and conversation.replaces):
            _place_drawers(db, room[0], kept, stored, import_id() if new else None, conversation.replaces)
        return Filed("updated" if new or changed else "unchanged", messages, left_out, exposed)


def _place_drawers(
    db: Connection,
    room: int,
    drawers: list[NewDrawer],
    stored: dict[str, StoredDrawer],
    import_id: int | None,
    replaces: bool,
) -> None:
    """Put a stored conversation's drawers in the source's order, and insert the new ones."""
    new = [drawer for drawer in drawers if drawer.origin not in stored]
    if not regrouping.is_regrouped(db, room):
        _assign_positions(db, room, drawers, stored, replaces)
        if new:
            writing.insert_drawers(db, room, new, import_id)
    elif new:
        regrouping.file_drawers(db, room, drawers, new, import_id)


def _in_open_wing(db: Connection, rooms: list[int]) -> bool:
    sql = f"SELECT 1 FROM rooms r JOIN wings w ON w.id = wing_id WHERE r.id IN {LISTED} AND NOT w.private"
    return db.execute(sql, (id_list(rooms),)).fetchone() is not None


def lift_tombstones(db: Connection, erased: list[str]) -> None:
    db.executemany("DELETE FROM tombstones WHERE origin = ?", [(origin,) for origin in erased])


def _rekey_altered(db: Connection, drawers: list[NewDrawer]) -> None:
    """Give a new origin to each drawer whose text was changed in the exported file: it is another drawer now."""
    sql = f"SELECT 1 FROM drawers WHERE origin = ? AND text != {EXACT} AND NOT instr(text, '{origins.CLEARED}')"
    for drawer in drawers:
        if origins.CLEARED in drawer.text:
            continue
        has_checksum = origins.is_checksum(drawer.origin, drawer.message_id)
        is_altered = has_checksum and not origins.matches_text(drawer.origin, drawer.kind, drawer.text)
        if is_altered or db.execute(sql, (drawer.origin, exact(drawer.text))).fetchone():
            drawer.origin = drawer.origin[: origins.ROOM_LENGTH] + origins.content_key(drawer.origin, drawer.text)
            drawer.origin = drawer.origin[: origins.DRAWER_LENGTH]


def _with_prefixes(db: Connection, select: str, prefixes: set[str]) -> list[tuple]:  # type: ignore[type-arg]
    sql = f"{select} WHERE origin BETWEEN ? AND ?"
    return [row for prefix in prefixes for row in db.execute(sql, origins.span(prefix))]


def _add_room(
    db: Connection, conversation: Conversation, origin: str, drawers: list[NewDrawer], import_id: int | None
) -> int:
    room = writing.insert_room(
        db,
        origin=origin,
        source=conversation.source,
        wing=wing_for(db, conversation),
        title=conversation.title if conversation.title and conversation.title.strip() else first_words(drawers),
        conversation_id=conversation.id,
        source_file=conversation.source_file,
        import_id=import_id,
        state=conversation.state,
    )
    if conversation.pinned or conversation.placed_by != "import":
        writing.update_rooms(db, [room], pinned=conversation.pinned, placed_by=conversation.placed_by)
    if conversation.renamed_to and conversation.renamed_to != conversation.title:
        writing.update_rooms(db, [room], title=conversation.renamed_to)
    for position, drawer in enumerate(drawers):
        drawer.position = position
    writing.insert_drawers(db, room, drawers, import_id)
    return room


def first_words(drawers: list[NewDrawer]) -> str:
    """A title from the opening words, preferably the user's."""
    if not drawers:
        return "Untitled"
    first = min(drawers, key=lambda drawer: (drawer.kind != "speech", drawer.role != "user", not drawer.current))
    return title_from(first.text)


def _assign_positions(
    db: Connection, room: int, drawers: list[NewDrawer], stored: dict[str, StoredDrawer], replaces: bool
) -> None:
    """Give each new drawer the position before the stored one that follows it in the source."""
    present = db.execute(
        "SELECT origin, position, authored_at FROM drawers WHERE room_id = ? ORDER BY position, id", (room,)
    ).fetchall()
    positions = {origin: position for origin, position, _ in present}
    if replaces:
        incoming = [drawer.origin for drawer in drawers if drawer.origin in positions or drawer.origin not in stored]
        order = incoming + sorted(positions.keys() - set(incoming), key=positions.__getitem__)
    else:
        order = _merged_order(present, drawers, stored)
    by_origin = {drawer.origin: drawer for drawer in drawers}
    moves = []
    for position, origin in enumerate(order):
        if origin not in positions:
            by_origin[origin].position = position
        elif positions[origin] != position:
            moves.append((position, origin))
    writing.set_positions(db, moves)


def _merged_order(
    present: list[tuple[str, int, float | None]], drawers: list[NewDrawer], stored: dict[str, StoredDrawer]
) -> list[str]:
    here = {origin for origin, _, _ in present}
    before: dict[str | None, list[NewDrawer]] = {}
    run: list[NewDrawer] = []
    for drawer in drawers:
        if drawer.origin not in stored:
            run.append(drawer)
        elif drawer.origin in here and run:
            before[drawer.origin], run = run, []
    if run and here.isdisjoint(drawer.origin for drawer in drawers):
        # Nothing in common, as with the parts of a split export: only time can place it.
        start = run[0].authored_at or float("inf")
        later = next((origin for origin, _, time in present if time and time > start), None)
        before[later] = run
    else:
        before[None] = run
    order: list[str] = []
    for origin, _, _ in present:
        order += [*(drawer.origin for drawer in before.get(origin, ())), origin]
    return order + [drawer.origin for drawer in before.get(None, ())]
