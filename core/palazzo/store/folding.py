"""Spelling words one way, so that case, marks, invisible characters and line ends hide none in any script.

The keyword index holds folded words, so a change here needs a migration that rebuilds it.
"""

import re
import unicodedata

_PICTURES = "\u231a-\u23ff\u2600-\u27bf\u2b00-\u2b55\U0001f000-\U0001f1e5\U0001f200-\U0001f3fa\U0001f400-\U0001faff"
# A flag is two letters. A skin tone is no part of what is looked for.
EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[{_PICTURES}]")
# Soft hyphens, joiners and marks of direction.
INVISIBLE = "\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
LINE_END_HYPHEN = r"[-\u00ad\u2010][ \t]?\r?\n[ \t]{0,40}"

# SQLite's Unicode tables are old, and it takes what they lack, such as newer emoji, for letters.
_NOT_A_LETTER = re.compile("[\u20a0-\u2bff\ud800-\udfff\ufe00-\ufe0f\U0001f000-\U0001faff]")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_BROKEN_WORD = re.compile(rf"{LINE_END_HYPHEN}(?=([^\W\d_]{{1,40}}))")
_LAST_WORD = re.compile(r"[^\W\d_]{1,40}\Z")
# Marks that people leave out when they type: accents, Hebrew and Arabic vowels, hamza, tatweel and the nukta.
_OPTIONAL = re.compile(
    f"[{INVISIBLE}\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
    "\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed\u093c\u09bc\u0a3c]"
)
_STAND_INS = str.maketrans(dict(zip("øłđðħıٱىیةۀکँ", "olddhiاييههكं", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"})


class _Folds(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letter = chr(code)
        if letter.isdecimal():
            self[code] = str(int(letter))
        else:
            bare = _OPTIONAL.sub("", unicodedata.normalize("NFD", letter.casefold()))
            self[code] = unicodedata.normalize("NFC", bare).translate(_STAND_INS)
        return self[code]


_FOLDS = _Folds()


def normalised(text: str) -> str:
    """The text without symbols, and with one form for full-width letters and ligatures. Case and marks stay."""
    return text if text.isascii() else unicodedata.normalize("NFKC", _NOT_A_LETTER.sub(" ", text))


def folded(text: str) -> str:
    """The text as it is compared. ASCII keeps its case, which SQLite's tokenizer ignores."""
    return text if text.isascii() else _NOT_ASCII.sub(lambda run: run[0].translate(_FOLDS), normalised(text))


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def unbroken(text: str) -> tuple[str, list[str]]:
    """The text with the words joined that a line's end broke, and the halves of each: its hyphen may be a real one."""
    halves: list[str] = []

    def joined(hyphen: re.Match[str]) -> str:
        before = _LAST_WORD.search(text, max(hyphen.start() - 40, 0), hyphen.start())
        if not (before and hyphen[1][0].islower()):
            return hyphen[0]
        halves.extend((before[0], hyphen[1]))
        return ""

    return _BROKEN_WORD.sub(joined, text), halves


def emoji_words(text: str) -> list[str]:
    """A word for each emoji, since SQLite's tokenizer would drop it."""
    return [] if text.isascii() else [emoji_word(emoji) for emoji in EMOJI.findall(text)]


def emoji_word(emoji: str) -> str:
    return "0emoji" + "".join(str(ord(part)) for part in emoji)
