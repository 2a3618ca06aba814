"""What chats with an assistant have in common: who speaks, when, and which message follows which."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.importing.conversation import ChatMessage, Part
from palazzo.importing.formats.branches import Node, in_reading_order
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_record
from palazzo.store.origins import content_key
from palazzo.store.records import USER_SPEAKER


def turn(sender: Any, assistant: str, parts: list[Part], time: float | None, own_id: str | None = None) -> ChatMessage:
    """A message from `sender`. Whoever is not the person, the system or a tool is the assistant."""
    match as_keyword(sender):
        case "user" | "human":
            return ChatMessage("user", USER_SPEAKER, parts, time, own_id)
        case "system" | "developer":
            return ChatMessage("other", "System", as_context(parts), time, own_id)
        case "tool":
            return ChatMessage("other", "Tool", [Part(part.text, "tool", part.label) for part in parts], time, own_id)
    return ChatMessage("assistant", assistant, parts, time, own_id)


def as_context(parts: list[Part]) -> list[Part]:
    return [Part(part.text, "context", part.label) if part.kind == "speech" else part for part in parts]


def has_speech(parts: Iterable[Part]) -> bool:
    return any(part.kind == "speech" and part.text.strip() for part in parts)


def date_by_predecessor(messages: Iterable[ChatMessage], start: float | None = None) -> None:
    """A message with no time of its own is dated by the one before it, or by the conversation's start."""
    for message in messages:
        message.authored_at = start = message.authored_at or start


def opening_key(messages: Sequence[ChatMessage], *marks: object) -> str:
    """A key for a conversation without an id. It stays the same as the conversation grows."""
    return content_key(*marks, [part.text for message in messages[:1] for part in message.parts])


def read_each(
    items: Iterable[Any], parse: Callable[[Record], list[ChatMessage]], problems: list[str]
) -> list[ChatMessage]:
    """The messages of a list. An item that cannot be read is added to `problems`."""
    messages = []
    for number, item in enumerate(items, start=1):
        try:
            messages += parse(as_record(item))
        except UnreadableInput as error:
            problems.append(f"message {number:,} cannot be read. {error}")
    return messages


def read_tree(
    items: Sequence[Any], parse: Callable[[Record], ChatMessage], parent_field: str, leaf: Any, problems: list[str]
) -> list[ChatMessage]:
    """Messages that name their parents, in reading order. Where they do not, the list's order serves."""
    linked = any(isinstance(item, dict) and as_id(item.get(parent_field)) for item in items)
    nodes: dict[str, Node] = {}
    before: dict[str, str | None] = {}
    previous = None
    for number, item in enumerate(items, start=1):
        key, node = f"#{number}", Node(previous, None)
        try:
            raw = as_record(item)
            if linked and parent_field in raw:
                node.parent = as_id(raw[parent_field])
            node.message = parse(raw)
            if node.message.id and node.message.id not in nodes:
                key = node.message.id
        except UnreadableInput as error:
            problems.append(f"message {number:,} cannot be read. {error}")
        nodes[key], before[key], previous = node, previous, key
    for key, node in nodes.items():
        if node.parent not in nodes and (earlier := before[key]):
            # An answer never opens a thread, and an unreadable message does not end one.
            is_answer = node.message is not None and node.message.role == "assistant"
            if is_answer or nodes[earlier].message is None:
                node.parent = earlier
    return in_reading_order(nodes, as_id(leaf))
