"""What ChatGPT keeps beside an answer's text: its sources, and the report of a deep research."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from palazzo.importing.conversation import Part
from palazzo.importing.formats.citations import Citation, ends_of, listed, numbered
from palazzo.importing.readers.fields import Record

_NOT_SOURCES = ("image_group", "image_v2", "products", "product", "entity", "video")


def add_sources(parts: list[Part], metadata: Record) -> None:
    spoken = [part for part in parts if part.kind == "speech" and part.text.strip()]
    if spoken and (metadata.get("content_references") or metadata.get("citations")):
        spoken[-1].sources = numbered(_citations(metadata, spoken[-1].text))


def _citations(metadata: Record, text: str) -> Iterator[Citation]:
    for reference in listed(metadata.get("content_references")):
        if reference.get("type") in _NOT_SOURCES:
            continue
        offsets = ends_of(reference.get("matched_text"), text)
        items = listed(reference.get("items")) or listed(reference.get("fallback_items"))
        for item in (reference, *items, *listed(reference.get("sources"))):
            yield item, offsets
            yield from ((site, offsets) for site in listed(item.get("supporting_websites")))
    for citation in listed(metadata.get("citations")):
        end = citation.get("end_ix")
        yield (
            citation.get("metadata"),
            [end] if isinstance(end, int) and end > 0 and text[end - 1 : end] == "】" else [],
        )


def research_report(raw: Record) -> Record | None:
    """The message that a research widget's state holds. The state is JSON inside a string."""
    match raw:
        case {"metadata": {"chatgpt_sdk": {"widget_state": state}}} if report := _report_in(state):
            return report
        case {"author": {"role": "tool"}, "content": {"parts": [str(text), *_]}}:
            return _report_in(text)
    return None


def _report_in(state: Any) -> Record | None:
    if isinstance(state, str) and '"report_message"' in state:
        with suppress(ValueError, RecursionError):
            state = json.JSONDecoder(strict=False).raw_decode(state, state.index("{"))[0]
    match state:
        case {"report_message": {"content": _} as report}:
            return {**report, "author": {"role": "assistant"}, "recipient": "all"}
    return None
