"""Words and names in scripts without spaces. Chinese has a dictionary; the others are taken in short runs."""

import re
from collections.abc import Iterator

from palazzo.base.stop_words import CHINESE
from palazzo.store.keywords import UNSPACED_RUN

LONGEST_WORD = 8

_HAN = re.compile("[\u3400-\u4dbf\u4e00-\u9fff]{2,}")
_HAN_OR_HIRAGANA = re.compile("[\u3041-\u3096\u3400-\u4dbf\u4e00-\u9fff]+")
_WORK_TITLE = re.compile("《([^《》\n]{2,12})》")
# The starts of jieba's tags: nouns, verbs used as nouns, abbreviations, set phrases and unknown words.
_CONTENT_TAGS = ("n", "vn", "j", "l", "i", "x")


def words_in(text: str) -> Iterator[str]:
    yield from (word for word, tag in _tagged(text) if tag.startswith(_CONTENT_TAGS))
    for run in UNSPACED_RUN.findall(_HAN_OR_HIRAGANA.sub(" ", text)):
        if len(run) > 1:
            yield run[:LONGEST_WORD]


def names_in(text: str) -> Iterator[str]:
    yield from _WORK_TITLE.findall(text)
    for word, tag in _tagged(text):
        # Many ordinary words of two characters are tagged as people.
        if tag in ("ns", "nt") or (tag.startswith("nr") and (len(word) > 2 or word[0] in "小老阿")):
            yield word


def _tagged(text: str) -> list[tuple[str, str]]:
    if not (runs := _HAN.findall(text)):
        return []
    import rjieba  # Its dictionary takes 40 MB.

    tagged = rjieba.tag(" ".join(runs))
    return [(word, tag) for word, tag in tagged if 1 < len(word) <= LONGEST_WORD and word not in CHINESE]
