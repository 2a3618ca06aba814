"""Grok's account data: `prod-grok-backend.json`, in which both speakers' messages are "responses"."""

from collections.abc import Iterator
from typing import Any

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.turns import dated_chat, read_tree, turn
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_list, as_record, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records

SOURCE = "Grok"

_FILE_FIELDS = ("file_attachments", "image_attachments", "generated_image_urls")


def recognises(file: InputFile) -> bool:
    has = file.outline.has
    return has("conversations.responses") or has("conversation", "responses.response")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    return conversations_from(json_records(file, "responses", wrapper="conversations"), _conversation)


def _conversation(record: Record) -> Conversation:
    about = as_record(record.get("conversation")) or record
    items = [
        item.get("response", item) if isinstance(item, dict) else item for item in as_list(record.get("responses"))
    ]
    if all(isinstance(item, dict) and as_time(item.get("create_time")) for item in items):
        items.sort(key=lambda item: (as_time(item["create_time"]), not _is_human(item)))
    problems: list[str] = []
    messages = read_tree(items, _message, "parent_response_id", _id(about.get("leaf_response_id")), problems)
    own_id = _id(about.get("id")) or _id(about.get("conversation_id")) or _id(about.get("_id"))
    title, start = as_text(about.get("title")), as_time(about.get("create_time"))
    return dated_chat(SOURCE, messages, own_id, title, start, problems, about.get("modify_time"))


def _message(raw: Record) -> ChatMessage:
    parts = [Part(as_text(raw.get("thinking_trace")), "reasoning"), Part(as_text(raw.get("message")))]
    for name in _FILE_FIELDS:
        files = raw.get(name) or []
        parts += [Part(as_text(file), "attachment") for file in (files if isinstance(files, list) else [files])]
    own_id = _id(raw.get("_id")) or _id(raw.get("response_id"))
    return turn("user" if _is_human(raw) else "assistant", SOURCE, parts, as_time(raw.get("create_time")), own_id)


def _is_human(raw: Record) -> bool:
    return as_keyword(raw.get("sender")) in ("human", "user")


def _id(value: Any) -> str | None:
    return as_id(value.get("$oid") if isinstance(value, dict) else value)
