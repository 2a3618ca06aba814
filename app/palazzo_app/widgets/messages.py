"""The core's English, in the window's language.

The core has no Qt, and its words arrive finished: from the service, or from a receipt kept years ago. So each sentence
is recognised by its template in the translation's "Core" context. In a template, `{0}` is shown as it came, because it
may be the user's; `{0:n}` is a number; and `{0:core}` is more of the core's words. What is unknown stays English.
"""

import re
from functools import cache
from string import Formatter
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from palazzo.base.messages import Message, worded
from palazzo.base.resources import resources_folder
from palazzo_app.widgets.language import language_in_use

CONTEXT = "Messages"
SENTENCE_GAP = re.compile(r"(?<=\.) ")
MOST_CHARACTERS = 2000
MOST_PIECES = 8  # Full stops in a name or a path break one sentence into several pieces.


class _Template(NamedTuple):
    longest_literal: str
    literal_length: int
    pattern: str
    kinds: tuple[str, ...]
    translation: str


def translated(text: str | None) -> str:
    """For what the core says. Never give it a title, a name or a message."""
    if isinstance(text, Message) and text.code == "base.sentences":
        return _translated_template("{first} {second}").format_map({k: translated(v) for k, v in text.params.items()})
    if isinstance(text, Message):
        return worded(text, _translated_template)
    language = language_in_use()
    if not text or language == "en" or len(text) > MOST_CHARACTERS:
        return text or ""
    return _translated(text, _templates(language))


def _translated_template(template: str) -> str:
    return QCoreApplication.translate(CONTEXT, template)


def _translated(text: str, templates: list[_Template]) -> str:
    """Of all ways to read the pieces as sentences: that with the fewest unknown, then that with the most sentences."""
    pieces = SENTENCE_GAP.split(text)
    templates = [template for template in templates if template.longest_literal in text]
    readings = [(0, 0, "")]  # The best for each number of pieces: unknown pieces, sentences negated, and the result.
    for end in range(1, len(pieces) + 1):
        unknown, sentences, result = readings[-1]
        options = [(unknown + 1, sentences, result + pieces[end - 1] + (" " if end < len(pieces) else ""))]
        for start in range(max(0, end - MOST_PIECES), end):
            if sentence := _recognised(" ".join(pieces[start:end]), templates):
                unknown, sentences, result = readings[start]
                options.append((unknown, sentences - 1, result + sentence))
        readings.append(min(options))
    return readings[-1][2]


def _recognised(sentence: str, templates: list[_Template]) -> str | None:
    for template in templates:
        if found := re.fullmatch(template.pattern, sentence, re.DOTALL):
            values = zip(found.groups(), template.kinds, strict=True)
            return template.translation.format(
                *((kind == "core" and _recognised(value, templates)) or value for value, kind in values)
            )
    return None


@cache
def _templates(language: str) -> list[_Template]:
    """The most exact first. They are read from the .ts file, because a compiled one cannot be listed."""
    from xml.etree import ElementTree

    catalogue = resources_folder() / "translations" / f"palazzo_{language}.ts"
    templates = [
        _template(message.findtext("source", ""), message.findtext("translation", ""))
        for message in ElementTree.parse(catalogue).iterfind("context[name='Core']/message")
        if message.find("translation[@type]") is None
    ]
    return sorted(templates, key=lambda template: -template.literal_length)


def _template(source: str, translation: str) -> _Template:
    parts = [(literal, kind) for literal, _, kind, _ in Formatter().parse(source)]
    groups = {None: "", "n": r"(\d[\d,]*)", "core": "(.+?)", "": "(.*?)"}
    return _Template(
        max((literal for literal, _ in parts), key=len),
        sum(len(literal) for literal, _ in parts),
        "".join(re.escape(literal) + groups[kind] for literal, kind in parts),
        tuple(kind for _, kind in parts if kind is not None),
        translation,
    )
