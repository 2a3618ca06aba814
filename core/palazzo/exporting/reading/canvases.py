"""Each version of a canvas or artifact, from the tool calls that wrote and edited it."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import PurePosixPath
from typing import Any

from palazzo.store.records import Drawer

MOST_CHARACTERS = 2_000_000
PATTERN_SECONDS = 0.2

_CLAUDE_TOOLS = ("artifacts", "create_file", "str_replace")
_LANGUAGES = {"text/html": "html", "image/svg+xml": "xml", "react": "jsx", "mermaid": "mermaid"}
_WHOLE_TEXT = (".*", "(?s).*", "^.*$", r"[\s\S]*", r"^[\s\S]*$")


@dataclass(frozen=True, slots=True)
class Version:
    title: str
    text: str
    language: str | None  # None for prose.
    drawers: tuple[Drawer, ...]  # The call, and the texts that came with it.
    number: int = 1
    count: int = 1
    lacks_edits: bool = False  # A later edit could not be applied to it.


def versions(drawers: Sequence[Drawer]) -> dict[str, Version]:
    """The versions on the current branch, by the id of the drawer that holds each one's call."""
    documents: dict[str, list[Version]] = {}
    for call, arguments, texts in _calls([drawer for drawer in drawers if drawer.current]):
        is_canvas = call.label not in _CLAUDE_TOOLS
        key = str(arguments.get("id") or arguments.get("path"))
        if is_canvas:
            key = call.drawer_id if "content" in arguments else next(reversed(documents), "")
        earlier = documents.get(key, [])
        made = (_canvas if is_canvas else _artifact)(arguments, texts, earlier[-1] if earlier else None)
        if made:
            documents.setdefault(key, []).append(replace(made, drawers=(call, *texts), number=len(earlier) + 1))
        elif earlier:
            earlier[-1] = replace(earlier[-1], lacks_edits=True)
    return {
        version.drawers[0].drawer_id: replace(version, count=len(history))
        for history in documents.values()
        for version in history
    }


def _calls(drawers: list[Drawer]) -> Iterator[tuple[Drawer, dict[str, Any], list[Drawer]]]:
    for index, call in enumerate(drawers):
        label = call.label or ""
        is_canvas = label in ("canmore.create_textdoc", "canmore.update_textdoc")
        if call.kind == "tool" and call.role == "assistant" and (is_canvas or label in _CLAUDE_TOOLS):
            with suppress(ValueError, RecursionError):
                if isinstance(arguments := json.loads(call.text), dict):
                    yield call, arguments, _texts_of(call, drawers[index + 1 : index + 200])


def _texts_of(call: Drawer, following: list[Drawer]) -> list[Drawer]:
    def belongs(drawer: Drawer) -> bool:
        is_text = drawer.kind == "attachment" or (drawer.label or "").startswith(f"{call.label}: ")
        return is_text and drawer.message_id == call.message_id

    return list(takewhile(belongs, following))


def _canvas(arguments: dict[str, Any], texts: list[Drawer], earlier: Version | None) -> Version | None:
    match arguments:
        case {"content": str(text)}:
            kind = str(arguments.get("type"))
            language = kind.removeprefix("code/") if kind.startswith("code") else None
            return Version(
                str(arguments.get("name") or "Canvas"), text, language and _LANGUAGES.get(language, language), ()
            )
        case {"updates": [*updates]} if earlier:
            edited: str | None = earlier.text
            for update in updates:
                edited = None if edited is None else _updated(edited, update)
            return (
                None
                if edited is None
                else replace(earlier, text=edited, lacks_edits=earlier.lacks_edits and edited == earlier.text)
            )
    return None


def _updated(text: str, update: Any) -> str | None:
    """Apply one of ChatGPT's regular expressions, with a limit on its time."""
    import regex

    match update:
        case {"pattern": str(pattern), "replacement": str(new)} if len(pattern) < 100_000:
            if pattern in _WHOLE_TEXT:
                return new
            if re.search(r"\{\d{3}", pattern):
                return None  # Compiling a large count takes memory without bound.
            has_groups, room = re.search(r"\\(\d|g<)", new), MOST_CHARACTERS // (len(new) + 1) + 1
            with suppress(regex.error, TimeoutError, IndexError, RecursionError):
                most = room if update.get("multiple") else 1
                replacement = new if has_groups else lambda _: new
                edited, count = regex.subn(
                    pattern, replacement, text, most, regex.DOTALL | regex.MULTILINE, timeout=PATTERN_SECONDS
                )
                return str(edited) if count and len(edited) <= MOST_CHARACTERS else None
    return None


def _artifact(arguments: dict[str, Any], texts: list[Drawer], earlier: Version | None) -> Version | None:
    new = "".join(drawer.text for drawer in texts if drawer.kind == "attachment")
    old = arguments.get("old_str") or next((d.text for d in texts if (d.label or "").endswith(": old_str")), None)
    if isinstance(old, str):
        return replace(earlier, text=earlier.text.replace(old, new, 1)) if earlier and old in earlier.text else None
    if not new:
        return None
    if earlier and "type" not in arguments:
        return replace(earlier, text=new, lacks_edits=False)
    path, kind = PurePosixPath(str(arguments.get("path") or "")), str(arguments.get("type") or "")
    is_prose = kind in ("text/markdown", "text/plain") or path.suffix in (".md", ".txt")
    language = arguments.get("language") or _LANGUAGES.get(kind.rpartition("ant.")[2]) or path.suffix[1:]
    return Version(str(arguments.get("title") or path.name or "Artifact"), new, None if is_prose else str(language), ())
