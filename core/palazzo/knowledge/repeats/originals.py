"""The words that are about to be hidden or erased: what to ask the index for, and whether a text repeats them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from palazzo.knowledge.repeats import wording
from palazzo.knowledge.repeats.usage import MOST_WEIGHT, TELLING_SIZE, Usage
from palazzo.knowledge.repeats.wording import Word
from palazzo.search.terms import phrase_expression

# The weight of shared words that makes a quotation. Assistants say the same things to everyone, so more of an
# assistant's words are needed than of a person's.
QUOTED_PERSON, QUOTED_ASSISTANT = 3.0, 10.0
# The same, where nothing shows that the assistant had read the palace.
QUOTED_ASSISTANT_UNREAD = 24.0
# Notes, diaries and facts are short, and are drawn from what the assistant has read.
SAVED_DISCOUNT = 0.6
# With this many times the weight, a quotation counts however many others use it.
UNMISTAKABLE = 2.5
# The weight of two words that name something together, such as an illness.
RARE_PAIR = 2.0
MOST_ROOMS = 6
LONG_CODE = 7
LONG_WORD = 7
MOST_GAP = 40  # Characters between two parts of one quotation.
CLOCK_SLACK = 2 * 86_400

_PLACES_A_PAIR = 8


@dataclass(frozen=True, slots=True)
class Original:
    room: int
    text: str
    by_person: bool
    at: float | None


@dataclass(frozen=True, slots=True)
class Match:
    start: int
    end: int
    original: Original


@dataclass(frozen=True, slots=True)
class Candidate:
    """Something that an assistant wrote."""

    text: str
    at: float | None = None
    is_saved: bool = False  # A note, a diary entry or a fact.
    has_read: bool = False  # Whether its writer is known to have read from the palace.


class Originals:
    def __init__(self, originals: Iterable[Original], usage: Usage) -> None:
        self._usage = usage
        self._texts = [(original, wording.words_of(original.text)) for original in originals]
        self._pairs: dict[tuple[str, str], list[tuple[int, int]]] = {}
        self._codes: dict[str, tuple[str, Original]] = {}
        # Each with whether it has a name's capital.
        self._terms: dict[str, tuple[bool, Original]] = {}
        self._unspaced_names: dict[str, Original] = {}
        self._word_pairs: dict[str, Original] = {}
        for number, (original, words) in enumerate(self._texts):
            for at, (first, second) in enumerate(pairwise(words)):
                if len(places := self._pairs.setdefault((first.key, second.key), [])) < _PLACES_A_PAIR:
                    places.append((number, at))
            for code in wording.codes_of(original.text):
                if original.by_person or len(code.key) > 2 * LONG_CODE:
                    self._codes.setdefault(code.key, (original.text[code.start : code.end], original))
            if original.by_person:
                self._learn_names(original, words)

    def questions(self) -> Iterator[str | None]:
        """FTS5 expressions for the drawers that may repeat something, the most telling first. None for a dead end."""
        for key, (written, _) in self._codes.items():
            yield " OR ".join(filter(None, map(phrase_expression, {written, *_spellings(key)})))
        for term in (*self._unspaced_names, *self._terms, *self._word_pairs):
            yield phrase_expression(term) if self._is_particular(term) else None
        for original, words in self._texts:
            yield from _nearby_words(original, words)

    def repeated_in(self, candidate: Candidate) -> Match | None:
        words = wording.words_of(candidate.text)
        return self._code(candidate.text) or self._quotation(candidate, words) or self._name(candidate, words)

    def _learn_names(self, original: Original, words: list[Word]) -> None:
        self._unspaced_names |= dict.fromkeys(wording.unspaced_names(original.text), original)
        self._word_pairs |= dict.fromkeys((pair for pair, *_ in _word_pairs(original.text, words)), original)
        for word in words:
            if len(word.text) < wording.SHORTEST_NAME or word.is_common or word.text.isdigit():
                continue
            if wording.is_capitalised_within(original.text, word):
                self._terms[word.text.lower()] = True, original
            elif word.text[0].isupper() or self._may_be_rare(word.text):
                self._terms.setdefault(word.text.lower(), (False, original))

    def _may_be_rare(self, word: str) -> bool:
        has_no_case = word.upper() == word.lower()
        return self._usage.size >= TELLING_SIZE and (has_no_case or len(word) >= LONG_WORD)

    def _code(self, text: str) -> Match | None:
        for key, start, end in wording.possible_codes(text) if self._codes else ():
            if key in self._codes:
                written, original = self._codes[key]
                is_long = len(key) >= LONG_CODE and self._usage.uses(written) is not None
                if (is_long and not self._was_known(written, original)) or self._is_new(written, original):
                    return Match(start, end, original)
        return None

    def _name(self, candidate: Candidate, words: list[Word]) -> Match | None:
        text = candidate.text
        for word in words:
            if known := self._terms.get(term := word.text.lower()):
                is_name = word.text[0].isupper() and (known[0] or wording.is_capitalised_within(text, word))
                if (is_name or (candidate.has_read and self._may_be_rare(term))) and self._is_particular(term):
                    return Match(word.start, word.end, known[1])
        for pair, first, second in _word_pairs(text, words):
            if (
                pair in self._word_pairs
                and self._usage.weight([first, second]) >= RARE_PAIR
                and self._is_particular(pair)
            ):
                return Match(first.start, second.end, self._word_pairs[pair])
        for name, original in () if text.isascii() else self._unspaced_names.items():
            if (start := text.find(name)) >= 0 and self._is_particular(name):
                return Match(start, start + len(name), original)
        return None

    def _quotation(self, candidate: Candidate, words: list[Word]) -> Match | None:
        for number, shared in self._shared_stretches(words):
            original, original_words = self._texts[number]
            distinct = list({word.key: word for word in shared}.values())
            needed = _weight_needed(original, candidate)
            if original.by_person and len(shared) >= len(original_words):
                needed *= SAVED_DISCOUNT  # The whole of a short message.
            if MOST_WEIGHT * len(distinct) < needed or (weight := self._usage.weight(distinct)) < needed:
                continue
            start, end = shared[0].start, shared[-1].end
            is_unmistakable = original.by_person and weight >= UNMISTAKABLE * needed
            if is_unmistakable or not self._is_set_phrase(candidate.text[start:end][:300], original):
                return Match(start, end, original)
        return None

    def _shared_stretches(self, words: list[Word]) -> Iterator[tuple[int, list[Word]]]:
        """Runs of words that one original has too, with its number. Those close together are joined, in any order."""
        number, shared, at = -1, list[Word](), 0
        while at < len(words) - 1:
            places = self._pairs.get((words[at].key, words[at + 1].key), ())
            # People's words come first among the originals, and win a tie.
            runs = [(self._run_length(words, at, *place), place[0] == number, place[0]) for place in places]
            length, _, source = max(runs, key=lambda run: run[:2], default=(0, False, -1))
            if length < (3 if words[at].is_character else 2):
                at += 1
                continue
            if shared and (source != number or words[at].start - shared[-1].end > MOST_GAP):
                yield number, shared
                shared = []
            shared += words[at : at + length]
            number, at = source, at + length
        if shared:
            yield number, shared

    def _run_length(self, words: list[Word], at: int, number: int, start: int) -> int:
        theirs, length = self._texts[number][1], 2
        most = min(len(words) - at, len(theirs) - start)
        while length < most and words[at + length].key == theirs[start + length].key:
            length += 1
        return length

    def _is_particular(self, term: str) -> bool:
        original = self._unspaced_names.get(term) or self._word_pairs.get(term) or self._terms[term][1]
        return self._is_new(term, original)

    def _is_new(self, phrase: str, original: Original) -> bool:
        """Whether only assistants say it elsewhere, in few rooms, and none of them before the original did."""
        uses = self._usage.uses(phrase)
        if uses is None or len({use.room for use in uses}) > MOST_ROOMS:
            return False
        return all(use.by_assistant and not _is_before(use.at, original) for use in uses)

    def _was_known(self, phrase: str, original: Original) -> bool:
        """Whether several rooms had it before the original did."""
        return len({use.room for use in self._usage.uses(phrase) or () if _is_before(use.at, original)}) > 1

    def _is_set_phrase(self, phrase: str, original: Original) -> bool:
        uses = self._usage.uses(phrase)
        return uses is None or len({use.room for use in uses}) > MOST_ROOMS or self._was_known(phrase, original)


def _weight_needed(original: Original, candidate: Candidate) -> float:
    needed = (
        QUOTED_PERSON if original.by_person else QUOTED_ASSISTANT if candidate.has_read else QUOTED_ASSISTANT_UNREAD
    )
    if candidate.is_saved:
        return needed * SAVED_DISCOUNT
    return needed * UNMISTAKABLE if _is_before(candidate.at, original) else needed


def _is_before(at: float | None, original: Original) -> bool:
    return at is not None and original.at is not None and at < original.at - CLOCK_SLACK


def _word_pairs(text: str, words: list[Word]) -> Iterator[tuple[str, Word, Word]]:
    """Each two uncommon words that stand side by side."""
    for pair in pairwise(words):
        first, second = pair
        is_adjacent = second.start == first.end + 1 and text[first.end] in " -"
        if is_adjacent and not any(len(word.text) < 3 or word.is_common or word.text.isdigit() for word in pair):
            yield f"{first.text} {second.text}".lower(), first, second


def _spellings(code: str) -> Iterator[str]:
    """The code unbroken, and a number in the groups in which numbers are usually written."""
    yield code
    if code.isdigit():
        for size in (2, 3, 4):
            yield " ".join(code[at : at + size] for at in range(0, len(code), size))
            yield " ".join(code[max(0, at - size) : at] for at in reversed(range(len(code), 0, -size)))
        yield from (f"{code[:-split]} {code[-split:-4]} {code[-4:]}" for split in (7, 8))


def _nearby_words(original: Original, words: list[Word]) -> Iterator[str]:
    """Expressions for a few neighbouring words at a time, so that any quotation that would count holds one."""
    # The index holds a script without spaces as pairs of characters.
    terms = [
        word.text + following.text if word.is_character else word.text
        for word, following in pairwise([*words, *words[-1:]])
        if (following.is_character and following.start == word.end if word.is_character else not word.is_common)
    ]
    size, step = (3, 1) if original.by_person else (5, 4)
    if len(terms) > 1:
        for at in range(0, max(1, len(terms) - size + 1), step):
            yield f"NEAR({' '.join(filter(None, map(phrase_expression, terms[at : at + size])))}, 25)"
