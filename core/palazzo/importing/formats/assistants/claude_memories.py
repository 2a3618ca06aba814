"""What Claude.ai remembers of an account. A memory that was rewritten keeps its earlier wording beside it."""

from collections.abc import Iterator
from typing import Any

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.assistants.claude import SOURCE
from palazzo.importing.formats.turns import read_each
from palazzo.importing.readers.fields import Record, as_id, as_list, as_record, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records

_FIELDS = ("conversations_memory", "project_memories", "memory_files")


def recognises(file: InputFile) -> bool:
    return any(file.outline.has(name) for name in _FIELDS)


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    key = next(filter(file.outline.has, _FIELDS), _FIELDS[0])
    return conversations_from(json_records(file, key), _memories)


def _memories(record: Record) -> Conversation:
    problems: list[str] = []
    projects = as_record(record.get("project_memories"))
    messages = [
        _memory("Memory of your chats", record.get("conversations_memory")),
        *(_memory(f"Memory of project {project}", text) for project, text in projects.items()),
        *read_each(as_list(record.get("memory_files")), _memory_file, problems),
    ]
    key = f"memories {as_id(record.get('account_uuid')) or ''}"
    return Conversation(SOURCE, key, SOURCE, messages, "Claude's memory", problems=problems)


def _memory_file(raw: Record) -> list[ChatMessage]:
    return [_memory(as_text(raw.get("path")) or "Memory", raw.get("content"), as_time(raw.get("updated_at")))]


def _memory(name: str, text: Any, time: float | None = None) -> ChatMessage:
    return ChatMessage("assistant", SOURCE, [Part(as_text(text), "attachment", name)], time, key=name)
