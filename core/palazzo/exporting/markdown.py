"""A room as a Markdown note. Drawers are written as stored, and only the lines between them are Palazzo's."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from urllib.parse import quote

from palazzo.exporting.jsonl import Record

_STATES = {"archived": "archived", "trashed": "in the trash", "replaced": "earlier wording"}
_PROPERTIES = ("wing", "source", "conversation_id", "url", "room_id", "state", "private", "pinned")
_FENCE = re.compile(r"^ {0,3}(`{3,}|~{3,})(.*)$", re.MULTILINE)
_MARKUP = re.compile(r"[\\`*_\[\]<>#|$~=%&]")
_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def room_note(room: Record, links: dict[str, str], files: dict[str, str]) -> str:
    """Write a room's note. `links` has the link to each room's note, by origin, and `files` to each file, by hash."""
    times = [drawer["authored_at"] for drawer in room["drawers"] if drawer["authored_at"]]
    properties = {"title": room["room"], "date": local_time(min(times))[:10] if times else None}
    properties |= {key: room[key] for key in _PROPERTIES}
    lines = [f"{key}: {_yaml(value)}" for key, value in properties.items() if value is not None]
    blocks = ["\n".join(["---", *lines, "---"])]
    for drawer in room["drawers"]:
        blocks += [_heading(drawer), _body(drawer), *_extras(drawer, files)]
    tunnels = [
        f"{links[tunnel['to_room_origin']]} {escaped(tunnel['label'])}".strip()
        for tunnel in room["tunnels"]
        if tunnel["to_room_origin"] in links
    ]
    facts = list(map(fact_line, room["facts"]))
    return note(*blocks, *bullet_section("Facts", facts), *bullet_section("Tunnels", tunnels))


def note(*blocks: str) -> str:
    return "\n\n".join(blocks) + "\n"


def bullet_section(heading: str, items: list[str]) -> Iterator[str]:
    if items:
        yield f"## {heading}"
        yield "\n".join(f"- {item}" for item in items)


def fact_line(fact: Record) -> str:
    statement = " → ".join(escaped(fact[part]) for part in ("subject", "predicate", "object"))
    window = [f"{word} {fact[key]}" for word, key in (("from", "valid_from"), ("until", "valid_to")) if fact[key]]
    if fact["added_by"]:
        window.append(f"added by {escaped(fact['added_by'])}")
    return f"{statement} ({' '.join(window)})" if window else statement


def escaped(name: str) -> str:
    """A name on one line, which Markdown shows as it is."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(name.split()))


def _heading(drawer: Record) -> str:
    details = (
        drawer["speaker"],
        drawer["authored_at"] and local_time(drawer["authored_at"]),
        drawer["kind"] != "speech" and drawer["kind"],
        drawer["label"],
        _STATES.get(drawer["state"]) or (not drawer["current"] and "other branch"),
    )
    return "### " + " · ".join(escaped(detail) for detail in details if detail)


def _body(drawer: Record) -> str:
    text: str = drawer["text"]
    return fenced(text) if drawer["kind"] == "tool" else with_code_closed(text)


def fenced(text: str, language: str = "") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{re.sub(r'[^a-zA-Z0-9+#-]', '', language)}\n{text}\n{fence}"


def with_code_closed(text: str) -> str:
    """A code block that is left open would swallow the messages after it."""
    opening = ""
    for fence, rest in _FENCE.findall(text):
        if not opening:
            opening = "" if fence[0] == "`" and "`" in rest else fence
        elif fence.startswith(opening) and not rest.strip():
            opening = ""
    return f"{text}\n{opening}" if opening else text


def _extras(drawer: Record, files: dict[str, str]) -> Iterator[str]:
    for file in drawer["attachments"]:
        if link := files.get(file["sha256"]):
            yield "!" * file["media_type"].startswith("image/") + f"[{escaped(file['name'])}]({link})"
        else:
            yield f"*{escaped(file['name'])}: {'not saved here' if file['sha256'] else 'not in the export'}*"
    if drawer["sources"]:
        yield source_list((source["title"], source["url"]) for source in drawer["sources"])


def source_list(sources: Iterable[tuple[str, str]]) -> str:
    """Titles and addresses as a numbered list of links."""
    return "\n".join(f"{n}. [{escaped(title or url)}]({link_target(url)})" for n, (title, url) in enumerate(sources, 1))


def link_target(url: str) -> str:
    """An address that can stand between a Markdown link's brackets."""
    return quote(url, safe="%/:?#@!&+,;=", errors="replace")


def _yaml(value: object) -> str:
    return _NOT_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def local_time(moment: str) -> str:
    time = datetime.fromisoformat(moment)
    try:
        return time.astimezone().isoformat(" ", "minutes")[:16]
    except (OSError, OverflowError, ValueError):  # Windows has no local time before 1970.
        return time.isoformat(" ", "minutes")
