"""An answer and its passages as HTML. Only Palazzo's own links to passages are left in it."""

import html
import re
from collections.abc import Iterable, Sequence

from palazzo.api.asking import Mark
from palazzo.api.reading import Form, markdown_html
from palazzo.api.searches import Hit
from palazzo.base.cleaning import readable
from palazzo_app.widgets.theme import colours

SCHEME = "passage"

_LINK_TAG = re.compile(r"</?a\b[^<>]*>")
# Marks pass through the Markdown parser as private-use characters: a start, the mark's index, a separator, an end.
_START, _SEPARATOR, _END = "\ue000\ue001\ue002"
_STAND_IN = re.compile(f"[{_START}-{_END}]")
_MARKED = re.compile(f"{_START}([0-9]+){_SEPARATOR}|{_END}")


def answer_html(answer: str, marks: Sequence[Mark]) -> str:
    """A model's own links are not clickable: quoted text could have told it to put the user's words in one."""
    text = _STAND_IN.sub("\ufffd", answer)
    edges = [
        edge for n, mark in enumerate(marks) for edge in ((mark.start, f"{_START}{n}{_SEPARATOR}"), (mark.end, _END))
    ]
    for at, stand_in in sorted(edges, reverse=True):
        text = text[:at] + stand_in + text[at:]
    closings: list[str] = []

    def tag(found: re.Match[str]) -> str:
        if found[1] is None:
            return closings.pop() if closings else ""
        opening, closing = _tags(marks[int(found[1])])
        closings.append(closing)
        return opening

    return _MARKED.sub(tag, _LINK_TAG.sub("", markdown_html.to_html(text, "chat")))


def passages_html(numbered: Iterable[tuple[int, Hit, str]]) -> str:
    """Each passage under a link to its message. The third part of each is the link's text."""
    parts: list[str] = []
    for number, hit, caption in numbered:
        link = f'<a href="{SCHEME}:{number}" style="text-decoration: none"><b>{html.escape(caption)}</b></a>'
        parts.append(f'<p style="margin: {10 if parts else 0}px 0 3px 0">{link}</p>{_passage_html(hit)}')
    return "".join(parts)


def _passage_html(hit: Hit) -> str:
    form: Form = "chat" if hit.role == "assistant" and hit.kind == "speech" else "plain"
    text = readable(hit.text).strip()
    if form == "chat" and len(hit.text) < hit.length and text.count("```") % 2:
        form = "plain"  # It was cut inside a block of code.
    return _LINK_TAG.sub("", markdown_html.to_html(hit.with_ellipses(text), form))


def _tags(mark: Mark) -> tuple[str, str]:
    if mark.kind == "citation":
        return f'<a href="{SCHEME}:{mark.number}">', "</a>"
    line = "line-through" if mark.kind == "bad_citation" else "underline"
    return f'<span style="color: {colours().danger}; text-decoration: {line}">', " ⚠</span>"
