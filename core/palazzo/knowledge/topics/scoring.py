"""How well rooms fit the built-in themes, and the themes that the user names."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from palazzo.knowledge.topics.clustering import NOWHERE, Groups
from palazzo.knowledge.topics.room_vectors import RoomVectors, unit
from palazzo.knowledge.topics.themes import ThemeVectors, description_lists, themes, themes_of_words
from palazzo.models.embedder import Vectors
from palazzo.store.keywords import UNSPACED

# A score is a cosine, taken after the mean of all the descriptions is subtracted from both sides.
MIN_SCORE = 0.2
TITLE_WORD_BONUS = 0.15
OPENING_WORD_BONUS = 0.04  # Times the root of the number of words.
SMALL_TALK_SCORE = 0.3
# Descriptions within about this much of a theme's closest one add to its score.
SOFTNESS = 0.03
# A name is one short text, and so scores lower than a theme's many descriptions do.
MIN_NAME_SCORE = 0.32
NAME_HANDICAP = 0.1
# A description this close to a name says more of what the name means.
SAME_SUBJECT = 0.45
ROOMS_AT_A_TIME = 5000

_SPACED_LETTER = rf"[^\W{UNSPACED}]"


def theme_scores(rooms: RoomVectors, model: ThemeVectors) -> Vectors:
    """A row for each room and a column for each theme. Small talk scores 0 throughout."""
    mean = model.descriptions.mean(axis=0)
    lines = unit(model.descriptions - mean)
    spans = list(pairwise(np.cumsum([0, *map(len, description_lists())])))
    centres = unit(np.array([lines[start:end].sum(axis=0) for start, end in spans]))
    scores = np.zeros((len(rooms), len(spans)), np.float32)
    for first in range(0, len(rooms), ROOMS_AT_A_TIME):
        vectors = unit(rooms.vectors[first : first + ROOMS_AT_A_TIME] - mean)
        weights = np.add.reduceat(np.exp(vectors @ lines.T / SOFTNESS), [start for start, _ in spans], axis=1)
        scores[first : first + ROOMS_AT_A_TIME] = (SOFTNESS * np.log(weights) + vectors @ centres.T) / 2
    scores[:, :-1] += _word_bonus(rooms)
    scores[rooms.is_brief & (scores[:, -1] >= scores.max(axis=1).clip(SMALL_TALK_SCORE))] = 0
    return scores[:, :-1]


def best_themes(scores: Vectors) -> Groups:
    """Each room's theme, or `NOWHERE`."""
    return np.where(scores.max(axis=1) >= MIN_SCORE, scores.argmax(axis=1), NOWHERE)


def name_scores(rooms: RoomVectors, names: Sequence[str], model: ThemeVectors, scores: Vectors) -> Vectors:
    """A column for each of the names that `model` embedded, with 0 for a room that does not belong under it.

    A room belongs if its title has the name, or if the name fits it almost as well as any theme does.
    """
    mean = model.descriptions.mean(axis=0)
    lines, asked = unit(model.descriptions - mean), unit(model.names - mean)
    closeness = asked @ lines.T
    asked = unit(asked + lines[closeness.argmax(axis=1)] * (closeness.max(axis=1, keepdims=True) >= SAME_SUBJECT) / 2)
    cosines = unit(rooms.vectors - mean) @ asked.T
    needed = np.maximum((scores - _word_bonus(rooms)).max(axis=1, keepdims=True) - NAME_HANDICAP, MIN_NAME_SCORE)
    fits = np.where(cosines >= needed, cosines, 0)
    for column, name in enumerate(names):
        is_titled = has_in_title(rooms, name)
        fits[is_titled, column] = 2 + cosines[is_titled, column]
    return np.asarray(fits, np.float32)


def has_in_title(rooms: RoomVectors, name: str) -> NDArray[np.bool_]:
    """Which rooms have the name in their title, as whole words in the singular or the plural."""
    stem = re.escape(name[:-1] if len(name) > 3 and name.endswith("s") else name)
    before, after = (bool(re.match(_SPACED_LETTER, end)) for end in (name[0], name[-1]))
    pattern = re.compile(f"(?<!{_SPACED_LETTER})" * before + stem + f"s?(?!{_SPACED_LETTER})" * after, re.IGNORECASE)
    return np.array([bool(pattern.search(title)) for title in rooms.titles], bool)


def _word_bonus(rooms: RoomVectors) -> Vectors:
    """The model knows little of names such as “Flutter”, and may miss the one word that gives a subject away."""
    in_title, in_opening = np.zeros((2, len(rooms), len(themes())), np.float32)
    for counts, cues in ((in_title, list(map(themes_of_words, rooms.titles))), (in_opening, rooms.cues)):
        rows = np.repeat(np.arange(len(rooms)), list(map(len, cues)))
        np.add.at(counts, (rows, np.fromiter(chain.from_iterable(cues), np.intp)), 1)
    return np.asarray(TITLE_WORD_BONUS * in_title.clip(max=1) + OPENING_WORD_BONUS * np.sqrt(in_opening), np.float32)
