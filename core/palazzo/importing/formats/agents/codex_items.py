"""The messages in one line of Codex: an item that went to or from the model, or an event shown to the person."""

import json
from contextlib import suppress
from typing import Any

from palazzo.importing.conversation import ChatMessage, Part
from palazzo.importing.formats.content_blocks import parts_of_blocks, tool_call, tool_result
from palazzo.importing.formats.turns import turn
from palazzo.importing.formats.wrapper_tags import Wrappers
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_record, as_text, as_time

SOURCE = "Codex"

_INJECTED = Wrappers(
    "environment_context|user_instructions|INSTRUCTIONS|skill|turn_aborted|user_shell_command|user_action"
    "|subagent_notification|hook_prompt|goal_context|recommended_plugins|codex_internal_context"
)
_EDITOR_REQUEST = "## My request for Codex:"


def messages_of_item(item: Record, time: float | None) -> list[ChatMessage]:
    kind, name = as_keyword(item.get("type")), as_text(item.get("name")) or None
    time = time or as_time(item.get("timestamp"))
    if kind == "message":
        return [_said(item.get("role"), item.get("content"), time, as_id(item.get("id")))]
    if kind == "reasoning":
        return _thoughts([item.get("summary"), item.get("content")], time)
    if kind == "compacted":
        return [turn("system", SOURCE, [Part(as_text(item.get("message")))], time)]
    if kind.endswith("_output"):
        return [turn("tool", SOURCE, tool_result(name, item.get("output")), time)]
    if kind.endswith("_call"):
        arguments = item.get("arguments") or item.get("input") or item.get("action")
        if isinstance(arguments, str) and "\\n" in arguments and kind == "function_call":
            with suppress(ValueError, RecursionError):
                arguments = json.loads(arguments)
        return [turn("assistant", SOURCE, tool_call(name or kind, arguments), time)]
    return []


def messages_of_event(event: Record, time: float | None) -> list[ChatMessage]:
    match as_keyword(event.get("type")):
        case "user_message":
            return [_said("user", event.get("message"), time)]
        case "agent_message":
            return [_said("assistant", event.get("message"), time)]
        case "agent_reasoning":
            return _thoughts([event.get("text")], time)
        case "item_completed":
            return _completed(as_record(event.get("item")), time)
    return []


def _completed(item: Record, time: float | None) -> list[ChatMessage]:
    match as_keyword(item.get("type")).replace("_", ""):
        case "usermessage":
            return [_said("user", item.get("content"), time, as_id(item.get("id")))]
        case "agentmessage":
            return [_said("assistant", item.get("content") or item.get("text"), time, as_id(item.get("id")))]
        case "reasoning":
            return _thoughts([item.get("summary_text"), item.get("raw_content")], time)
    return []


def _thoughts(contents: list[Any], time: float | None) -> list[ChatMessage]:
    """A message a thought, as the events have them."""
    texts = [part.text for content in contents for part in tool_result(None, content) if part.text]
    return [turn("assistant", SOURCE, [Part(text, "reasoning")], time) for text in texts]


def _said(sender: Any, content: Any, time: float | None, own_id: str | None = None) -> ChatMessage:
    message = turn(sender, SOURCE, parts_of_blocks(content), time, own_id)
    if message.role == "user":
        message.parts = [piece for part in message.parts for piece in _typed(part)]
    return message


def _typed(part: Part) -> list[Part]:
    text = part.text
    if part.kind != "speech":
        return [part]
    if text.lstrip().startswith("# AGENTS.md") or (text.startswith(("<image", "</image")) and text.endswith(">")):
        return [Part(text, "context")]
    editor, marker, request = text.partition(_EDITOR_REQUEST)
    if marker and (not editor or editor.endswith("\n")):
        return [Part(editor + marker, "context"), Part(request.lstrip(" ").strip("\r\n"))]
    return _INJECTED.split(text)
