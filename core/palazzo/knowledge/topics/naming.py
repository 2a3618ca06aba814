"""Names for groups of rooms, from the words that many of a group's rooms share and few others have."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from palazzo.base.cleaning import readable
from palazzo.base.stop_words import CALENDAR, COMMON
from palazzo.knowledge.closets import segmentation
from palazzo.knowledge.closets.gist import MAX_WORD_LENGTH, stem
from palazzo.store.database import Store
from palazzo.store.folding import normalised
from palazzo.store.keywords import UNSPACED

# How much is read of a group, so that a large one costs no more than a middling one.
MAX_ROOMS = 60
MAX_MESSAGES = 8
CHARACTERS = 400
# No name gives away the words of one chat.
MIN_ROOMS_A_WORD = 3
# A group in which no word is this widespread has no subject, as when the model does not know its language.
MIN_SHARE = 0.7
NAME_WORDS = 3
LATER_WEIGHT = 0.4
ROOT_LENGTH = 7  # Words that begin with as many of the same letters say the same in a name.

_NOISE = re.compile(r"```.*?(?:```|\Z)|https?://\S+|\b[Aa]s an AI(?: language model)?", re.DOTALL)
_WORD = re.compile(rf"[^\W\d_{UNSPACED}](?:[^\W_{UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0971-\u0dff])+")


class RoomWords:
    """The words of one room. Its title and first message say most about its subject, so they weigh more."""

    def __init__(self, opening: str, rest: str) -> None:
        opening, rest = (_NOISE.sub(" ", normalised(readable(text))) for text in (opening, rest))
        first, later = _words(opening), _words(rest)
        self.text, self.words = f"{opening}\n{rest}", first + later
        self.stems = dict.fromkeys(map(stem, set(later)), LATER_WEIGHT) | dict.fromkeys(map(stem, set(first)), 1.0)


def sample_words(store: Store, rooms: Sequence[int]) -> list[RoomWords]:
    """The words of an even sample of the rooms: the title, and how people's messages and the first answer open."""
    found = []
    for room in rooms[:: math.ceil(len(rooms) / MAX_ROOMS) or 1]:
        rows = store.rows(
            "SELECT role = 'assistant', substr(text, 1, ?) FROM remembered_drawers"
            " WHERE room_id = ? AND current AND kind IN ('speech', 'attachment') ORDER BY position LIMIT ?",
            *(CHARACTERS, room, MAX_MESSAGES),
        )
        title = store.value("SELECT title FROM visible_rooms WHERE id = ?", room)
        said = [text for is_answer, text in rows if not is_answer]
        answers = [text for is_answer, text in rows if is_answer]
        found.append(RoomWords("\n".join([title, *said[:1]]), "\n".join([*said[1:], *answers[:1]])))
    return found


def distinctive_words(groups: Sequence[Sequence[RoomWords]], others: Sequence[RoomWords]) -> list[list[str]]:
    """The words that set each group apart, the best first. A group with no subject has none."""
    rooms = [*others, *(room for group in groups for room in group)]
    everywhere = Counter(key for room in rooms for key in room.stems)
    return [_written(_ranked(group, everywhere, len(rooms)), group) for group in groups]


def name_from(word: str) -> str:
    """A word or a pair as the name of a wing. One with capitals of its own, such as “iPhone”, keeps them."""
    return word[0].upper() + word[1:] if word.split()[0].islower() else word


def _words(text: str) -> list[str]:
    words = [word for word in _WORD.findall(text) if _is_telling(word)]
    return words if text.isascii() else [*words, *segmentation.words_in(text)]


def _is_telling(word: str) -> bool:
    lower = word.lower()
    is_long_enough = len(word) > 2 or word.isupper()
    return is_long_enough and len(word) <= MAX_WORD_LENGTH and lower not in COMMON and lower not in CALENDAR


def _ranked(group: Sequence[RoomWords], everywhere: Counter[str], total: int) -> list[str]:
    inside = Counter(key for room in group for key in room.stems)
    scores = {}
    for key, count in inside.items():
        share, elsewhere = count / len(group), (everywhere[key] - count + 1) / (total - len(group) + 10)
        if count >= MIN_ROOMS_A_WORD and share > 2 * elsewhere:
            scores[key] = sum(room.stems.get(key, 0) for room in group) * math.log(share / elsewhere)
    ranked = sorted(scores, key=lambda key: (-scores[key], key))[: 4 * NAME_WORDS]
    if not any(inside[key] >= MIN_SHARE * len(group) for key in ranked):
        return []
    return [key for key in ranked if scores[key] >= scores[ranked[0]] / 2]


def _written(stems: list[str], group: Sequence[RoomWords]) -> list[str]:
    """Spell each stem as it is most often written, with the word that it is seldom seen without."""
    forms = Counter(word for room in group for word in room.words)
    written: list[str] = []
    for key in stems:
        parts = [stem(part) for phrase in written for part in phrase.split()]
        if not any(key.startswith(part[:ROOT_LENGTH]) or part.startswith(key) for part in parts):
            own = Counter({form: count for form, count in forms.items() if stem(form) == key})
            word = own.most_common(1)[0][0]
            word = word.lower() if 4 * own[word.lower()] >= own[word] else word
            if (phrase := _phrase(word, group)) == word and 3 * own[f"{word}s"] >= own[word] > 0:
                phrase = f"{word}s"
            if not any(stem(part) in parts for part in phrase.split()):
                written.append(phrase)
    return written


def _phrase(word: str, group: Sequence[RoomWords]) -> str:
    holders = [room for room in group if word in room.words]
    pairs = Counter(pair for room in holders for pair in sorted(set(_pairs(word, room.text))))
    pair, count = pairs.most_common(1)[0] if pairs else (word, 0)
    return pair if count >= max(MIN_ROOMS_A_WORD, 0.7 * len(holders)) else word


def _pairs(word: str, text: str) -> Iterator[str]:
    for pattern in (rf"\b{re.escape(word)} (\w+)", rf"\b(\w+) {re.escape(word)}\b"):
        yield from (match[0] for match in re.finditer(pattern, text) if _is_telling(match[1]))
