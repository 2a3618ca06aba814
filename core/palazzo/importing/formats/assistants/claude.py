"""Claude.ai's conversations, from the official export or saved one at a time by a browser extension."""

from collections.abc import Iterator

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.content_blocks import parts_of_blocks
from palazzo.importing.formats.turns import dated_chat, read_tree, turn
from palazzo.importing.readers.fields import Record, as_id, as_list, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records

SOURCE = "Claude"


def recognises(file: InputFile) -> bool:
    return file.outline.has("chat_messages") or file.outline.has("conversations.chat_messages")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    records = json_records(file, "chat_messages", wrapper="conversations", salvage=True)
    return conversations_from(records, _conversation)


def _conversation(record: Record) -> Conversation:
    problems: list[str] = []
    items, leaf = as_list(record.get("chat_messages")), record.get("current_leaf_message_uuid")
    messages = read_tree(items, _message, "parent_message_uuid", leaf, problems)
    own_id, title, start = as_id(record.get("uuid")), as_text(record.get("name")), as_time(record.get("created_at"))
    return dated_chat(SOURCE, messages, own_id, title, start, problems, record.get("updated_at"))


def _message(raw: Record) -> ChatMessage:
    parts = parts_of_blocks(raw.get("content"))
    # The flat text repeats the blocks with placeholders for tools, so it serves only when they hold no words.
    if not any(part.text.strip() for part in parts if part.kind != "context"):
        flat = as_text(raw.get("text"))
        for injected in parts:
            flat = flat.replace(injected.text, "", 1) if injected.kind == "context" else flat
        parts.append(Part(flat))
    parts += uploads(raw)
    return turn(raw.get("sender"), SOURCE, parts, as_time(raw.get("created_at")), as_id(raw.get("uuid")))


def uploads(raw: Record) -> list[Part]:
    """The text of each upload, or its name where the export has no more."""
    parts, names = [], set()
    for upload in [item for key in ("attachments", "files", "files_v2") for item in as_records(raw.get(key))]:
        name = as_text(upload.get("file_name") or upload.get("name"))
        content = as_text(upload.get("extracted_content") or upload.get("content"))
        if content or name not in names:
            parts.append(Part(content or name, "attachment", name or None))
        names.add(name)
    return parts
