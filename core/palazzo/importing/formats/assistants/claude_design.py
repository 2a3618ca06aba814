"""Claude.ai's design chats, whose messages wrap their words in an object."""

from collections.abc import Iterator

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions
from palazzo.importing.formats.assistants.claude import NOT_SAID, SOURCE, project_of, uploads
from palazzo.importing.formats.content_blocks import parts_of_blocks
from palazzo.importing.formats.turns import date_by_predecessor, has_speech, opening_key, read_each, turn
from palazzo.importing.readers.fields import Record, as_id, as_list, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records

_SIGNS = ("project", "messages.content.contentBlocks", "messages.content.content")


def recognises(file: InputFile) -> bool:
    return file.outline.has("uuid", "messages") and any(file.outline.has(sign) for sign in _SIGNS)


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    return conversations_from(
        json_records(file, "messages", salvage=True), _conversation, NOT_SAID | {"content.content"}
    )


def _conversation(record: Record) -> Conversation:
    problems: list[str] = []
    messages = read_each(as_list(record.get("messages")), _message, problems)
    date_by_predecessor(messages, as_time(record.get("created_at")))
    own_id, title = as_id(record.get("uuid")), as_text(record.get("title"))
    key = f"design {own_id or opening_key(messages, title)}"
    return Conversation(SOURCE, key, SOURCE, messages, title, own_id, problems=problems, project=project_of(record))


def _message(raw: Record) -> list[ChatMessage]:
    content = raw.get("content")
    body: Record = content if isinstance(content, dict) else {"content": content}
    parts = parts_of_blocks(body.get("contentBlocks"))
    if not has_speech(parts):
        parts += parts_of_blocks(body.get("content"))
    time = as_time(body.get("timestamp")) or as_time(raw.get("created_at"))
    return [turn(raw.get("role") or body.get("role"), SOURCE, parts + uploads(body), time, as_id(raw.get("uuid")))]
