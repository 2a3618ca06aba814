"""What one page of a PDF shows: its text, and what was typed or noted on it."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from palazzo.importing.formats.documents.raised_text import mark_between

if TYPE_CHECKING:
    from pypdf import PageObject

_SMALLER = 0.87  # A footnote's mark or a power is at most this large beside its line.
_DEEPEST_FIELD = 20


def text_of(page: "PageObject") -> str:
    runs: list[tuple[str, float]] = []

    def visit(text: str, page_matrix: list[float], text_matrix: list[float], _: object, size: float) -> None:
        if text:
            runs.append((text, size * math.hypot(*page_matrix[2:4]) * math.hypot(*text_matrix[2:4])))

    text = page.extract_text(visitor_text=visit)
    pieces, copied, searched, size_before = [], 0, 0, 0.0
    for run, size in runs:
        if (start := text.find(run, searched)) >= 0:
            if size < _SMALLER * size_before:
                pieces += [text[copied:start], mark_between(text[max(start - 2, 0) : start], run, "^")]
                copied = start
            searched, size_before = start + len(run), size
    return "".join([*pieces, text[copied:]])


def annotations_of(page: "PageObject") -> tuple[list[str], list[str]]:
    """The lines of filled-in fields and notes, and the addresses of links."""
    lines: list[str] = []
    links: list[str] = []
    for annotation in (each.get_object() for each in page.annotations or ()):
        if not isinstance(annotation, dict):
            continue
        match _value(annotation, "/Subtype"):
            case "/Widget":
                lines += _field(annotation)
            case "/Link":
                links += filter(None, [_text(_value(_value(annotation, "/A"), "/URI"))])
            case _ if note := _text(_value(annotation, "/Contents")):
                lines.append(f"{author}: {note}" if (author := _text(_value(annotation, "/T"))) else note)
    return list(dict.fromkeys(lines)), links


def _field(widget: Any) -> Iterator[str]:
    """A widget may take its name and value from the fields above it."""
    chain = [widget]
    while len(chain) < _DEEPEST_FIELD and (parent := _value(chain[-1], "/Parent")):
        chain.append(parent)

    def inherited(*keys: str) -> Any:
        return next((value for key in keys for field in chain if (value := _value(field, key))), None)

    value = inherited("/V")
    text = ", ".join(_text(each.get_object()) for each in value) if isinstance(value, list) else _text(value)
    if inherited("/FT") == "/Btn":
        text = text.removeprefix("/") if text != "/Off" else ""
    if text.strip():
        yield f"{name}: {text}" if (name := _text(inherited("/TU", "/T"))) else text


def _value(holder: Any, key: str) -> Any:
    return holder[key] if isinstance(holder, dict) and key in holder else None


def _text(value: Any) -> str:
    return str(value) if isinstance(value, str) else ""
