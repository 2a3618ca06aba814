"""Anthropic's content blocks, which Claude.ai and several coding agents write."""

from dataclasses import replace
from typing import Any

from palazzo.importing.conversation import Part
from palazzo.importing.formats.citations import listed, numbered
from palazzo.importing.readers.attached_files import inline, wordless_part
from palazzo.importing.readers.fields import Record, as_keyword, as_text
from palazzo.store.attachments import Source
from palazzo.store.records import Kind

# Fields of blocks that repeat or describe what is read.
REPEATED = frozenset(
    {
        "display_content",
        "summaries",
        "citations",
        "content.message",
        "content.title",
        "content.metadata",
        "content.prompt_context_metadata",
    }
)

_WITHOUT_WORDS = {"token_budget", "redacted_thinking", "image", "image_url", "input_image", "turn_ended"}
_DOCUMENT_FIELDS = {"artifacts": ("content", "new_str"), "create_file": ("file_text",), "str_replace": ("new_str",)}


def parts_of_blocks(content: Any) -> list[Part]:
    """The parts in a string, one block or a list of blocks. A block of an unknown type is kept as tool data."""
    blocks = content if isinstance(content, list) else [content]
    return [part for block in blocks for part in (_parts(block) if isinstance(block, dict) else [Part(as_text(block))])]


def _parts(block: Record) -> list[Part]:
    kind = as_keyword(block.get("type"))
    name = as_text(block.get("name")) or None
    match kind:
        case "text" | "input_text" | "output_text" | "voice_note":
            text = as_text(block.get("text") or block.get("transcript"))
            return [Part(text, sources=_sources(block["citations"], text) if "citations" in block else ())]
        case "thinking":
            return [Part(as_text(block.get("thinking") or block.get("text")), "reasoning")]
        case "injected_prompt_block":
            return [Part(as_text(block.get("prompt")), "context")]
        case "tool_use":
            return tool_call(name, block.get("input"))
        case "tool_result":
            return tool_result(name, block.get("content"))
    if _is_wordless(block):
        return _file_of(block, "attachment")
    return [Part(as_text(block), "tool", kind or None)] if block else []


def _sources(citations: Any, text: str) -> list[Source]:
    found = []
    for citation in listed(citations):
        end, details = citation.get("end_index"), citation.get("details")
        offsets = [end] if isinstance(end, int) and 0 <= end <= len(text) else []
        found.append((citation | details if isinstance(details, dict) else citation, offsets))
    return numbered(found)


def _file_of(block: Record, kind: Kind) -> list[Part]:
    """The picture or file that a block holds in base64."""
    match block:
        case {"source": {"type": "base64", "data": data} as source}:
            file = inline(data, as_text(source.get("media_type")), as_text(block.get("title")))
        case {"image_url": {"url": address}} | {"image_url": address}:
            file = inline(address)
        case {"data": data, "mimeType": str(media_type)}:
            file = inline(data, media_type)
        case _:
            file = None
    return [replace(wordless_part(file), kind=kind)] if file else []


def tool_call(name: str | None, arguments: Any) -> list[Part]:
    """The parts of a tool call. A document that the assistant wrote becomes an attachment beside the rest.

    An argument of several lines is a part of its own, because JSON's escapes would run its words together.
    """
    if not isinstance(arguments, dict):
        return [Part(as_text(arguments), "tool", name)]
    title = as_text(arguments.get("title") or arguments.get("path")) or "Artifact"
    texts, rest = [], {}
    for key, value in arguments.items():
        if isinstance(value, str) and key in _DOCUMENT_FIELDS.get(name or "", ()):
            texts.append(Part(value, "attachment", title))
        elif isinstance(value, str) and "\n" in value.strip():
            texts.append(Part(value, "tool", f"{name}: {key}" if name else key))
        else:
            rest[key] = value
    return [Part(as_text(rest) if rest else "", "tool", name), *texts]


def tool_result(name: str | None, content: Any) -> list[Part]:
    parts = []
    for item in content if isinstance(content, list) else [content]:
        if not isinstance(item, dict):
            parts.append(Part(as_text(item), "tool", name))
        elif _is_wordless(item):
            parts += _file_of(item, "tool")
        elif item:
            parts.append(Part(as_text(item.get("text", item)), "tool", name))
    return parts


def _is_wordless(block: Record) -> bool:
    source = block.get("source")
    is_encoded_file = isinstance(source, dict) and source.get("type") == "base64"
    return is_encoded_file or as_keyword(block.get("type")) in _WITHOUT_WORDS
