"""Sorting new rooms into the topics' wings, and undoing a sorting."""

from itertools import takewhile

from palazzo.base.errors import NotFound
from palazzo.base.messages import Message
from palazzo.editing import journal, steps
from palazzo.editing.steps import Change
from palazzo.knowledge.topics import holding
from palazzo.knowledge.topics.matching import match_to_wings
from palazzo.knowledge.topics.themes import EmbedThemes
from palazzo.knowledge.topics.unsorted import TopicSettings, topic_settings, unsorted_rooms, waiting_rooms
from palazzo.store.database import Store
from palazzo.store.lineage import following
from palazzo.store.settings import PalaceSettings


def sort_new_rooms(store: Store, embed: EmbedThemes) -> int:
    """Move new rooms to the wings that they fit, and return how many. Each is judged once, when fully indexed."""
    holding.update(store)
    with store.reading():
        settings = topic_settings(store)
        is_on = settings.sort_new_rooms and settings.judged_up_to
        if not (is_on and (rooms := _indexed_rooms(store, settings.judged_up_to))):
            return 0
        placed = match_to_wings(store, rooms, embed)
    with store.writing():
        if topic_settings(store) != settings:
            return 0
        released = holding.release(store, rooms)
        free = {room for room in unsorted_rooms(store) if room > settings.judged_up_to or room in released}
        moved = sum(_move_to_wing(store, wing, [room for room in fit if room in free]) for wing, fit in placed.items())
        PalaceSettings(store).update(TopicSettings, judged_up_to=max(rooms[-1], settings.judged_up_to))
    return moved


def undo_sorting(store: Store) -> Change:
    """Undo the latest sorting by topic that still stands, however long ago it was accepted."""
    with store.writing():
        if not (step := _accepting_step(store)):
            raise NotFound(Message("knowledge.no_sorting"))
        return steps.undo(store, f"s{step}", expose=False)


def set_sort_new_rooms(store: Store, on: bool) -> TopicSettings:
    """Switch the sorting of new rooms on or off. Off, nothing waits for it any longer."""
    with store.writing():
        settings = PalaceSettings(store).update(TopicSettings, sort_new_rooms=on)
        holding.update(store)
    return settings


def _move_to_wing(store: Store, wing: int, rooms: list[int]) -> int:
    """Move rooms within the step that the user accepted, so its Undo covers them and no step appears unasked."""
    with store.writing() as db:
        if not (step := _accepting_step(store, wing)):
            return 0
        private = following.private_rooms(db)
        # One may just have followed its fork into a private wing.
        rooms = [room for room in rooms if room not in private]
        journal.set_rooms(db, lambda: step, rooms, "wing_id", wing)
        moved = journal.set_rooms(db, lambda: step, rooms, "placed_by", "topics")
        for followed, followers in following.after_change(db, private).items():
            journal.set_rooms(db, lambda: step, followers, "wing_id", followed)
            journal.set_rooms(db, lambda: step, followers, "placed_by", "topics")
        return len(moved)


def _indexed_rooms(store: Store, after: int) -> list[int]:
    if not (rooms := sorted([*unsorted_rooms(store, after), *holding.held_rooms(store)])):
        return []
    waiting = waiting_rooms(store, rooms[0] - 1)
    return list(takewhile(lambda room: room not in waiting, rooms))


def _accepting_step(store: Store, wing: int | None = None) -> int | None:
    step: int | None = store.value(
        "SELECT max(step_id) FROM step_rooms JOIN steps s ON s.id = step_id JOIN rooms r ON r.id = room_id"
        " WHERE r.wing_id = ifnull(?, r.wing_id) AND r.placed_by = 'topics' AND field = 'placed_by'"
        " AND became = 'topics' AND undone_at IS NULL",
        wing,
    )
    return step
