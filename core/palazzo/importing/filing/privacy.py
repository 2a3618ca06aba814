"""Making private what an import adds to something private, in the transaction that adds it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from palazzo.base.messages import Message
from palazzo.importing.conversation import Conversation, ImportOptions
from palazzo.knowledge.topics import holding
from palazzo.store import former_wings, regrouping, writing
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.lineage import erased, following, ties
from palazzo.store.lineage.following import Reason
from palazzo.store.lineage.ties import Tie
from palazzo.store.parameters import LISTED, id_list

_NEWEST = "SELECT " + ", ".join(f"(SELECT ifnull(max(id), 0) FROM {table})" for table in ("wings", "rooms", "drawers"))
_ANYTHING_HIDDEN = "SELECT 1 FROM wings WHERE private UNION ALL SELECT 1 FROM tombstones LIMIT 1"


class ImportPrivacy:
    """Places one import's rooms beside the private ones that they continue, and counts them for its receipt."""

    def __init__(self, store: Store, options: ImportOptions) -> None:
        self._store, self._options = store, options
        self._newest_before: int | None = None
        self._followed: set[int] = set()
        self._held: set[int] = set()
        self._uncommitted: tuple[set[int], list[int]] = (set(), [])

    @contextmanager
    def following(self, db: Connection, conversations: Sequence[Conversation]) -> Iterator[None]:
        """File the conversations inside this, within one transaction."""
        ties.catch_up(db)
        newest_wing, newest_room, newest_drawer = db.execute(_NEWEST).fetchone()
        if self._newest_before is None:
            self._newest_before = newest_room
        yield
        grown = {room for (room,) in db.execute("SELECT room_id FROM drawers WHERE id > ?", (newest_drawer,))}
        new = {room for (room,) in db.execute("SELECT id FROM rooms WHERE id > ?", (newest_room,))}
        ties.catch_up(db, grown)
        filed = {room: each for each in conversations if (room := _record_ties(db, each))}
        if not db.execute(_ANYTHING_HIDDEN).fetchone():
            self._uncommitted = set(), []
            return
        followed = {room for room in new & filed.keys() if _was_led_away(db, room, filed[room])}
        # Palazzo's own export says which of its rooms are private, so those do not follow each other.
        restored = {room for room, conversation in filed.items() if conversation.origin}
        for room in sorted(new | grown | filed.keys()):
            newest = self._newest_before if room in restored else newest_room
            if reason := self._reason(db, room, newest, is_new=room in new, has_grown=room in grown):
                followed.add(room)
                _move(db, room, reason)
        private = [room for room in (new | filed.keys()) - restored if room in followed or room in new]
        for room, wing in following.followers(db, _in_private_wings(db, private), spare_placed=True).items():
            followed.add(room)
            _move(db, room, wing)
        if followed:  # A wing that was made only for them would give their name away.
            made = db.execute("SELECT id FROM wings WHERE id > ?", (newest_wing,)).fetchall()
            writing.delete_empty_wings(db, [wing for (wing,) in made])
        self._uncommitted = followed, holding.update(self._store, after=newest_room)

    def count_committed(self) -> None:
        """Count what the latest `following` did, now that its transaction stands."""
        self._followed.update(self._uncommitted[0])
        self._held.update(self._uncommitted[1])

    def hides(self, conversation: Conversation) -> bool:
        """Whether the conversation was to be private, or has been made so."""
        room = self._store.value("SELECT id FROM rooms WHERE origin = ?", conversation.room_origin)
        return self._options.private or room in self._followed

    def notices(self) -> list[str]:
        """What the user is told. It names no wing, since the history outlasts an erasure."""
        counts = Counter(followed=len(self._followed), held=len(self._held - self._followed))
        return [Message(f"following.{what}", count=count, days=holding.MOST_DAYS) for what, count in (+counts).items()]

    def _reason(self, db: Connection, room: int, newest: int, *, is_new: bool, has_grown: bool) -> Reason | None:
        origin, placed_by, is_private = db.execute(
            "SELECT origin, placed_by, private FROM rooms r JOIN wings w ON w.id = wing_id WHERE r.id = ?",
            (regrouping.merged_into(db, room),),
        ).fetchone()
        if is_private and placed_by != holding.WAITING:
            return None
        # A private part that was split off and erased comes back into the room that is left.
        if has_grown and self._options.bring_back and (marks := erased.marks(db, origin)):
            return marks[0]
        return following.reason_for(db, room, newest, is_new=is_new) if is_new or placed_by != "user" else None


def _record_ties(db: Connection, conversation: Conversation) -> int | None:
    """Record what only the source knows of a conversation's ties. Returns its room, if it has one."""
    origin = conversation.room_origin
    if not (found := db.execute("SELECT id FROM rooms WHERE origin = ?", (origin,)).fetchone()):
        return None
    if day := ties.chat_by_key(conversation.source, conversation.key):
        ties.record(db, found[0], [day])
    elif conversation.source not in ties.MESSENGERS:
        ties.record(db, found[0], [Tie("parent", parent) for parent in conversation.continues if parent != origin])
    return int(found[0])


def _was_led_away(db: Connection, room: int, conversation: Conversation) -> bool:
    """Whether a new room was filed beside a private one that it continues, and not in the wing that it named."""
    if conversation.private or not conversation.continues:
        return False
    return following.private_wing_of(db, room) not in (None, former_wings.filing_wing(db, conversation.wing))


def _in_private_wings(db: Connection, rooms: list[int]) -> list[int]:
    sql = f"SELECT r.id FROM rooms r JOIN wings w ON w.id = wing_id WHERE r.id IN {LISTED} AND w.private"
    return [room for (room,) in db.execute(sql, (id_list(rooms),))]


def _move(db: Connection, room: int, reason: Reason) -> None:
    room = regrouping.merged_into(db, room)
    (name,) = db.execute("SELECT name FROM rooms r JOIN wings w ON w.id = wing_id WHERE r.id = ?", (room,)).fetchone()
    writing.update_rooms(db, [room], wing_id=following.wing_for_reason(db, reason, name), placed_by="import")
