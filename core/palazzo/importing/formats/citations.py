"""The web pages that an answer cites, and where in its text it does so."""

from collections.abc import Iterable
from typing import Any

from palazzo.importing.conversation import Part
from palazzo.store.attachments import Source

MOST_SOURCES = 1000
_LONGEST_ADDRESS = 8000

Citation = tuple[Any, Iterable[int]]  # A record with a `url` and perhaps a `title`, and offsets in the text.


def numbered(citations: Iterable[Citation]) -> list[Source]:
    """Each web address once, in the order in which they come."""
    titles: dict[str, str] = {}
    places: dict[str, set[int]] = {}
    for record, offsets in citations:
        match record:
            case {"url": str(url)} if url.lower().startswith(("http://", "https://")) and len(url) < _LONGEST_ADDRESS:
                title = record.get("title")
                titles[url] = titles.get(url) or (title[:1000] if isinstance(title, str) else "")
                places.setdefault(url, set()).update(offsets)
    return [Source(titles[url], url, tuple(sorted(places[url]))) for url in list(places)[:MOST_SOURCES]]


def ends_of(marker: Any, text: str) -> list[int]:
    """Where each occurrence of a marker ends."""
    ends: list[int] = []
    while isinstance(marker, str) and marker.strip() and (start := text.find(marker, ends[-1] if ends else 0)) >= 0:
        ends.append(start + len(marker))
    return ends


def listed(value: Any) -> list[Any]:
    """The records in a list. Sources of an odd shape must not cost their message."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def cite_in_order(parts: list[Part], records: list[Any], marker: str = "", number_field: str = "") -> None:
    """Give the last speech its sources. `marker` is how the text cites one, with `{}` for its number."""
    if records and (part := next((p for p in reversed(parts) if p.kind == "speech" and p.text.strip()), None)):
        part.sources = numbered(
            (record, ends_of(marker.format(record.get(number_field, number)), part.text))
            for number, record in enumerate(records[:MOST_SOURCES], start=1)
        )
