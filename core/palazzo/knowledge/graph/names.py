"""Comparing the names of people and things."""

import unicodedata

from palazzo.store.keywords import UNSPACED_RUN


def key_of(name: str) -> str:
    """The form in which names are compared: those that differ only in case, width or spacing are one entity."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())


# How assistants write the user.
_USER = ("user", "the user", "me", "i", "myself", "my", "self", "you", "我", "用户")
MOST_NAME_WORDS = 4


def may_mean(asked: str, stored: str) -> bool:
    """Whether two keys may be one entity: both stand for the user, or one is the start or the end of the other."""
    if asked == stored or asked in _USER or stored in _USER:
        return asked == stored or (asked in _USER and stored in _USER)
    short, long = sorted((_parts(asked), _parts(stored)), key=len)
    if not short or len(long) > MOST_NAME_WORDS:
        return False
    # A full name finds a first name alone, but not a surname, which relatives share.
    return long[: len(short)] == short or (long[-len(short) :] == short and short == _parts(asked))


def _parts(key: str) -> list[str]:
    """A name's words without their accents. In unspaced script each character is one."""
    bare = "".join(letter for letter in unicodedata.normalize("NFD", key) if not "\u0300" <= letter <= "\u036f")
    return list(bare) if len(bare) > 1 and UNSPACED_RUN.fullmatch(bare) else bare.split()
