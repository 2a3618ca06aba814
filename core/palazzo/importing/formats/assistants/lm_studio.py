"""LM Studio's `<id>.conversation.json`. Each message lists its versions, of which one is selected."""

import re
from collections.abc import Iterator
from itertools import count, pairwise
from typing import Any

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.content_blocks import parts_of_blocks
from palazzo.importing.formats.turns import date_by_predecessor, opening_key, read_each, turn
from palazzo.importing.readers.attached_files import named_part
from palazzo.importing.readers.fields import Record, as_keyword, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records

SOURCE = "LM Studio"

_FILE_NAME = re.compile(r"([0-9]+)\.conversation\.json")
_NOT_SAID = {"genInfo", "lastUsedModel", "perChatPredictionConfig", "preprocessed", "style", "statusState", "debugInfo"}
_STEP_TIME = re.compile(r"[0-9]{13}")


def recognises(file: InputFile) -> bool:
    has = file.outline.has
    return has("messages.versions") or (has("createdAt") and file.name.endswith(".conversation.json"))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    own_id = named[1] if (named := _FILE_NAME.fullmatch(file.name)) else None
    records = json_records(file, "messages", salvage=True)
    return conversations_from(records, lambda raw: _conversation(raw, own_id), _NOT_SAID)


def _conversation(record: Record, own_id: str | None) -> Conversation:
    problems: list[str] = []
    places = count()
    messages = read_each(as_list(record.get("messages")), lambda raw: _versions(raw, next(places)), problems)
    # Only answers carry a time, and a prompt is answered at once.
    for answer, prompt in pairwise(reversed(messages)):
        if prompt.role == "user":
            prompt.authored_at = answer.authored_at
    start = as_time(record.get("createdAt"))
    date_by_predecessor(messages, start)
    # The file is named after the millisecond of its making, so a renamed copy gets the same key.
    key = own_id or (str(round(start * 1000)) if start else opening_key(messages))
    instructions = [Part(as_text(record.get("systemPrompt")), "context")]
    messages.insert(0, ChatMessage("other", "System", instructions, start, key="instructions"))
    return Conversation(SOURCE, key, SOURCE, messages, as_text(record.get("name")), own_id, problems=problems)


def _versions(raw: Record, place: int) -> list[ChatMessage]:
    messages = [_message(version) for version in as_records(raw.get("versions"))]
    named = as_text(raw.get("currentlySelected"))
    selected = next((number for number in range(len(messages)) if str(number) == named), 0)
    for number, message in enumerate(messages):
        message.key, message.current = f"{place}.{number}", number == selected
    return sorted(messages, key=lambda message: message.current)


def _message(version: Record) -> ChatMessage:
    parts, time = _parts(version.get("content")), None
    for step in as_records(version.get("steps")):
        if written := _STEP_TIME.match(as_text(step.get("stepIdentifier"))):
            time = time or as_time(written[0])
        is_thinking = as_keyword(as_record(step.get("style")).get("type")) == "thinking"
        parts += [Part(part.text, "reasoning") if is_thinking else part for part in _parts(step.get("content"))]
    model = as_text(as_record(version.get("senderInfo")).get("senderName"))
    return turn(version.get("role"), model or SOURCE, parts, time)


def _parts(content: Any) -> list[Part]:
    parts = []
    for block in content if isinstance(content, list) else [content]:
        if isinstance(block, dict) and block.get("type") == "file":
            name = as_text(block.get("name") or block.get("fileIdentifier") or block.get("identifier"))
            parts.append(named_part(name))
        else:
            parts += parts_of_blocks([block])
    return parts
