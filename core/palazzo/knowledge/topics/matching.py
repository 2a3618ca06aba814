"""Matching rooms to the wings that the user has accepted.

A wing is known by its rooms, so nothing about it is stored that a new name, another model or an erasure would outdate.
"""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from palazzo.indexing.spaces import serving_space
from palazzo.knowledge.topics.clustering import NOWHERE, Groups
from palazzo.knowledge.topics.room_vectors import RoomVectors, centred, room_vectors, unit
from palazzo.knowledge.topics.scoring import best_themes, name_scores, theme_scores
from palazzo.knowledge.topics.themes import EmbedThemes, ThemeVectors, ancestors
from palazzo.knowledge.topics.unsorted import topic_settings, unsorted_rooms
from palazzo.store.database import Store

# A room's similarity to the mean of a wing's rooms.
MIN_FIT = 0.35
# The same, for a wing that is known by its theme or its name too. "Japan" must not draw in every trip.
CLOSE_FIT = 0.6
MOST_VOTERS = 10_000

_TOPIC_WINGS = "SELECT DISTINCT wing_id FROM visible_rooms WHERE placed_by = 'topics'"


def has_topic_wings(store: Store) -> bool:
    """Whether any room is in a wing because it was sorted by topic."""
    return bool(store.value(f"{_TOPIC_WINGS} LIMIT 1"))


def topic_wings(store: Store) -> set[int]:
    return {wing for (wing,) in store.rows(_TOPIC_WINGS)}


def embedded_themes(store: Store, embed: EmbedThemes, names: Sequence[str]) -> ThemeVectors | None:
    """The themes' vectors, unless there is no model, or another took over from the one that made the rooms'."""
    model = embed(names)
    return model if model and model.space == serving_space(store) else None


def match_to_wings(store: Store, asked: Sequence[int], embed: EmbedThemes) -> dict[int, list[int]]:
    """Match these unsorted rooms to topics' wings, by wing. What the user moved into a wing counts towards it."""
    sql = f"SELECT id, wing_id FROM visible_rooms WHERE placed_by != 'import' AND wing_id IN ({_TOPIC_WINGS})"
    if not (asked and (wing_of := dict(store.rows(sql)))):
        return {}
    rooms = room_vectors(store, sorted({*wing_of, *unsorted_rooms(store), *asked}))
    homes = np.array([wing_of.get(room, NOWHERE) for room in rooms.ids.tolist()], np.intp)
    is_asked = np.isin(rooms.ids, asked)
    if not (is_asked.any() and (wings := np.unique(homes[homes != NOWHERE])).size):
        return {}
    vectors = centred(rooms.vectors)
    fits = vectors[is_asked] @ unit(np.array([vectors[homes == wing].sum(axis=0) for wing in wings])).T
    closest, fit = wings[fits.argmax(axis=1)], fits.max(axis=1)
    placed = np.where(fit >= MIN_FIT, closest, NOWHERE)

    settings, new = topic_settings(store), rooms.where(is_asked)
    rows = store.rows(f"SELECT id, name, private FROM wings WHERE id IN ({_TOPIC_WINGS})")
    named = {wing: name for wing, name, _ in rows if wing in settings.named_wings}
    if model := embedded_themes(store, embed, list(named.values())):
        scores = theme_scores(new, model)
        # What resembles a private topic is hidden even if it fits another theme better.
        is_private = np.isin(placed, [wing for wing, _, private in rows if private])
        is_loose = np.isin(placed, [*settings.theme_wings, *named]) & (fit < CLOSE_FIT) & ~is_private
        votes = np.isin(homes, settings.theme_wings) | ((homes == NOWHERE) & (rooms.ids <= settings.judged_up_to))
        votes &= np.cumsum(votes) % max(1, math.ceil(votes.sum() / MOST_VOTERS)) == 0
        owners = _wing_of_each_theme(rooms.where(votes), homes[votes], model)
        by_theme = np.array([owners.get(theme, NOWHERE) for theme in best_themes(scores).tolist()])
        placed = np.where((placed == NOWHERE) | is_loose, by_theme, placed)
        if named:
            by_name = name_scores(new, list(named.values()), model, scores)
            placed = np.where(by_name.any(axis=1) & ~is_private, np.array(list(named))[by_name.argmax(axis=1)], placed)
        if model.is_english_only:
            # The model cannot tell these apart. Only a wing that is not a theme's, or a private one, may have its like.
            is_alike = is_private | ~np.isin(closest, [*settings.theme_wings, *named])
            placed = np.where(new.is_foreign, np.where(is_alike & (fit >= MIN_FIT), closest, NOWHERE), placed)
    return {int(wing): new.ids[placed == wing].tolist() for wing in np.unique(placed[placed != NOWHERE])}


def _wing_of_each_theme(rooms: RoomVectors, homes: Groups, model: ThemeVectors) -> dict[int, int]:
    """A theme goes where most of its rooms are, which is `NOWHERE` if the user left them. With none, as its parent."""
    scores = theme_scores(rooms, model)
    is_read = ~(rooms.is_foreign & model.is_english_only)
    votes = Counter(zip(best_themes(scores)[is_read].tolist(), homes[is_read].tolist(), strict=True))
    # Of equal votes the later one stands, and `NOWHERE` comes first.
    owners = dict(sorted(votes, key=lambda pair: (votes[pair], pair[1])))
    return {
        theme: next((owners[above] for above in (theme, *ancestors(theme)) if above in owners), NOWHERE)
        for theme in range(scores.shape[1])
    }
