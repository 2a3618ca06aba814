"""Large groups of rooms that fit no theme, which get a wing named in their own words."""

import numpy as np

from palazzo.knowledge.topics import naming
from palazzo.knowledge.topics.clustering import NOWHERE, Groups, grouped
from palazzo.knowledge.topics.room_vectors import RoomVectors, centred
from palazzo.knowledge.topics.scoring import has_in_title
from palazzo.knowledge.topics.themes import ancestors
from palazzo.models.embedder import Vectors
from palazzo.store.database import Store

# A group needs this many rooms, and one in a hundred of the first ten thousand.
FEWEST_ROOMS = 5
MOST_GROUPS = 6
# A group fits a theme if that theme, with its parts, is the best for this share of its rooms, at this median score.
THEME_SHARE = 0.6
THEME_SCORE = 0.28
# At this median score each room fits its theme well, even if the themes differ.
GOOD_SCORE = 0.35


def own_groups(store: Store, rooms: RoomVectors, scores: Vectors | None) -> dict[str, Groups]:
    """The rows of each group by its name, the largest first. Without `scores`, no group fits a theme."""
    groups = grouped(centred(rooms.vectors))
    members = [np.flatnonzero(groups == group) for group in np.unique(groups[groups != NOWHERE])]
    members = [rows for rows in members if len(rows) >= max(FEWEST_ROOMS, min(len(rooms), 10_000) // 100)]
    members.sort(key=len, reverse=True)
    if scores is not None:
        members = [rows for rows in members if not _fits_a_theme(scores[rows])]
    if not members:
        return {}
    others = naming.sample_words(store, np.delete(rooms.ids, np.concatenate(members)).tolist())
    samples = [naming.sample_words(store, rooms.ids[rows].tolist()) for rows in members]
    found: dict[str, Groups] = {}
    for rows, words in zip(members, naming.distinctive_words(samples, others), strict=True):
        if words and (scores is None or len(found) < MOST_GROUPS):
            name = naming.name_from(words[0])
            titled = np.flatnonzero(has_in_title(rooms, name))
            found[name] = np.unique(np.concatenate([found.get(name, rows), rows, titled]))
    return found


def _fits_a_theme(scores: Vectors) -> bool:
    roots = [(theme, *ancestors(theme))[-1] for theme in scores.argmax(axis=1).tolist()]
    is_one_theme = np.bincount(roots).max() >= THEME_SHARE * len(roots)
    return bool(np.median(scores.max(axis=1)) >= (THEME_SCORE if is_one_theme else GOOD_SCORE))
