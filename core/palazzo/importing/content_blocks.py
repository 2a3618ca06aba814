"""Anthropic's content blocks, which Claude.ai and several coding agents write."""

from typing import Any

from palazzo.importing.conversation import Part
from palazzo.importing.fields import Record, as_text

_WITHOUT_WORDS = {"token_budget", "redacted_thinking", "image", "turn_ended"}
_DOCUMENT_FIELDS = {"artifacts": ("content", "new_str"), "create_file": ("file_text",)}


def parts_of_blocks(content: Any) -> list[Part]:
    """From a string, one block or a list of blocks. A block of an unknown type is kept as tool data."""
    blocks = content if isinstance(content, list) else [content]
    return [part for block in blocks for part in (_parts(block) if isinstance(block, dict) else [Part(as_text(block))])]


def _parts(block: Record) -> list[Part]:
    kind = as_text(block.get("type")).lower()
    name = as_text(block.get("name")) or None
    match kind:
        case "text" | "voice_note":
            return [Part(as_text(block.get("text") or block.get("transcript")))]
        case "thinking":
            return [Part(as_text(block.get("thinking")), "reasoning")]
        case "injected_prompt_block":
            return [Part(as_text(block.get("prompt")), "context")]
        case "tool_use":
            return _tool_call(name, block.get("input"))
        case "tool_result":
            return [Part(text, "tool", name) for text in _result_texts(block.get("content"))]
    return [] if kind in _WITHOUT_WORDS or not block else [Part(as_text(block), "tool", kind or None)]


def _tool_call(name: str | None, arguments: Any) -> list[Part]:
    """A document that the assistant wrote becomes an attachment, and the rest of the call stays beside it."""
    if not isinstance(arguments, dict):
        return [Part(as_text(arguments), "tool", name)]
    fields = [key for key in _DOCUMENT_FIELDS.get(name or "", ()) if isinstance(arguments.get(key), str)]
    title = as_text(arguments.get("title") or arguments.get("path")) or "Artifact"
    rest = {key: value for key, value in arguments.items() if key not in fields}
    documents = [Part(arguments[key], "attachment", title) for key in fields]
    return [Part(as_text(rest) if rest else "", "tool", name), *documents]


def _result_texts(content: Any) -> list[str]:
    texts = []
    for item in content if isinstance(content, list) else [content]:
        if not isinstance(item, dict):
            texts.append(as_text(item))
        elif as_text(item.get("type")) not in _WITHOUT_WORDS:
            texts.append(as_text(item.get("text") or item))
    return texts
