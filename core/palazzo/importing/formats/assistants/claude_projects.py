"""Claude.ai's projects: a room each, with its description, instructions and documents."""

from collections.abc import Iterator

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.assistants.claude import SOURCE
from palazzo.importing.formats.turns import date_by_predecessor, read_each, turn
from palazzo.importing.readers.fields import Record, as_id, as_list, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records


def recognises(file: InputFile) -> bool:
    outline = file.outline
    return outline.has("uuid", "name") and (outline.has("docs") or outline.has("prompt_template"))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    return conversations_from(json_records(file, "docs", salvage=True), _project, {"creator"})


def _project(record: Record) -> Conversation:
    own_id, name = as_id(record.get("uuid")), as_text(record.get("name"))
    about = [
        Part(as_text(record.get("description")), "context", "Description"),
        Part(as_text(record.get("prompt_template")), "context", "Instructions"),
    ]
    problems: list[str] = []
    messages = [turn("user", SOURCE, about, as_time(record.get("created_at")))]
    messages[0].key = "about"
    messages += read_each(as_list(record.get("docs")), _document, problems)
    date_by_predecessor(messages)
    title = f"Project: {name}" if name else None
    return Conversation(
        SOURCE, f"project {own_id or name}", SOURCE, messages, title, own_id, problems=problems, project=name
    )


def _document(raw: Record) -> list[ChatMessage]:
    name = as_text(raw.get("filename")) or None
    content = Part(as_text(raw.get("content")) or name or "", "attachment", name)
    message = turn("user", SOURCE, [content], as_time(raw.get("created_at")), as_id(raw.get("uuid")))
    message.key = name and f"document {name}"
    return [message]
