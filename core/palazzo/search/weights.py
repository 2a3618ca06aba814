"""What each signal is worth. A drawer's score is the weighted sum; `benchmarks.tuning` fits the weights.

A question asks for a fact, which one message holds. Any other query describes a conversation, and there the room as a
whole counts for more, and who spoke, or how, for nothing.
"""

from palazzo.search.records import Mode

# Set by judgement, because the tuning data has no wings, strangers, codes, branches or tool output.
FIXED = {"exact": 8.0, "named_wing": 1.5, "named_in_room": 4.0, "aside": -1.5, "abandoned": -0.5}
# Descriptions take these from the fit to questions, since the tuning data has few that name a time or a speaker.
SHARED = ("time", "named_speaker")

MODES: tuple[Mode, ...] = ("hybrid", "keyword", "semantic")
Row = tuple[float | None, float | None, float | None]  # A weight for each of MODES, or None where it is not used.

FOR_QUESTIONS: dict[str, Row] = {
    "words": (1.7, 3.7, None),
    "words_after": (0.2, 1.2, None),
    "words_nearby": (0.9, 1.5, None),
    "words_asked": (1.7, 1.8, None),
    "covered": (0.8, 0.4, None),
    "together": (0.9, 1.9, None),
    "room_words": (0.9, 2.9, None),
    "room_covered": (1.4, 0.8, None),
    "title": (0.7, 1.1, None),
    "time": (2.7, 3.1, 2.3),
    "named_speaker": (1.0, 0.8, 0.9),
    "asked_side": (1.3, 1.3, 1.2),
    "personal": (1.8, 1.8, 1.7),
    "statement": (0.4, 0.2, 0.7),
    "opening": (0.6, 0.8, 0.5),
    "meaning": (4.3, None, 7.2),
    "meaning_throughout": (1.8, None, 3.3),
    "meaning_before": (1.8, None, 2.5),
    "meaning_after": (1.2, None, 1.5),
    "meaning_best_in_room": (3.2, None, 5.5),
    "own_meaning_best_in_room": (1.6, None, 3.4),
    "title_meaning": (1.0, None, 1.2),
    "content_meaning": (1.4, None, 1.1),
    "words_before": (None, 0.8, None),
}
FOR_DESCRIPTIONS: dict[str, Row] = {
    "words": (0.9, 3.3, None),
    "covered": (2.0, 1.1, None),
    "together": (1.1, 2.6, None),
    "room_covered": (2.8, 2.1, None),
    "title": (0.8, 2.8, None),
    "room_brevity": (0.8, 0.9, 0.4),
    "meaning": (3.7, None, 5.9),
    "meaning_throughout": (3.0, None, 3.7),
    "meaning_before": (3.3, None, 4.1),
    "meaning_best_in_room": (4.0, None, 5.5),
    "own_meaning_best_in_room": (3.0, None, 3.9),
    "title_meaning": (2.5, None, 2.8),
    "opening_meaning": (2.1, None, 2.1),
    "content_meaning": (3.2, None, 3.7),
    "room_words": (None, 3.1, None),
}
# The log-odds that a query has an answer, from the rows of `closeness.evidence` for its best hit.
STRENGTH: dict[Mode, tuple[float, ...]] = {"hybrid": (0.66, 4.7, 3.14, -12.62), "semantic": (0.73, 5.01, 1.76, -12.42)}
# What meaning is worth, beside keywords, in a question in unspaced script. Pairs of characters catch its details, which
# the multilingual model blurs.
MEANING_BESIDE_PAIRS = 0.25


def weights_beside_pairs() -> dict[str, float]:
    of_meaning = {name: weight for name, weight in weights_for("hybrid", True).items() if "meaning" in name}
    return weights_for("keyword", True) | {name: MEANING_BESIDE_PAIRS * weight for name, weight in of_meaning.items()}


def weights_for(mode: Mode, is_question: bool) -> dict[str, float]:
    table = FOR_QUESTIONS if is_question else FOR_DESCRIPTIONS | {name: FOR_QUESTIONS[name] for name in SHARED}
    return FIXED | {name: weight for name, row in table.items() if (weight := row[MODES.index(mode)]) is not None}
