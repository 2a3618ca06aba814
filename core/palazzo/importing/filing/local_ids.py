"""Keeping conversations apart whose ids are unique only within one account or file."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import count
from typing import Literal, NamedTuple

from palazzo.importing.conversation import Conversation, Links
from palazzo.importing.matching.candidates import present
from palazzo.store import origins
from palazzo.store.connection import Connection
from palazzo.store.writing import NewDrawer

_LONGEST_COUNTER = 4  # Digits.
_LOOK_AHEAD = 4  # Undo can leave gaps among the conversations of one id.
_ZONE_SECONDS = 900
_FURTHEST_ZONE_SECONDS = 26 * 3600

_Fit = Literal["overlaps", "may_continue", "conflicts"]


class _Said(NamedTuple):
    text_hash: str
    id: str | None
    speaker: str
    time: float | None


_Messages = dict[str, list[_Said]]  # By the message's part of the origin.


def has_local_ids(conversation: Conversation) -> bool:
    own_id = conversation.id or ""
    is_counter = own_id.isdecimal() and len(own_id) <= _LONGEST_COUNTER and "\0" not in conversation.key
    return conversation.origin is None and not conversation.replaces and (conversation.local_ids or is_counter)


def choose_room(db: Connection, conversation: Conversation, drawers: list[NewDrawer]) -> str:
    """The origin of the room that holds this very conversation, or of a free one. Its key and drawers follow."""
    plain = origins.room_origin(conversation.source, conversation.key)
    conversation.key = _key_for(db, conversation, drawers)
    room = origins.room_origin(conversation.source, conversation.key)
    for drawer in drawers:
        if drawer.origin.startswith(plain):
            drawer.origin = room + drawer.origin[origins.ROOM_LENGTH :]
    return room


def renumbered(conversations: list[Conversation], former_keys: list[str]) -> dict[str, str]:
    """The origins that `choose_room` gave these conversations, by those that their file knows them by."""
    return {
        origins.room_origin(each.source, key): origins.room_origin(each.source, each.key)
        for each, key in zip(conversations, former_keys, strict=True)
        if each.key != key
    }


def relinked(links: Links, rooms: dict[str, str]) -> Links:
    """The same facts and tunnels, led to the rooms that `renumbered` names."""
    if not rooms:
        return links
    facts = [
        replace(fact, origin=origins.content_key(fact.origin, room), room_origin=room)
        if (room := rooms.get(fact.room_origin or ""))
        else fact
        for fact in links.facts
    ]
    tunnels = []
    for tunnel in links.tunnels:
        start, end = (rooms.get(room, room) for room in tunnel.room_origins)
        moved = replace(tunnel, origin=origins.content_key(tunnel.origin, start, end), room_origins=(start, end))
        tunnels.append(tunnel if (start, end) == tunnel.room_origins else moved)
    return replace(links, facts=facts, tunnels=tunnels)


def _key_for(db: Connection, conversation: Conversation, drawers: list[NewDrawer]) -> str:
    incoming: _Messages = defaultdict(list)
    for d in drawers:
        incoming[_message(d.origin)].append(_Said(_text(d.origin), d.message_id, d.speaker, d.authored_at))
    continued, free = [], []
    for start in count(0, _LOOK_AHEAD):
        keys = (conversation.key + (f"\0\0{n}" if n else "") for n in range(start, start + _LOOK_AHEAD))
        rooms = {origins.room_origin(conversation.source, key): key for key in keys}
        used = present(db, rooms)
        for room, key in rooms.items():
            if room not in used:
                free.append(key)
            elif (fit := _fit(db, conversation, room, incoming)) == "overlaps":
                return key
            elif fit == "may_continue":
                continued.append(key)
        if not used:
            break
    return (continued or free)[0]


def _fit(db: Connection, conversation: Conversation, room: str, incoming: _Messages) -> _Fit:
    stored: _Messages = defaultdict(list)
    sql = "SELECT origin, message_id, speaker, authored_at FROM drawers WHERE origin BETWEEN ? AND ?"
    for origin, *said in db.execute(sql, origins.span(room)):
        stored[_message(origin)].append(_Said(_text(origin), *said))
    erased: defaultdict[str, set[str]] = defaultdict(set)
    for (origin,) in db.execute("SELECT origin FROM tombstones WHERE origin BETWEEN ? AND ?", origins.span(room)):
        erased[_message(origin)].add(_text(origin))
    shared = incoming.keys() & erased.keys()
    still_erased = sum(any(said.text_hash in erased[key] for said in incoming[key]) for key in shared)
    if not stored:
        if not erased:
            return "may_continue"
        if still_erased and 2 * still_erased >= len(shared):
            return "overlaps"
        # One message with another text may be an edit. Several are another conversation's.
        return "may_continue" if len(shared) == 1 else "conflicts"

    title = db.execute("SELECT source_title FROM rooms WHERE origin = ?", (room,)).fetchone()
    # A source that tells when a conversation changed has real edits and renamings.
    has_edits = conversation.changed_at is not None
    is_titled_alike = has_edits or not conversation.title or title == (conversation.title,)
    pairs = [(incoming[key], stored[key]) for key in incoming.keys() & stored.keys()]
    if not pairs and not still_erased:
        return "may_continue" if is_titled_alike and _could_follow(incoming, stored) else "conflicts"
    tally = Counter(_compare(*pair) for pair in pairs)
    same = tally["same"] + still_erased
    if tally["shifted"] == len(pairs) and len({(new[0].time or 0) - (old[0].time or 0) for new, old in pairs}) == 1:
        same += tally.pop("shifted")
    if is_titled_alike and (has_edits or tally["edited"] <= max(same, 1)):
        same += tally.pop("edited", 0)
    conflicts = tally["other"] + tally["shifted"] + tally["edited"]
    if not is_titled_alike:
        conflicts += min(len(incoming), len(stored)) - len(pairs)
    return "overlaps" if same > conflicts else "conflicts"


def _compare(new: list[_Said], old: list[_Said]) -> Literal["same", "shifted", "edited", "other"]:
    """Two messages of one id. Old exports give local times, which shift with this computer's zone."""
    texts = {said.text_hash for said in new}
    time = new[0].time
    for said in old:
        if said.text_hash in texts:
            if said.time == time or said.time is None or time is None:
                return "same"
            apart = abs(said.time - time)
            return "shifted" if apart % _ZONE_SECONDS == 0 and apart <= _FURTHEST_ZONE_SECONDS else "other"
    is_edit = any(said.time == time and said.speaker == new[0].speaker for said in old)
    return "edited" if is_edit else "other"


def _could_follow(incoming: _Messages, stored: _Messages) -> bool:
    """Whether two sets of messages with none in common could be parts of one conversation."""
    sides = [[said[0] for said in messages.values()] for messages in (incoming, stored)]
    voices = [{said.speaker for said in side} for side in sides]
    if len(voices[0]) == len(voices[1]) == 2 and voices[0] != voices[1]:
        return False
    numbered = [sorted((s.time, int(s.id)) for s in side if s.time and s.id and _is_number(s.id)) for side in sides]
    if not all(numbered):
        return True
    earlier, later = sorted(numbered)
    return earlier[-1][0] <= later[0][0] and earlier[-1][1] < later[0][1]


def _is_number(own_id: str) -> bool:
    return own_id.isdecimal() and len(own_id) < 20


def _message(origin: str) -> str:
    return origin[origins.ROOM_LENGTH : origins.MESSAGE_LENGTH]


def _text(origin: str) -> str:
    return origin[origins.MESSAGE_LENGTH :]
