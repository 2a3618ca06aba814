"""Grok's account data: `prod-grok-backend.json`, in which both speakers' messages are "responses"."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from palazzo.importing.conversation import AttachedFile, ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.citations import cite_in_order, listed
from palazzo.importing.formats.turns import dated_chat, read_tree, turn
from palazzo.importing.readers import attached_files
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_list, as_record, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records

SOURCE = "Grok"

_FILE_FIELDS = ("file_attachments", "image_attachments", "generated_image_urls")
_ASSET_ID = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}")
_NOT_SAID = {"web_search_results", "cited_web_search_results", "card_attachments_json", "xposts", "steps", "summary"}


def recognises(file: InputFile) -> bool:
    has = file.outline.has
    return has("conversations.responses") or has("conversation", "responses.response")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    return conversations_from(
        json_records(file, "responses", wrapper="conversations"), partial(_conversation, file), _NOT_SAID
    )


def _conversation(export: InputFile, record: Record) -> Conversation:
    about = as_record(record.get("conversation")) or record
    items = [
        item.get("response", item) if isinstance(item, dict) else item for item in as_list(record.get("responses"))
    ]
    if all(isinstance(item, dict) and as_time(item.get("create_time")) for item in items):
        items.sort(key=lambda item: (as_time(item["create_time"]), not _is_human(item)))
    problems: list[str] = []
    messages = read_tree(
        items, partial(_message, export), "parent_response_id", _id(about.get("leaf_response_id")), problems
    )
    own_id = _id(about.get("id")) or _id(about.get("conversation_id")) or _id(about.get("_id"))
    title, start = as_text(about.get("title")), as_time(about.get("create_time"))
    return dated_chat(SOURCE, messages, own_id, title, start, problems, about.get("modify_time"))


def _message(export: InputFile, raw: Record) -> ChatMessage:
    parts = [Part(as_text(raw.get("thinking_trace")), "reasoning"), Part(as_text(raw.get("message")))]
    for name in _FILE_FIELDS:
        files = raw.get(name) or []
        parts += [_upload(export, as_text(file)) for file in (files if isinstance(files, list) else [files])]
    cite_in_order(parts, listed(raw.get("cited_web_search_results")) or listed(raw.get("web_search_results")))
    own_id = _id(raw.get("_id")) or _id(raw.get("response_id"))
    return turn("user" if _is_human(raw) else "assistant", SOURCE, parts, as_time(raw.get("create_time")), own_id)


def _upload(export: InputFile, reference: str) -> Part:
    """Grok keeps a file as `<its id>/content`."""
    own_id = _ASSET_ID.findall(reference)[-1:]
    content = attached_files.anywhere(export, "content", own_id[0]) if own_id else None
    name = reference.rpartition("/")[2] if "/" in reference else "File"
    return Part(reference, "attachment", files=[AttachedFile(name, content)] if own_id else ())


def _is_human(raw: Record) -> bool:
    return as_keyword(raw.get("sender")) in ("human", "user")


def _id(value: Any) -> str | None:
    return as_id(value.get("$oid") if isinstance(value, dict) else value)
