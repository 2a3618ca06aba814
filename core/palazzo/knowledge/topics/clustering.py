"""Groups among unit vectors. The same vectors in the same order always give the same groups."""

import math

import numpy as np
from numpy.typing import NDArray

from palazzo.knowledge.topics.room_vectors import unit
from palazzo.models.embedder import Vectors

NOWHERE = -1
MIN_ROOMS = 4
MAX_GROUPS = 40
# The first grouping compares every pair, so it is made of an even sample.
MAX_SAMPLE = 2000
ROUNDS = 12
SEEDS = 1.5  # Groups to begin with, as a multiple of the root of the number of rooms.
# Similarity is the cosine of centred vectors.
MIN_FIT = 0.45  # A room's similarity to the rest of its group.
SAME_TOPIC = 0.5  # The similarity at which two groups are one.

Groups = NDArray[np.intp]


def grouped(vectors: Vectors) -> Groups:
    """Each row's group, or `NOWHERE`. Ward's method seeds a k-means that leaves out misfits."""
    if len(vectors) < MIN_ROOMS:
        return np.full(len(vectors), NOWHERE)
    groups = _seeded(vectors, min(MAX_GROUPS, round(SEEDS * math.sqrt(len(vectors)))))
    for _ in range(ROUNDS):
        groups = _merged(vectors, _regrouped(vectors, groups))
    return groups


def _seeded(vectors: Vectors, count: int) -> Groups:
    sample = np.linspace(0, len(vectors) - 1, min(len(vectors), MAX_SAMPLE)).round().astype(int)
    groups = np.full(len(vectors), NOWHERE)
    count = min(count, max(2, len(vectors) // MIN_ROOMS))
    groups[sample] = ward_groups(vectors[sample], count)
    return groups


def ward_groups(vectors: Vectors, count: int) -> Groups:
    """Ward's method: join the two groups that add the least variance, until `count` are left.

    SciPy has it, but would add a fifth to the installers for this alone.
    """
    groups, sizes = np.arange(len(vectors)), np.ones(len(vectors))
    cost = (2 - 2 * vectors @ vectors.T).astype(np.float64)
    np.fill_diagonal(cost, np.inf)
    closest = cost.argmin(axis=1)
    for _ in range(len(vectors) - count):
        kept = int(cost[np.arange(len(cost)), closest].argmin())
        joined = int(closest[kept])
        with_kept, with_joined = (sizes + sizes[kept]) * cost[kept], (sizes + sizes[joined]) * cost[joined]
        merged = (with_kept + with_joined - sizes * cost[kept, joined]) / (sizes + sizes[kept] + sizes[joined])
        cost[kept] = cost[:, kept] = merged
        cost[joined] = cost[:, joined] = np.inf
        sizes[kept] += sizes[joined]
        groups[groups == joined] = kept
        stale = np.flatnonzero(((closest == kept) | (closest == joined)) & (groups == np.arange(len(groups))))
        closest[stale] = cost[stale].argmin(axis=1)
    return np.unique(groups, return_inverse=True)[1]


def _sums(vectors: Vectors, groups: Groups) -> Vectors:
    membership: Vectors = (groups == np.arange(groups.max() + 1)[:, None]).astype(np.float32)
    return membership @ vectors


def _regrouped(vectors: Vectors, groups: Groups) -> Groups:
    if not (sums := _sums(vectors, groups)).size:
        return groups
    similarity = vectors @ unit(sums).T
    # A room is compared with the others of its group, or every small group would seem to fit its members.
    members = np.flatnonzero(groups != NOWHERE)
    others = unit(sums[groups[members]] - vectors[members])
    similarity[members, groups[members]] = (others * vectors[members]).sum(axis=1)
    return np.where(similarity.max(axis=1) >= MIN_FIT, similarity.argmax(axis=1), NOWHERE)


def _merged(vectors: Vectors, groups: Groups) -> Groups:
    """Joins the closest two, if they are close enough."""
    centres = unit(_sums(vectors, groups))
    similarity = np.triu(centres @ centres.T, 1)
    if not similarity.size or similarity.max() < SAME_TOPIC:
        return groups
    kept, joined = np.unravel_index(similarity.argmax(), similarity.shape)
    return np.where(groups == joined, kept, groups)
