"""Qwen's export has Open WebUI's layout, except that an answer is a list of phases."""

from typing import Any

from palazzo.importing.conversation import Part
from palazzo.importing.formats.citations import cite_in_order, listed
from palazzo.importing.readers.fields import Record, as_keyword, as_list, as_record, as_records, as_text

SOURCE = "Qwen"

_OWN_FIELDS = {"content_list", "feature_config", "sub_chat_type"}


def wrote(messages: list[Any]) -> bool:
    return any(isinstance(message, dict) and not _OWN_FIELDS.isdisjoint(message) for message in messages)


def phases(raw: Record) -> list[Part]:
    parts, results = [], listed(as_record(raw.get("extra")).get("web_search_info"))
    for item in as_records(raw.get("content_list")):
        phase, text, extra = as_keyword(item.get("phase")), as_text(item.get("content")), as_record(item.get("extra"))
        results += listed(extra.get("web_search_info"))
        if phase.startswith("think"):
            thoughts = as_list(as_record(extra.get("summary_thought")).get("content"))
            parts.append(Part(text or "\n\n".join(map(as_text, thoughts)), "reasoning"))
        else:
            parts.append(Part(text) if phase in ("answer", "") else Part(text, "tool", phase))
    cite_in_order(parts, results, "[[{}]]")
    return parts
