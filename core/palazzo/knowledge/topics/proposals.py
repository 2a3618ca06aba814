"""Topics to show the user, and sorting by those that they accept."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

import numpy as np

from palazzo.editing.rooms import sort_into
from palazzo.editing.steps import Change
from palazzo.knowledge.topics import naming
from palazzo.knowledge.topics.auto_sorting import match_to_wings
from palazzo.knowledge.topics.clustering import NOWHERE, RULES, Groups, Rules, grouped
from palazzo.knowledge.topics.room_vectors import centred, room_vectors
from palazzo.knowledge.topics.unsorted import TopicSettings, topic_settings, unsorted_rooms, waiting_rooms
from palazzo.models.embedder import Vectors
from palazzo.store.database import Store
from palazzo.store.parameters import id_list
from palazzo.store.records import room_number
from palazzo.store.settings import PalaceSettings
from palazzo.store.writing import checked_name

SAMPLES = 4


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    room_ids: list[str]  # Of a new wing, the most typical first.
    titles: list[str]  # A fair sample, from typical to marginal.
    is_new: bool = True
    private: bool = False  # Set it to make the wing private as the topic is accepted.


@dataclass(frozen=True, slots=True)
class Proposal:
    topics: list[Topic]  # The largest first.
    left: int  # Unsorted rooms that fit none.
    waiting: int  # Unsorted rooms that lack vectors so far.
    newest_room: int
    complete_up_to: int  # No room up to this one is waiting.


def propose(store: Store, rules: Rules = RULES) -> Proposal:
    """Suggest wings for the unsorted rooms, changing nothing. Private wings are never read."""
    with store.reading():
        unsorted = unsorted_rooms(store)
        waiting = waiting_rooms(store).intersection(unsorted)
        ready = [room for room in unsorted if room not in waiting]
        topics = [
            _topic(store, store.value("SELECT name FROM visible_wings WHERE id = ?", wing), rooms, is_new=False)
            for wing, rooms in match_to_wings(store, ready).items()
        ]
        placed = {room_number(room_id) for topic in topics for room_id in topic.room_ids}
        topics += _new_topics(store, [room for room in ready if room not in placed], rules)
        newest = store.revision().newest_room
    topics.sort(key=lambda topic: -len(topic.room_ids))
    left = len(ready) - sum(len(topic.room_ids) for topic in topics)
    return Proposal(topics, left, len(waiting), newest, min(waiting, default=newest + 1) - 1)


def accept(store: Store, proposal: Proposal, chosen: Sequence[Topic]) -> Change:
    """Sort rooms into the `chosen` topics, in one step. Topics may be renamed; rooms placed meanwhile stay put."""
    with store.writing():
        free = set(unsorted_rooms(store))
        rooms: dict[str, list[str]] = {}
        for topic in chosen:
            still_free = [room_id for room_id in topic.room_ids if room_number(room_id) in free]
            rooms.setdefault(checked_name(topic.name, "wing"), []).extend(still_free)
        change = sort_into(store, rooms, private={topic.name.strip() for topic in chosen if topic.private})
        judged = max(proposal.newest_room, topic_settings(store).judged_up_to)
        PalaceSettings(store).update(TopicSettings, judged_up_to=judged, offered_up_to=proposal.complete_up_to)
    return change


def _new_topics(store: Store, unsorted: list[int], rules: Rules) -> list[Topic]:
    rooms, vectors = room_vectors(store, unsorted)
    if not rooms:
        return []
    vectors = centred(vectors)
    groups, numbers = grouped(vectors, rules), np.array(rooms)
    members = [
        _typical_first(numbers[groups == group], vectors[groups == group])
        for group in np.unique(groups[groups != NOWHERE])
    ]
    members.sort(key=len, reverse=True)
    misfits = naming.sample_words(store, numbers[groups == NOWHERE].tolist())
    words = naming.distinctive_words([naming.sample_words(store, group) for group in members], misfits)
    taken = {name.casefold() for (name,) in store.rows("SELECT name FROM wings UNION SELECT name FROM former_wings")}
    topics = []
    for group, best in zip(members, words, strict=True):
        if best:
            name = _free_name(naming.name_from(best[: naming.NAME_WORDS]), taken)
            taken.add(name.casefold())
            topics.append(_topic(store, name, group))
    return topics


def _typical_first(rooms: Groups, vectors: Vectors) -> list[int]:
    return list(rooms[np.argsort(-(vectors @ vectors.sum(axis=0)), kind="stable")].tolist())


def _free_name(name: str, taken: set[str]) -> str:
    names = chain([name], (f"{name} {number}" for number in count(2)))
    return next(free for free in names if free.casefold() not in taken)


def _topic(store: Store, name: str, rooms: list[int], *, is_new: bool = True) -> Topic:
    sample = rooms[:: max(1, len(rooms) // SAMPLES)][:SAMPLES]
    sql = "SELECT title FROM json_each(?) j JOIN visible_rooms r ON r.id = j.value ORDER BY j.key"
    return Topic(name, [f"r{room}" for room in rooms], [title for (title,) in store.rows(sql, id_list(sample))], is_new)
