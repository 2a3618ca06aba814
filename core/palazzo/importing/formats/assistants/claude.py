"""Claude.ai's conversations, from the official export or saved one at a time by a browser extension."""

from collections.abc import Iterator

from palazzo.errors import UnreadableInput
from palazzo.importing.branches import Node, in_reading_order
from palazzo.importing.content_blocks import parts_of_blocks
from palazzo.importing.conversation import USER_SPEAKER, Conversation, Finding, ImportOptions, Message, Part
from palazzo.importing.entries import Entry
from palazzo.importing.fields import Record, as_id, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.records import conversations_from, json_records
from palazzo.store.origins import content_key

SOURCE = "Claude"


def recognises(entry: Entry) -> bool:
    return entry.outline.has("chat_messages") or entry.outline.has("conversations.chat_messages")


def read(entry: Entry, options: ImportOptions) -> Iterator[Finding]:
    return conversations_from(json_records(entry, "chat_messages", wrapper="conversations"), _conversation)


def _conversation(record: Record) -> Conversation:
    nodes: dict[str, Node] = {}
    problems = []
    previous = None
    for number, item in enumerate(as_list(record.get("chat_messages"))):
        key, node = f"#{number}", Node(previous, None)
        try:
            raw = as_record(item)
            if (uuid := as_id(raw.get("uuid"))) and uuid not in nodes:
                key = uuid
            node.parent = as_id(raw.get("parent_message_uuid")) or previous
            node.message = _message(raw)
        except UnreadableInput as error:
            problems.append(f"message {number + 1} cannot be read. {error}")
        nodes[key], previous = node, key
    messages = in_reading_order(nodes, as_id(record.get("current_leaf_message_uuid")))
    own_id, title = as_id(record.get("uuid")), as_text(record.get("name"))
    first = [part.text for message in messages[:1] for part in message.parts]
    key = own_id or content_key(record.get("created_at"), title, first)
    return Conversation(SOURCE, key, SOURCE, messages, title, own_id, problems=problems)


def _message(raw: Record) -> Message:
    parts = parts_of_blocks(raw.get("content"))
    # The flat text repeats the blocks with placeholders for tools, so it serves only when they hold no words.
    if not any(part.text.strip() for part in parts if part.kind != "context"):
        parts.append(Part(as_text(raw.get("text"))))
    names = set()
    for upload in [*as_records(raw.get("attachments")), *as_records(raw.get("files"))]:
        name, content = as_text(upload.get("file_name")), as_text(upload.get("extracted_content"))
        if content or name not in names:
            parts.append(Part(content or name, "attachment", name or None))
        names.add(name)
    time, own_id = as_time(raw.get("created_at")), as_id(raw.get("uuid"))
    if as_text(raw.get("sender")).lower() in ("human", "user"):
        return Message("user", USER_SPEAKER, parts, time, own_id)
    return Message("assistant", SOURCE, parts, time, own_id)
