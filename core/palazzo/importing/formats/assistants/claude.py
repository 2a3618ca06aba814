"""Claude.ai's conversations, from the official export or saved one at a time by a browser extension."""

from collections.abc import Iterator

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.content_blocks import REPEATED, parts_of_blocks
from palazzo.importing.formats.turns import dated_chat, read_tree, turn
from palazzo.importing.readers.attached_files import named_part
from palazzo.importing.readers.fields import Record, as_id, as_list, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records

SOURCE = "Claude"
# Beside the blocks' own: the flat text, and a machine's summary.
NOT_SAID = REPEATED | {"chat_messages.text", ".summary", "project", "settings"}


def recognises(file: InputFile) -> bool:
    return file.outline.has("chat_messages") or file.outline.has("conversations.chat_messages")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    records = json_records(file, "chat_messages", wrapper="conversations", salvage=True)
    return conversations_from(records, _conversation, NOT_SAID)


def _conversation(record: Record) -> Conversation:
    problems: list[str] = []
    items, leaf = as_list(record.get("chat_messages")), record.get("current_leaf_message_uuid")
    messages = read_tree(items, _message, "parent_message_uuid", leaf, problems)
    own_id, title, start = as_id(record.get("uuid")), as_text(record.get("name")), as_time(record.get("created_at"))
    chat = dated_chat(SOURCE, messages, own_id, title, start, problems, record.get("updated_at"))
    chat.project = project_of(record)
    return chat


def project_of(record: Record) -> str | None:
    """Its project's name. Browser extensions save that, and the official export does not."""
    project = record.get("project")
    return as_text(project.get("name") if isinstance(project, dict) else record.get("project_name")) or None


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
            parts.append(Part(content, "attachment", name or None) if content else named_part(name))
        names.add(name)
    return parts
