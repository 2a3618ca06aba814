"""Choosing which themes get a wing: the small ones fold into those that they are part of."""

from collections.abc import Collection

import numpy as np

from palazzo.base.messages import Message
from palazzo.knowledge.topics.clustering import NOWHERE, Groups
from palazzo.knowledge.topics.scoring import MIN_SCORE
from palazzo.knowledge.topics.themes import ancestors, joined_name, themes
from palazzo.models.embedder import Vectors

# What a room's score loses as its theme folds, so that it goes to another theme that fits it almost as well.
FOLDING_COST = 0.03
# A room is left, rather than put in a theme that scores this much less than its best.
MOST_LOST = 0.07
# A part with this share of a wing's rooms is in the wing's name.
NAMED_SHARE = 0.15


def folded(scores: Vectors, fewest_rooms: int, most_wings: int, kept: Collection[int]) -> Groups:
    """Each room's theme, or `NOWHERE`. The `kept` themes get a wing at any size, on top of `most_wings`."""
    best = scores.max(axis=1)
    needed = np.where(best >= MIN_SCORE, best - MOST_LOST, np.inf)
    scores, gone = scores.copy(), set[int]()

    def parent(theme: int) -> int | None:
        return next((above for above in ancestors(theme) if above not in gone), None)

    def stays_named(part: int, size: int) -> bool:
        """Whether the wider wing's name could still show this part, with no other of any size to show as well."""
        above = ancestors(part)[0]
        others = (other for other in gone if above in ancestors(other))
        return part in joined_names(above) and all(own_sizes[other] < NAMED_SHARE * size for other in others)

    own_sizes = np.bincount(scores.argmax(axis=1), minlength=scores.shape[1])
    while True:
        placed = np.where(scores.max(axis=1) >= needed, scores.argmax(axis=1), NOWHERE)
        sizes = np.bincount(placed[placed != NOWHERE], minlength=scores.shape[1])
        used = [int(theme) for theme in np.argsort(sizes, kind="stable") if sizes[theme] and theme not in kept]
        small = [theme for theme in used if sizes[theme] < fewest_rooms]
        # The narrowest go first, since the theme that they join may then be large enough.
        choices = sorted((t for t in small if parent(t) is not None), key=lambda t: -len(ancestors(t)))
        if len(used) - len(small) > most_wings:
            parts = [theme for theme in used if parent(theme) is not None and _has_kin(theme, sizes)]
            choices += sorted(parts, key=lambda part: not stays_named(part, int(sizes[part]))) + used
        if not (choices := choices + small):
            return placed
        theme = choices[0]
        if (above := parent(theme)) is not None:
            scores[:, above] = np.maximum(scores[:, above], scores[:, theme] - FOLDING_COST)
        scores[:, theme] = -np.inf
        gone.add(theme)


def joined_names(theme: int) -> dict[int, Message]:
    """The names that this theme's wing can have once a part has folded into it, by that part."""
    parts = [(part, joined_name(key)) for part, key in enumerate(themes()) if ancestors(part)[:1] == (theme,)]
    return {part: name for part, name in parts if name}


def name_with_parts(theme: int, scores: Vectors) -> Message | None:
    """A name such as “Home and garden”, if its largest part is much of the wing. `scores` are of its rooms."""
    sizes, names = np.bincount(scores.argmax(axis=1), minlength=scores.shape[1]), joined_names(theme)
    if not names:
        return None
    part, *others = sorted(names, key=lambda part: -sizes[part])
    is_clear = sizes[part] >= NAMED_SHARE * len(scores) and all(sizes[part] > sizes[other] for other in others)
    return names[part] if is_clear else None


def _has_kin(theme: int, sizes: Groups) -> bool:
    """Whether another theme of its family has rooms. If none has, folding it would only make its name vaguer."""
    root = ancestors(theme)[-1]
    return any(root in (other, *ancestors(other)) for other in map(int, np.flatnonzero(sizes)) if other != theme)
