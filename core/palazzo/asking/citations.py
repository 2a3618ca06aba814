"""Checking an answer against its evidence: where its citations point, and whether its quotations are there."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from palazzo.asking.records import Mark
from palazzo.base.cleaning import readable
from palazzo.search.records import Hit

_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]{1,500}`", re.DOTALL)
_CITATION = re.compile(r"[\[【]\^?(?:[Pp]assages? )?(\d{1,9}(?: ?(?:[,，、;–-]|and) ?\d{1,9}){0,50})[\]】](?!\()")
_NUMBER = re.compile(r"([–-] ?)?(\d+)")
_QUOTATION = re.compile(
    r'“([^“”]{1,2000})”|(?<![0-9A-Za-z])"([^"\n]{1,2000})"|„([^„“\n]{1,2000})“|«([^«»\n]{1,2000})»|「([^「」\n]{1,2000})」'
    r"|^ {0,3}> ?([^\n]{1,2000})",
    re.MULTILINE,
)
_OMISSION = re.compile(r"\.\.\.|…|\[[^\[\]\n]{0,80}\]")
_SENTENCE_END = re.compile(r"[.!?](?=\s+[^\s\[【])|[。！？](?![\[【])|\n")
_NOT_A_LETTER = re.compile(r"[\W_]+")
_AROUND_WIDE = re.compile(r" ?([\u2e80-\ud7ff]) ?")


def check(answer: str, evidence: Sequence[Hit], question: str) -> list[Mark]:
    """The answer's marks, in order. A quotation must be in a passage that its sentence cites, or in any if none is."""
    prose = _CODE.sub(lambda code: " " * len(code[0]), answer)
    citations = list(_citations(prose, len(evidence)))
    sources = [_words(hit.room) + _words(readable(hit.text)) for hit in evidence]
    # Sentences are found outside the quotations, which may hold several.
    outside = _QUOTATION.sub(lambda quotation: "q" * len(quotation[0]), prose)
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(outside)), len(prose)]
    marks = [mark for mark, _ in citations]
    for quotation in _QUOTATION.finditer(prose):
        start, end = quotation.span(group := quotation.lastindex or 0)
        sentence = range(max(at for at in ends if at <= start), min(at for at in ends if at >= end))
        cited = [sources[number - 1] for mark, numbers in citations if mark.start in sentence for number in numbers]
        pieces = [words for piece in _OMISSION.split(quotation[group]) if (words := _words(piece)).strip()]
        if not any(_holds(source, pieces) for source in (*(cited or sources), _words(question))):
            marks.append(Mark(start, end, "bad_quotation"))
    return sorted(marks, key=lambda mark: mark.start)


def without_citations(answer: str) -> str:
    return _CITATION.sub("", answer)


def _citations(prose: str, count: int) -> Iterator[tuple[Mark, range]]:
    """A mark for each number, with the passages that it stands for: the end of a range stands for all of it."""
    for citation in _CITATION.finditer(prose):
        previous = 0
        for found in _NUMBER.finditer(prose, *citation.span(1)):
            number = int(found[2])
            if 1 <= number <= count:
                yield Mark(*found.span(2), "citation", number), range(previous + 1 if found[1] else number, number + 1)
            else:
                yield Mark(*found.span(2), "bad_citation", number), range(0)
            previous = number


def _words(text: str) -> str:
    """The text's words, each between spaces, whatever their case, punctuation and Markdown."""
    spaced = _AROUND_WIDE.sub(r" \1 ", unicodedata.normalize("NFKC", text).casefold())
    return f" {_NOT_A_LETTER.sub(' ', spaced).strip()} "


def _holds(source: str, pieces: list[str]) -> bool:
    at = 0
    for piece in pieces:
        if (found := source.find(piece, at)) < 0:
            return False
        at = found + len(piece) - 1
    return True
