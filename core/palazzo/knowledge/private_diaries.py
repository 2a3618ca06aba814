"""Finding the private diary that an agent's next entry continues."""

from palazzo.editing.named_places import DIARY, NOTES
from palazzo.store import former_wings, origins, writing
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.lineage import erased, following

_DIARIES = """
    SELECT r.id, w.id, w.private, w.alias IS NULL, r.state = 'active', speaker FROM rooms named
    JOIN rooms r ON r.id = ifnull(named.merged_into, named.id) JOIN wings w ON w.id = r.wing_id
    JOIN drawers d ON d.room_id = r.id AND role = 'assistant'
    WHERE named.source IN (?1, 'MemPalace') AND ?2 COLLATE NOCASE IN (named.title, named.source_title)
    GROUP BY r.id, speaker ORDER BY max(d.id) DESC
"""


def private_diary(store: Store, agent: str, wing: str, own_wing: str) -> int | None:
    """The private room for an agent's entry to `wing`, or None if the entry is not private.

    It is private if the agent's own wing is. It is also private if any diary of the agent's is, or was when it was
    erased, unless the agent already keeps an open one in `wing`.
    """
    key = erased.diary_key(agent)
    with store.writing() as db:
        diaries = [row[:5] for row in db.execute(_DIARIES, (NOTES, DIARY)) if erased.diary_key(row[5]) == key]
        asked, own = former_wings.filing_wing(db, wing), _own_private_wing(db, own_wing)
        # A wing with an alias only stands in for a private one.
        if not own and any(at == asked and not private and named for _, at, private, named, _ in diaries):
            return None
        wings = [at for _, at, private, _, _ in diaries if private]
        target = asked if asked in wings else own or next(iter(wings), None)
        if not target and (marks := erased.marks(db, key)):
            target = following.wing_for_reason(db, marks[0], own_wing)
        if not target:
            return None
        if room := next((room for room, at, _, _, is_active in diaries if at == target and is_active), None):
            return int(room)
        origin = origins.fresh_origin(origins.ROOM_LENGTH)
        return writing.insert_room(db, origin=origin, source=NOTES, wing=target, title=DIARY)


def _own_private_wing(db: Connection, name: str) -> int | None:
    """The agent's own wing, if it is private. One that was removed or erased while private is made again."""
    if wing := former_wings.filing_wing(db, name):
        return wing if db.execute("SELECT private FROM wings WHERE id = ?", (wing,)).fetchone()[0] else None
    was_erased = db.execute("DELETE FROM tombstones WHERE origin = ?", (origins.private_wing_origin(name),)).rowcount
    return following.private_wing_named(db, name) if was_erased or former_wings.was_private(db, name) else None
