"""Topics to show the user, and sorting by those that they accept."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.editing.named_places import wing_number
from palazzo.editing.rooms import sort_into
from palazzo.editing.steps import Change
from palazzo.knowledge.topics.clustering import NOWHERE
from palazzo.knowledge.topics.folding import folded, joined_names, name_with_parts
from palazzo.knowledge.topics.matching import embedded_themes, match_to_wings, topic_wings
from palazzo.knowledge.topics.own_groups import own_groups
from palazzo.knowledge.topics.room_vectors import RoomVectors, room_vectors
from palazzo.knowledge.topics.scoring import has_in_title, name_scores, theme_scores
from palazzo.knowledge.topics.themes import EmbedThemes, ThemeVectors, theme_name, themes
from palazzo.knowledge.topics.unsorted import TopicSettings, topic_settings, unsorted_rooms, waiting_rooms
from palazzo.store import browsing, former_wings
from palazzo.store.database import Store
from palazzo.store.parameters import id_list
from palazzo.store.records import Room, room_number
from palazzo.store.settings import PalaceSettings
from palazzo.store.writing import checked_name

SAMPLES = 4
MOST_WINGS = 24
# However many topic wings a palace has, this many more may be suggested.
FEWEST_WINGS = 6
MOST_NAMED = 100
# A new wing needs two rooms, or one in this many, but never more than `ALWAYS_ENOUGH`.
ROOMS_PER_MEMBER = 200
ALWAYS_ENOUGH = 20

# A built-in theme, one that the user named, rooms that fit none, or more rooms for a wing accepted earlier.
Kind = Literal["theme", "named", "group", "accepted"]
Translate = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    room_ids: list[str]  # The most typical first.
    titles: list[str]  # A fair sample, from typical to marginal.
    is_new: bool = True
    private: bool = False  # Its wing is private. Set it to make the wing so as the topic is accepted.
    kind: Kind = "group"
    request: str | None = None  # The name by which the user asked for it.

    @property
    def hides_unasked(self) -> bool:
        """Whether it only shares its name with a private wing, so that the user must choose it expressly."""
        return self.private and not self.is_new and self.kind != "accepted" and self.request is None


@dataclass(frozen=True, slots=True)
class Proposal:
    topics: list[Topic]  # Those that the user named first, then the largest.
    left_ids: list[str]  # Unsorted rooms that fit none, the newest first.
    waiting: int  # Unsorted rooms that lack vectors so far.
    newest_room: int
    complete_up_to: int  # No room up to this one is waiting.
    unmatched: list[str]  # The names given that no room fits.
    unread: int  # Of the rooms left, those in a language that the model does not read.
    lacks_model: bool  # So there are no themes, but only groups.

    @property
    def left(self) -> int:
        return len(self.left_ids)


@dataclass(frozen=True, slots=True)
class _Group:
    names: tuple[str, ...]  # A wing with any of these names takes it. A new wing gets the first.
    kind: Kind
    rooms: list[int]
    request: str | None = None  # The name that the user gave.


def propose(store: Store, embed: EmbedThemes, named: Sequence[str] = (), translate: Translate = str) -> Proposal:
    """Suggest wings for the unsorted rooms, changing nothing. No word of a private wing's rooms is read.

    `named` are the user's own themes, and `translate` puts the name of a built-in one into the user's language.
    """
    if len(named) > MOST_NAMED:
        raise InvalidRequest(Message("knowledge.too_many_themes", limit=MOST_NAMED))
    spellings: dict[str, str] = {}
    for name in named:
        spellings.setdefault(name.strip().casefold(), checked_name(name, "topic"))
    named = list(spellings.values())
    with store.reading():
        unsorted = unsorted_rooms(store)
        waiting = waiting_rooms(store).intersection(unsorted)
        ready = [room for room in unsorted if room not in waiting]
        rooms = room_vectors(store, ready)
        model = embedded_themes(store, embed, named) if rooms else None
        is_unread = rooms.is_foreign & bool(model and model.is_english_only)
        groups = list(_groups(store, rooms, model, embed, named, translate)) if rooms else []
        topics = _topics(store, groups, rooms)
        newest = store.revision().newest_room
    placed = {room for group in groups for room in group.rooms}
    return Proposal(
        topics,
        left_ids=[f"r{room}" for room in reversed(ready) if room not in placed],
        waiting=len(waiting),
        newest_room=newest,
        complete_up_to=min(waiting, default=newest + 1) - 1,
        unmatched=[name for name in named if not any(group.request == name and group.rooms for group in groups)],
        unread=len(set(rooms.ids[is_unread].tolist()) - placed),
        lacks_model=bool(rooms) and model is None,
    )


def accept(store: Store, proposal: Proposal, chosen: Sequence[Topic]) -> Change:
    """Sort rooms into the `chosen` topics, in one step. Topics may be renamed; rooms placed meanwhile stay put."""
    with store.writing():
        free = set(unsorted_rooms(store))
        rooms: dict[str, list[str]] = {}
        for topic in chosen:
            still_free = [room_id for room_id in topic.room_ids if room_number(room_id) in free]
            rooms.setdefault(checked_name(topic.name, "wing"), []).extend(still_free)
        change = sort_into(store, rooms, private={topic.name.strip() for topic in chosen if topic.private})
        settings = topic_settings(store)

        def wings(kind: Kind, known: tuple[int, ...]) -> tuple[int, ...]:
            made = (_wing_named(store, topic.name) for topic in chosen if topic.kind == kind)
            return tuple(sorted({*known, *filter(None, made)}))

        PalaceSettings(store).update(
            TopicSettings,
            judged_up_to=max(proposal.newest_room, settings.judged_up_to),
            offered_up_to=max(proposal.complete_up_to, settings.offered_up_to),
            theme_wings=wings("theme", settings.theme_wings),
            named_wings=wings("named", settings.named_wings),
        )
    return change


def listed_rooms(store: Store, room_ids: Sequence[str]) -> list[Room]:
    """The rooms of a topic, in its order, without any that have gone since."""
    found = browsing.rooms_numbered(store, map(room_number, room_ids))
    return [found[room_id] for room_id in room_ids if room_id in found]


def _groups(
    store: Store,
    rooms: RoomVectors,
    model: ThemeVectors | None,
    embed: EmbedThemes,
    named: list[str],
    translate: Translate,
) -> Iterator[_Group]:
    """A room goes to the first that takes it: a named theme, an accepted wing, a group of its own, a built-in theme."""
    names, requests, own = _theme_names(named, translate)
    is_read = ~(rooms.is_foreign & bool(model and model.is_english_only))
    is_free = np.ones(len(rooms), bool)

    def take(wanted: np.ndarray) -> list[int]:
        taken = wanted & is_free
        is_free[taken] = False
        return list(rooms.ids[taken].tolist())

    scores = theme_scores(rooms, model) if model else None
    if own:
        fits = np.stack([has_in_title(rooms, name) for name in named], axis=1).astype(np.float32)
        if model and scores is not None:
            fits[is_read] = name_scores(rooms, named, model, scores)[is_read]
        fits = fits[:, own]
        for column, at in enumerate(own):
            yield _Group((named[at],), "named", take(fits.any(axis=1) & (fits.argmax(axis=1) == column)), named[at])

    is_requested = np.isin(scores.argmax(axis=1), list(requests)) if scores is not None else False
    for wing, fitting in match_to_wings(store, rooms.ids[is_free & ~np.array(is_requested)].tolist(), embed).items():
        name = store.value("SELECT name FROM visible_wings WHERE id = ?", wing)
        yield _Group((name,), "accepted", take(np.isin(rooms.ids, fitting)))

    is_free &= is_read
    if not is_free.any():
        return
    fewest = min(max(2, int(is_free.sum()) // ROOMS_PER_MEMBER), ALWAYS_ENOUGH)
    free = rooms.where(is_free)
    found = own_groups(store, free, None if scores is None else scores[is_free])
    for name, rows in found.items():
        yield _Group((name,), "group", take(np.isin(rooms.ids, free.ids[rows])))

    if scores is not None and is_free.any():
        accepted = topic_wings(store)
        homes = {column: home for column, both in enumerate(names) if (home := _wing_named(store, *both))}
        most = max(FEWEST_WINGS, MOST_WINGS - len(accepted | set(homes.values())) - len(found))
        placed = np.full(len(rooms), NOWHERE)
        placed[is_free] = folded(scores[is_free], fewest, most, kept={*homes, *requests})
        for column in np.unique(placed[placed != NOWHERE]).tolist():
            joined = None if column in {*homes, *requests} else name_with_parts(column, scores[placed == column])
            called = (str(translate(joined)),) if joined else names[column]
            yield _Group(called, "theme", take(placed == column), requests.get(column))


def _theme_names(named: list[str], translate: Translate) -> tuple[list[tuple[str, ...]], dict[int, str], list[int]]:
    """Each built-in theme's names, the user's name for those that they asked for, and the places of the other names."""
    names: list[tuple[str, ...]] = [(str(translate(theme_name(key))), theme_name(key)) for key in themes()]
    columns = {
        name.casefold(): column
        for column, theme in enumerate(themes().values())
        for name in (*theme.also, *names[column])
    }
    requests = {columns[name.casefold()]: name for name in named if name.casefold() in columns}
    for column, usual in enumerate(names):
        if column not in requests:
            names[column] += tuple(form for name in joined_names(column).values() for form in (translate(name), name))
        elif requests[column].casefold() not in map(str.casefold, usual):
            names[column] = (requests[column],)
    return names, requests, [at for at, name in enumerate(named) if name.casefold() not in columns]


def _topics(store: Store, groups: list[_Group], rooms: RoomVectors) -> list[Topic]:
    """One topic for each wing, which several groups may lead to."""
    by_wing: dict[int | str, _Group] = {}
    for group in groups:
        if group.rooms:
            key = _wing_named(store, *group.names) or group.names[0].casefold()
            if first := by_wing.get(key):
                kind = first.kind if first.kind in ("named", "accepted") else group.kind
                request = first.request or group.request
                by_wing[key] = replace(first, kind=kind, rooms=first.rooms + group.rooms, request=request)
            else:
                by_wing[key] = group
    topics = [_topic(store, group, wing if isinstance(wing, int) else None, rooms) for wing, group in by_wing.items()]
    return sorted(topics, key=lambda topic: (topic.request is None, -len(topic.room_ids)))


def _topic(store: Store, group: _Group, wing: int | None, rooms: RoomVectors) -> Topic:
    is_member = np.isin(rooms.ids, group.rooms)
    vectors = rooms.vectors[is_member]
    members = rooms.ids[is_member][np.argsort(-(vectors @ vectors.sum(axis=0)), kind="stable")].tolist()
    sample = members[:: max(1, len(members) // SAMPLES)][:SAMPLES]
    sql = "SELECT title FROM json_each(?) j JOIN visible_rooms r ON r.id = j.value ORDER BY j.key"
    titles = [title for (title,) in store.rows(sql, id_list(sample))]
    [(name, private)] = store.rows("SELECT name, private FROM wings WHERE id = ?", wing) or [(group.names[0], False)]
    room_ids = [f"r{room}" for room in members]
    return Topic(name, room_ids, titles, wing is None, bool(private), group.kind, group.request)


def _wing_named(store: Store, *names: str) -> int | None:
    """The wing that has one of these names, or had it before it was renamed or merged."""
    wings = (wing_number(store, name) or former_wings.successor(store, name.strip()) for name in names)
    return next(filter(None, wings), None)
