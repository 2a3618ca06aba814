"""Rewording, moving, archiving, splitting and merging drawers. What they replace is kept."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from palazzo.base.errors import InvalidRequest
from palazzo.editing.adding import checked_text
from palazzo.editing.named_places import NOTES, room_named
from palazzo.editing.steps import UPDATE, Change, Step, standing_for, taking
from palazzo.store import browsing, origins, writing
from palazzo.store.database import Store
from palazzo.store.records import Room, State, room_number
from palazzo.store.writing import NewDrawer


def update_drawer(
    store: Store,
    drawer_id: str,
    *,
    text: str | None = None,
    wing: str | None = None,
    room: str | None = None,
    actor: str | None = None,
) -> Change:
    """New text makes a new drawer, which the old id then leads to.

    A note keeps its writer. Anything else that an assistant rewords is signed by it, since nobody else said that.
    """
    with taking(store, "Move a drawer" if text is None else UPDATE, actor) as step:
        [number] = standing_for(store, drawer_id, same_extent=True)
        old = _copy_of(store, number)
        if text is not None and text != old.text:
            new = replace(old, text=checked_text(text))
            if actor is not None and _room_of(store, number).source != NOTES:
                new = replace(new, role="assistant", speaker=actor, authored_at=time.time())
            [number] = _replace(store, step, [number], [new])
        if wing is not None or room is not None:
            step.put(number, room=_destination(store, number, wing, room))
        return step.change([number])


def set_state(store: Store, drawer_ids: Sequence[str], state: State, name: str, actor: str | None) -> Change:
    with taking(store, name, actor) as step:
        numbers = _numbers(store, drawer_ids)
        for number in numbers:
            step.put(number, state=state)
        return step.change(numbers)


def archive(store: Store, drawer_ids: Sequence[str], *, actor: str | None = None) -> Change:
    """Out of searches and lists, but still opened by id."""
    return set_state(store, drawer_ids, "archived", "Archive drawers", actor)


def unarchive(store: Store, drawer_ids: Sequence[str], *, actor: str | None = None) -> Change:
    return set_state(store, drawer_ids, "active", "Take drawers out of the archive", actor)


def split(store: Store, drawer_id: str, at: Sequence[int | str], *, actor: str | None = None) -> Change:
    """Each of `at` is where a part starts: an offset in characters, or its first words. The parts join to the whole."""
    with taking(store, "Split a drawer", actor) as step:
        [number] = standing_for(store, drawer_id, same_extent=True)
        old = _copy_of(store, number)
        parts = [old.text[start:end] for start, end in pairwise([0, *_offsets(old.text, at), len(old.text)])]
        if len(parts) < 2 or not all(part.strip() for part in parts):
            remedy = f"Give one or more places in rising order, inside its {len(old.text):,} characters."
            raise InvalidRequest("That would not leave two or more parts with text.", remedy)
        return step.change(_replace(store, step, [number], [replace(old, text=part) for part in parts]))


def merge(store: Store, drawer_ids: Sequence[str], separator: str = "", *, actor: str | None = None) -> Change:
    """Joined in the order given, in the place of the first."""
    if separator.strip():
        raise InvalidRequest("A separator may hold only spaces and line breaks.", "Words would not be the speaker's.")
    with taking(store, "Merge drawers", actor) as step:
        numbers = _numbers(store, drawer_ids)
        olds = [_copy_of(store, number) for number in numbers]
        if len(olds) < 2:
            raise InvalidRequest("A merge needs two or more different drawers.")
        if len({(old.role, old.speaker, old.kind, old.state) for old in olds}) > 1:
            cause = "These drawers differ in speaker or kind, or only some are archived."
            raise InvalidRequest(cause, "Merge only drawers that are alike in these.")
        merged = replace(olds[0], text=checked_text(separator.join(old.text for old in olds)))
        return step.change(_replace(store, step, numbers, [merged]))


def _numbers(store: Store, drawer_ids: Sequence[str]) -> list[int]:
    return list(dict.fromkeys(standing_for(store, drawer_id, same_extent=True)[0] for drawer_id in drawer_ids))


def _offsets(text: str, places: Sequence[int | str]) -> list[int]:
    offsets = [0]
    for place in places:
        offsets.append(place if isinstance(place, int) else text.find(place, offsets[-1] + 1))
        if offsets[-1] < 0:
            raise InvalidRequest(f"The drawer has no place “{place}”.", "Quote its words exactly, and in their order.")
    return offsets[1:]


def _room_of(store: Store, number: int) -> Room:
    return browsing.room(store, browsing.drawer(store, f"d{number}").room_id)


def _destination(store: Store, number: int, wing: str | None, title: str | None) -> int:
    here = _room_of(store, number)
    wing, title = here.wing if wing is None else wing, here.title if title is None else title
    if (wing, title) == (here.wing, here.title):
        return room_number(here.room_id)
    return room_named(store, wing, title)


def _copy_of(store: Store, number: int) -> NewDrawer:
    columns = "text, role, speaker, authored_at, kind, label, message_id, parent_id, current, state"
    return NewDrawer("", *store.rows(f"SELECT {columns} FROM reachable_drawers WHERE id = ?", number)[0])


def _replace(store: Store, step: Step, olds: list[int], news: list[NewDrawer]) -> list[int]:
    with store.writing() as db:
        room, position = db.execute("SELECT room_id, position FROM drawers WHERE id = ?", olds[:1]).fetchone()
        writing.make_way(db, room, position + 1, len(news))
        for number in olds:
            step.put(number, state="replaced")
        placed = [replace(new, origin=origins.fresh_origin(), position=position + n) for n, new in enumerate(news, 1)]
        numbers = writing.insert_drawers(db, room, placed)
        for number in numbers:
            step.made(number)
        return numbers
