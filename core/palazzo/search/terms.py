"""From a query's words to the terms that the keyword index holds."""

import re
import threading
from collections.abc import Iterable
from dataclasses import dataclass

from palazzo.store.connection import connect
from palazzo.store.folding import EMOJI, emoji_word, emoji_words, folded, normalised, visible
from palazzo.store.keywords import TOKENIZER, UNSPACED, UNSPACED_RUN, in_order, pairs

MAX_TERMS = 48

# Letters and digits, with the combining marks of Latin, Cyrillic, Hebrew, Arabic, Indic and Tibetan scripts.
_MARKS = (
    "\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670"
    "\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed\u07a6-\u07b0\u0900-\u0963\u0980-\u0df3\u0f71-\u0f84\u0f8d-\u0fbc"
)
LETTER = rf"(?>[^\W_{UNSPACED}]|[{_MARKS}])"
WORD = re.compile(rf"[{UNSPACED}]+|{LETTER}+")

NEGATIONS = frozenset({"no", "not", "nor", "t", "don", "didn", "doesn", "isn", "wasn"})
_FUNCTION_WORDS = (
    "a about also am an and any are as at be been being but by can could d did do does doing for from had has have "
    "having he her hers him his how i if in into is it its just ll m many me mine much my myself of on or our ours "
    "please re s she should so some such than that the their theirs them then there these they this those to us ve "
    "very was we were what when where which while who whom whose why will with would you your yours"
)
COMMON_WORDS = frozenset(_FUNCTION_WORDS.split()) | NEGATIONS


@dataclass(frozen=True, slots=True)
class Term:
    word: str
    stem: str
    position: int  # Counted as the index counts, so that distances in the query and in a text can be compared.

    @property
    def is_unspaced(self) -> bool:
        return bool(UNSPACED_RUN.match(self.word))


class Stemmer:
    """Stems words with FTS5's own tokenizer, so that a query is stemmed exactly as the index was."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._db = connect()
        self._db.execute(f"CREATE VIRTUAL TABLE words USING fts5 (word, content = '', tokenize = \"{TOKENIZER}\")")
        self._db.execute("CREATE VIRTUAL TABLE stems USING fts5vocab (words, instance)")

    def stems(self, words: Iterable[str]) -> dict[str, str]:
        """Each word's stem. A word that the tokenizer drops is left out."""
        distinct = list(dict.fromkeys(words))
        with self._lock:
            try:
                self._db.execute("BEGIN")
                self._db.executemany("INSERT INTO words (rowid, word) VALUES (?, ?)", enumerate(map(folded, distinct)))
                found = self._db.execute("SELECT doc, term FROM stems WHERE offset = 0").fetchall()
            finally:
                self._db.rollback()
        return {distinct[number]: stem for number, stem in found}

    def __del__(self) -> None:
        self._db.close()


def words_of(text: str) -> list[str]:
    return WORD.findall(normalised(visible(text)))


def terms_of(text: str, stemmer: Stemmer) -> list[Term]:
    """Distinct terms in their order. Common words count only when there is nothing else."""
    positioned: list[tuple[int, str]] = []
    position = 0
    for word in words_of(text):
        pieces = pairs(word) if UNSPACED_RUN.match(word) else [word]
        # A run's last character alone is a term of the index, but says nothing that its pair has not.
        positioned += enumerate(pieces[:-1] or pieces, start=position)
        position += len(pieces)
    significant = [(position, word) for position, word in positioned if not _is_common(word)]
    emoji = [Term(each, emoji_word(each), position) for each in dict.fromkeys(EMOJI.findall(text))]
    significant = significant if significant or emoji else positioned
    stems = stemmer.stems(word for _, word in significant[: 4 * MAX_TERMS])
    terms: dict[str, Term] = {}
    for position, word in significant:
        if word in stems:
            terms.setdefault(stems[word], Term(word, stems[word], position))
    return [*terms.values(), *emoji][:MAX_TERMS]


def _is_common(word: str) -> bool:
    is_abbreviation = len(word) > 1 and word.isupper()  # US, IT, WHO
    return word.lower() in COMMON_WORDS and not is_abbreviation


def phrase_expression(text: str) -> str | None:
    """FTS5 syntax for these words in this order, and these emoji anywhere. None if there are neither."""
    phrases = [f'"{word}"' for word in dict.fromkeys(emoji_words(text))]
    if tokens := in_order(" ".join(words := words_of(text))).split():
        prefix = ""
        if UNSPACED_RUN.match(words[-1]):
            # In the text the run may go on, and then its last character starts a pair.
            tokens, prefix = (tokens[:-1], "") if len(words[-1]) > 1 else (tokens, " *")
        phrases.append(f'"{" ".join(tokens)}"{prefix}')
    return " AND ".join(phrases) or None
