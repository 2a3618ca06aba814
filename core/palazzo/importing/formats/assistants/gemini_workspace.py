"""Gemini in Google Workspace: `conversation_<N>.txt`, which is JSON."""

from collections.abc import Iterator
from typing import Any

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.assistants.gemini_activity import SOURCE
from palazzo.importing.formats.turns import date_by_predecessor, opening_key, read_each, turn
from palazzo.importing.readers.fields import Record, as_list, as_record, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records


def recognises(file: InputFile) -> bool:
    return file.outline.has("conversation_turns")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    return conversations_from(json_records(file, "conversation_turns", salvage=True), _conversation)


def _conversation(record: Record) -> Conversation:
    problems: list[str] = []
    messages = read_each(as_list(record.get("conversation_turns")), _messages, problems)
    start = as_time(record.get("creation_time"))
    # The title and the creation time may follow the turns, and so be missing from a file that was cut off.
    key = opening_key(messages, (messages[0].authored_at if messages else None) or start)
    date_by_predecessor(messages, start)
    return Conversation(SOURCE, key, SOURCE, messages, as_text(record.get("title")), problems=problems)


def _messages(raw: Record) -> list[ChatMessage]:
    messages = []
    for sender, side, field in (("user", "user_turn", "prompt"), ("assistant", "system_turn", "text")):
        if said := as_record(raw.get(side)):
            time = as_time(said.get("turn_last_modified") or raw.get("turn_last_modified"))
            messages.append(turn(sender, SOURCE, _parts(said.get(field)), time))
    return messages


def _parts(text: Any) -> list[Part]:
    return [
        Part(as_text(piece), "tool")
        if isinstance(piece, dict) and "data" not in piece
        else Part(as_text(piece["data"] if isinstance(piece, dict) else piece))
        for piece in (text if isinstance(text, list) else [text])
        if piece
    ]
