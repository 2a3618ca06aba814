"""What each signal is worth. A drawer's score is the weighted sum; `benchmarks.tuning` fits the weights."""

from palazzo.search.request import Mode

# Set by judgement, because the tuning data has no titles, wings, codes, branches or tool output to learn from.
FIXED = {"title": 5.0, "exact": 8.0, "named_wing": 1.5, "aside": -1.5, "abandoned": -0.5}

_WORDS = {
    "words": 3,
    "words_before": 1,
    "words_after": 0.5,
    "words_nearby": 0.3,
    "words_best_in_room": 0,
    "covered": 1,
    "together": 1,
    "room_words": 2,
    "room_own_words": 1.5,
    "room_covered": 0,
}
_REST = {"time": 3, "named_speaker": 1.5, "asked_side": 1, "substance": 0.5}
_MEANING = {
    "meaning": 6,
    "meaning_before": 2,
    "meaning_after": 1,
    "meaning_best_in_room": 1,
    "own_meaning_best_in_room": 3,
}
FITTED: dict[Mode, dict[str, float]] = {
    "hybrid": _WORDS | _REST | _MEANING,
    "keyword": _WORDS | _REST,
    "semantic": _REST | _MEANING,
}
