"""Google Takeout's "My Activity" as JSON. Every Google product uses this layout; only Gemini's records are read."""

from collections.abc import Iterator
from typing import Any

from palazzo.base.messages import Message
from palazzo.importing.conversation import ChatMessage, Finding, ImportOptions, Notice, Part
from palazzo.importing.formats.assistants import google_takeout
from palazzo.importing.formats.assistants.gemini_activity import PRODUCT, Activity, conversations, pictures_in, upload
from palazzo.importing.readers import leftovers
from palazzo.importing.readers.fields import Record, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import gather, json_records

_READ = {".title", ".time", "safeHtmlItem", "header", "products", "activityControls", "details", "locationInfos"}


def recognises(file: InputFile) -> bool:
    has = file.outline.has
    return (has("title", "time") and (has("header") or has("activityControls"))) or has("header", "safeHtmlItem")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    log: list[Activity] = []

    def take(record: Record) -> None:
        product = as_text(record.get("header")) + as_text(record.get("products"))
        if PRODUCT.search(product) or (not product and record.get("safeHtmlItem")):
            log.append(_activity(file, record))

    failures = gather(json_records(file, "title"), take)
    chats = list(conversations(log))
    yield from chats
    if any(activity.time is None for activity in log):
        yield Notice(Message("reading.untimed_prompts", name=file.name))
    yield from failures if chats or failures else google_takeout.read(file, options)


def _activity(export: InputFile, record: Record) -> Activity:
    from palazzo.importing.formats.assistants.gemini_markdown import markdown_of

    pages = [as_text(item.get("html")) for item in _items(record.get("safeHtmlItem"), "html")]
    details = _items(record.get("details"), "url")
    links = " ".join(
        [*(as_text(item.get("url") or item.get("name")) for item in details), as_text(record.get("titleUrl"))]
    )
    files = [
        as_text(item.get("name")) for key in ("attachedFiles", "imageFile") for item in _items(record.get(key), "name")
    ]
    extras = [upload(export, name, name) for name in dict.fromkeys(files)]
    # Subtitles describe attachments, and hold the whole text of a Canvas.
    extras += [Part(as_text(item.get("name")), "attachment") for item in _items(record.get("subtitles"), "name")]
    extras += [
        Part(as_text(item["value"]), "context", as_text(item.get("name"))) for item in details if "value" in item
    ]
    read = ChatMessage("user", "", extras)
    leftovers.keep_in_message(record, read, _READ)
    answer = [Part("\n\n".join(map(markdown_of, pages))), *pictures_in(export, "".join(pages), extras)] if pages else []
    return Activity(as_text(record.get("title")), as_time(record.get("time")), links, answer, read.parts)


def _items(value: Any, field: str) -> list[Record]:
    """A list of records, also where a lone value stands for the list or for a record's `field`."""
    items = value if isinstance(value, list) else [value]
    return [item if isinstance(item, dict) else {field: item} for item in items if item]
