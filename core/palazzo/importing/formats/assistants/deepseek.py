"""DeepSeek's export: one `conversations.json` of trees, or a file a chat with a list of messages."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.citations import cite_in_order, listed
from palazzo.importing.formats.turns import dated_chat, read_tree, turn
from palazzo.importing.readers import attached_files
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records
from palazzo.store.records import Kind

SOURCE = "DeepSeek"

_KIND_OF_FRAGMENT: dict[str, Kind] = {
    "REQUEST": "speech",
    "RESPONSE": "speech",
    "TEMPLATE_RESPONSE": "speech",
    "THINK": "reasoning",
    "TIP": "context",
}


def recognises(file: InputFile) -> bool:
    has = file.outline.has
    is_tree = has("mapping") and (has("inserted_at") or has("mapping.*.message.fragments"))
    return is_tree or has("messages.fragments") or has("messages", "current_message_id", "inserted_at")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    key = "mapping" if file.outline.has("mapping") else "messages"
    return conversations_from(
        json_records(file, key, salvage=True), partial(_conversation, file), {"results", "queries"}
    )


def _conversation(export: InputFile, record: Record) -> Conversation:
    problems: list[str] = []
    if "mapping" in record:
        nodes = as_record(record["mapping"]).items()
        items = [{**node, "id": key} if isinstance(node, dict) else node for key, node in nodes]
        messages = read_tree(items, partial(_node, export), "parent", record.get("current_node"), problems)
    else:
        items = as_list(record.get("messages"))
        leaf = _leaf(items, record.get("current_message_id"))
        messages = read_tree(items, partial(_message, export), "parent_id", leaf, problems)
    own_id, title, start = as_id(record.get("id")), as_text(record.get("title")), as_time(record.get("inserted_at"))
    return dated_chat(SOURCE, messages, own_id, title, start, problems, record.get("updated_at"))


def _leaf(items: list[Any], named: Any) -> str | None:
    """The id of the current message: the one named, or else the newest. Ids count upwards."""
    ids = [own_id for item in items if isinstance(item, dict) and (own_id := as_id(item.get("id")))]
    return as_id(named) if as_id(named) in ids else max(ids, key=lambda own_id: (len(own_id), own_id), default=None)


def _node(export: InputFile, node: Record) -> ChatMessage:
    return _message(export, {**as_record(node.get("message")), "id": node["id"]} if node else {})


def _message(export: InputFile, raw: Record) -> ChatMessage:
    fragments = as_records(raw.get("fragments"))
    types = [as_keyword(fragment.get("type")).upper() for fragment in fragments]
    parts = [Part(as_text(raw.get("content")))]
    for kind, fragment in zip(types, fragments, strict=True):
        if kind in _KIND_OF_FRAGMENT:
            parts.append(Part(as_text(fragment.get("content")), _KIND_OF_FRAGMENT[kind]))
        elif isinstance(fragment.get("content"), str):
            parts.append(Part(fragment["content"], "tool", kind or None))
    for holder in (raw, *fragments):
        parts += [_upload(export, upload) for upload in as_records(holder.get("files"))]
    results = [result for fragment in fragments for result in listed(fragment.get("results"))]
    cite_in_order(parts, results, "[citation:{}]", "cite_index")
    # The older layout names no role.
    sender = raw.get("role") or ("user" if "REQUEST" in types or set(types) <= {"FILE"} else "assistant")
    return turn(sender, SOURCE, parts, as_time(raw.get("inserted_at")), as_id(raw.get("id")))


def _upload(export: InputFile, upload: Record) -> Part:
    path = as_text(upload.get("export_path"))
    return attached_files.named_part(as_text(upload.get("file_name")), attached_files.at_path(export, path))
