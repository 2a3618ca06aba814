"""What chats with an assistant have in common: who speaks, when, and which message follows which."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import ChatMessage, Conversation, Part
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_record, as_time
from palazzo.store.origins import content_key
from palazzo.store.records import USER_SPEAKER


@dataclass(slots=True)
class Node:
    """A place in a tree of edited and regenerated messages."""

    parent: str | None
    message: ChatMessage | None


def turn(sender: Any, assistant: str, parts: list[Part], time: float | None, own_id: str | None = None) -> ChatMessage:
    """A message from `sender`. Whoever is not the person, the system or a tool is the assistant."""
    match as_keyword(sender):
        case "user" | "human":
            return ChatMessage("user", USER_SPEAKER, parts, time, own_id)
        case "system" | "developer":
            return ChatMessage("other", "System", as_context(parts), time, own_id)
        case "tool":
            return ChatMessage("other", "Tool", [replace(part, kind="tool") for part in parts], time, own_id)
    return ChatMessage("assistant", assistant, parts, time, own_id)


def as_context(parts: list[Part]) -> list[Part]:
    return [replace(part, kind="context") if part.kind == "speech" else part for part in parts]


def prompts_as_context(messages: Iterable[ChatMessage]) -> None:
    """Mark a subagent's prompts as context, since an agent wrote them and not the user."""
    for message in messages:
        if message.role == "user":
            message.parts = as_context(message.parts)


def has_speech(parts: Iterable[Part]) -> bool:
    return any(part.kind == "speech" and part.text.strip() for part in parts)


def date_by_predecessor(messages: Iterable[ChatMessage], start: float | None = None) -> None:
    """Give a message without a time that of the one before it, or the conversation's start."""
    for message in messages:
        message.authored_at = start = message.authored_at or start


def opening_key(messages: Sequence[ChatMessage], *marks: object) -> str:
    """A key for a conversation without an id. It stays the same as the conversation grows."""
    return content_key(*marks, messages[0].identifying_texts if messages else [])


def dated_chat(
    source: str,
    messages: list[ChatMessage],
    own_id: str | None,
    title: str,
    start: float | None,
    problems: list[str],
    changed: Any = None,
) -> Conversation:
    """A chat in its source's wing, with every message dated. Without an id, its opening identifies it."""
    date_by_predecessor(messages, start)
    key = own_id or opening_key(messages, start, title)
    return Conversation(source, key, source, messages, title, own_id, problems=problems, changed_at=as_time(changed))


def read_each(
    items: Iterable[Any], parse: Callable[[Record], list[ChatMessage]], problems: list[str]
) -> list[ChatMessage]:
    """The messages of a list. An item that cannot be read is added to `problems`."""
    messages = []
    for number, item in enumerate(items, start=1):
        try:
            messages += parse(as_record(item))
        except UnreadableInput as error:
            problems.append(Message("formats.unreadable_message", number=number, reason=error.message))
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
            problems.append(Message("formats.unreadable_message", number=number, reason=error.message))
        nodes[key], before[key], previous = node, previous, key
    for key, node in nodes.items():
        if node.parent not in nodes and (earlier := before[key]):
            # An answer never opens a thread, and an unreadable message does not end one.
            is_answer = node.message is not None and node.message.role == "assistant"
            if is_answer or nodes[earlier].message is None:
                node.parent = earlier
    return in_reading_order(nodes, as_id(leaf))


def in_reading_order(nodes: dict[str, Node], leaf: str | None) -> list[ChatMessage]:
    """Every message once, each after its parent, with `current` and `parent_id` set.

    At a fork the abandoned branches come first, so the current one reads on to the end. Without a usable `leaf` the
    newest leaf is taken. Loops and missing parents lose nothing.
    """
    children: defaultdict[str | None, list[str]] = defaultdict(list)
    for key, node in nodes.items():
        children[node.parent if node.parent in nodes else None].append(key)
    if leaf not in nodes:
        leaf = _newest([key for key in nodes if key not in children] or list(nodes), nodes)
    current = _path_to(leaf, nodes)

    ordered: list[ChatMessage] = []
    seen: set[str] = set()
    # Nodes in a loop hang from no root, so every node is also tried as one.
    for root in [*sorted(children[None], key=current.__contains__), *nodes]:
        pending: list[tuple[str, str | None]] = [(root, None)]
        while pending:
            key, parent_id = pending.pop()
            if key in seen:
                continue
            seen.add(key)
            message = nodes[key].message
            if message and not all(part.is_empty for part in message.parts):
                message.current, message.parent_id = key in current, parent_id
                ordered.append(message)
                parent_id = message.id
            pending.extend((child, parent_id) for child in sorted(children[key], key=current.__contains__)[::-1])
    return ordered


def _path_to(leaf: str | None, nodes: dict[str, Node]) -> set[str]:
    path: set[str] = set()
    while leaf is not None and leaf in nodes and leaf not in path:
        path.add(leaf)
        leaf = nodes[leaf].parent
    return path


def _newest(keys: list[str], nodes: dict[str, Node]) -> str | None:
    def written(key: str) -> float:
        message = nodes[key].message
        return (message.authored_at or 0) if message else 0

    return max(reversed(keys), key=written, default=None)
