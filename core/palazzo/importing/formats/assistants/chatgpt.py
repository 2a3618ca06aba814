"""ChatGPT's data export: `conversations.json` or its numbered shards."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.assistants.chatgpt_answers import add_sources, research_report
from palazzo.importing.formats.assistants.chatgpt_files import Assets
from palazzo.importing.formats.turns import Node, dated_chat, in_reading_order
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records
from palazzo.store.origins import room_origin
from palazzo.store.records import USER_SPEAKER, Kind, Role

SOURCE = "ChatGPT"

_KIND_OF_CONTENT: dict[str, Kind] = {
    "thoughts": "reasoning",
    "reasoning_recap": "reasoning",
    "user_editable_context": "context",
    "model_editable_context": "context",
    "execution_output": "tool",
    "system_error": "tool",
    "tether_quote": "tool",
    "sonic_webpage": "tool",
    "tether_browsing_display": "tool",
    "citable_code_output": "tool",
    "computer_output": "tool",
}
_TEXT_FIELDS = ("text", "content", "result", "output_str", "user_profile", "user_instructions", "model_set_context")
_PROJECT = re.compile(r"g-p-(\w+)(?:-(.+))?")
# Fields that hold ChatGPT's own labels, other sites' text, or copies of what is read.
_NOT_SAID = frozenset(
    {
        *("content_references", "citations", "search_result_groups", "_cite_metadata", "image_results", "safe_urls"),
        *("aggregate_result", "user_context_message_data", "finished_text", "initial_text", "reasoning_title"),
        *("thoughts.chunks", "dalle.serialization_title", "metadata.args", "canvas", "content.title"),
        *("chatgpt_sdk", "invoked_resource", "invoked_plugin", "search_queries", "search_model_queries"),
    }
)


def recognises(file: InputFile) -> bool:
    outline = file.outline
    return any(
        (outline.has(f"{prefix}mapping") and not outline.has(f"{prefix}mapping.*.message.fragments"))
        and any(outline.has(prefix + key) for key in ("mapping.*.message", "current_node", "create_time"))
        for prefix in ("", "conversations.")
    )


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    records = json_records(file, "mapping", wrapper="conversations", salvage=True)
    return conversations_from(records, partial(_conversation, Assets(file)), _NOT_SAID)


def _conversation(assets: Assets, record: Record) -> Conversation:
    own_id = as_id(record.get("conversation_id")) or as_id(record.get("id"))
    nodes: dict[str, Node] = {}
    reports: dict[str, ChatMessage] = {}
    problems: list[str] = []
    for key, raw in as_record(record.get("mapping")).items():
        node = nodes[key] = Node(None, None)
        try:
            node.parent = as_id(as_record(raw).get("parent"))
            if said := as_record(as_record(raw).get("message")):
                node.message = _message(key, said)
                assets.attach(node.message, said, own_id)
                if report := research_report(said):
                    reports[key] = _message(f"{key} report", report)
                    reports[key].authored_at = reports[key].authored_at or node.message.authored_at
        except UnreadableInput as error:
            problems.append(Message("formats.unreadable_node", reason=error.message))
    _adopt_children(nodes, as_record(record.get("mapping")))
    messages = in_reading_order(nodes, _add_reports(nodes, reports, as_id(record.get("current_node"))))
    title, start = as_text(record.get("title")), as_time(record.get("create_time"))
    chat = dated_chat(SOURCE, messages, own_id, title, start, problems, record.get("update_time"))
    chat.continues = list(_branched_from(as_record(record.get("mapping"))))
    chat.project = _project(record)
    return chat


def _project(record: Record) -> str | None:
    """The name of a project's wing. The export has only its id, which sometimes ends in its name."""
    found = _PROJECT.fullmatch(as_text(record.get("gizmo_id") or record.get("conversation_template_id")))
    return found and ((found[2] or "").replace("-", " ").capitalize() or f"{SOURCE} project {found[1][-6:]}")


def _add_reports(nodes: dict[str, Node], reports: dict[str, ChatMessage], leaf: str | None) -> str | None:
    """Put each report after the last node that holds it, unless an answer has it too. Returns the current leaf."""
    if not reports:
        return leaf
    answers = {part.text for node in nodes.values() if node.message for part in node.message.parts}
    holders = {"".join(part.text for part in report.parts): key for key, report in reports.items()}
    places = {key: f"{key} report" for text, key in holders.items() if text not in answers}
    for node in nodes.values():
        node.parent = places.get(node.parent or "", node.parent)
    nodes.update((place, Node(key, reports[key])) for key, place in places.items())
    return places.get(leaf or "", leaf)


def _branched_from(mapping: Record) -> Iterator[str]:
    for raw in mapping.values():
        match raw:
            case {"message": {"metadata": {"branching_from_conversation_id": str(parent)}}}:
                yield room_origin(SOURCE, parent)


def _adopt_children(nodes: dict[str, Node], mapping: Record) -> None:
    """Fill in missing parents from the child links, which are all that some converters write."""
    for key, raw in mapping.items():
        children = raw.get("children") if isinstance(raw, dict) else None
        for child in children if isinstance(children, list) else ():
            if (node := nodes.get(as_id(child) or "")) and node.parent is None:
                node.parent = key


def _message(key: str, raw: Record) -> ChatMessage:
    author, metadata = as_record(raw.get("author")), as_record(raw.get("metadata"))
    content = raw.get("content")
    content = {"text": content} if isinstance(content, str) else as_record(content)
    sender = as_keyword(author.get("role"))
    recipient = as_text(raw.get("recipient")) or "all"
    kind = _kind(sender, recipient, as_keyword(content.get("content_type")), metadata)
    tool = (as_text(author.get("name")) if sender == "tool" else recipient) if kind == "tool" else None

    parts = _parts(content, kind, None if tool == "all" else tool or None)
    if recipient.startswith("canmore."):
        parts += _canvas_document(parts)
    if not any(part.text.strip() for part in parts):
        # Older exports keep custom instructions here, on a message without content.
        instructions = as_record(metadata.get("user_context_message_data"))
        parts += [Part(as_text(text), "context") for text in instructions.values()]
    add_sources(parts, metadata)
    role, speaker = _speaker(sender, author)
    return ChatMessage(role, speaker, parts, as_time(raw.get("create_time")), as_id(raw.get("id")) or key)


def _kind(sender: str, recipient: str, content_type: str, metadata: Record) -> Kind:
    if content_type in _KIND_OF_CONTENT:
        return _KIND_OF_CONTENT[content_type]
    if sender == "tool" or (sender == "assistant" and recipient != "all"):
        return "tool"
    if sender == "system" or metadata.get("is_visually_hidden_from_conversation"):
        return "context"
    return "speech"


def _speaker(sender: str, author: Record) -> tuple[Role, str]:
    if sender == "user":
        return "user", USER_SPEAKER
    if sender == "assistant":
        return "assistant", SOURCE
    return "other", as_text(author.get("name")) or sender.capitalize() or "Unknown"


def _parts(content: Record, kind: Kind, label: str | None) -> list[Part]:
    pieces = content.get("parts")
    parts = [_part(piece, kind, label) for piece in ([pieces] if isinstance(pieces, str) else as_list(pieces))]
    for thought in as_records(content.get("thoughts")):
        summary = as_text(thought.get("summary"))
        parts.append(Part(as_text(thought.get("content")) or summary, kind, summary or None))
    parts += [Part(as_text(content[name]), kind, label) for name in _TEXT_FIELDS if content.get(name)]
    known = {"parts", "thoughts", *_TEXT_FIELDS}
    if known.isdisjoint(content) and content.keys() - {"content_type"}:
        parts.append(Part(as_text(content), "tool", as_text(content.get("content_type")) or None))
    return parts


def _part(piece: Any, kind: Kind, label: str | None) -> Part:
    if not isinstance(piece, dict):
        return Part(as_text(piece), kind, label)
    content_type = as_text(piece.get("content_type"))
    if "text" in piece:
        return Part(as_text(piece["text"]), kind, label)
    if content_type == "image_asset_pointer":
        return Part(as_text(piece.get("asset_pointer")), "attachment", "Image")
    if content_type.endswith("asset_pointer"):
        return Part("")  # A recording, whose words come in a transcription beside it.
    return Part(as_text(piece), "tool", content_type or None)


def _canvas_document(call: list[Part]) -> list[Part]:
    """The document inside a Canvas call, as readable text beside the call's JSON."""
    for part in call:
        with suppress(ValueError, RecursionError):
            match json.loads(part.text):
                case {"content": str(body), **rest}:
                    return [Part(body, "attachment", as_text(rest.get("name")) or "Canvas")]
                case {"updates": [*updates]}:
                    bodies = [update.get("replacement") for update in updates if isinstance(update, dict)]
                    return [Part(as_text(body), "attachment", "Canvas") for body in bodies]
    return []
