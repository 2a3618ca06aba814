"""Open WebUI's exported chats, and Qwen's."""

from collections.abc import Iterator
from functools import partial

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.assistants import qwen
from palazzo.importing.formats.citations import cite_in_order, listed
from palazzo.importing.formats.content_blocks import parts_of_blocks, tool_result
from palazzo.importing.formats.turns import date_by_predecessor, has_speech, opening_key, read_tree, turn
from palazzo.importing.formats.wrapper_tags import Wrappers
from palazzo.importing.readers import attached_files
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records
from palazzo.store.origins import room_origin

SOURCE = "Open WebUI"


def _folded(wrapped: str) -> Part:
    tag = wrapped.partition(">")[0]
    if tag == "<think" or 'type="reasoning"' in tag:
        return Part(wrapped, "reasoning")
    return Part(wrapped, "tool" if "type=" in tag else "speech")


_NOT_SAID = {
    "sources",
    "citations",
    "web_search_info",
    "statusHistory",
    "followUps",
    "suggest",
    "summary_title",
    "output",
}
_FOLDS = Wrappers(r"details(?= type=)|think", _folded)


def recognises(file: InputFile) -> bool:
    has = file.outline.has
    is_tree = any(has(f"{above}history.messages") for above in ("", "chat.", "data.chat."))
    return is_tree or has("chat.messages.role", "chat.models") or has("*chat.messages.content_list")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    key = "chat" if file.outline.has("chat") or file.outline.has("data.chat") else "history"
    return conversations_from(json_records(file, key, wrapper="data"), _conversation, _NOT_SAID)


def _conversation(record: Record) -> Conversation:
    chat = as_record(record.get("chat")) or record
    history = as_record(chat.get("history"))
    tree = history.get("messages")
    if isinstance(tree, dict):
        tree = [{**raw, "id": key} if isinstance(raw, dict) else raw for key, raw in tree.items()]
    problems: list[str] = []
    items = as_list(tree) or as_list(chat.get("messages"))
    source = qwen.SOURCE if qwen.wrote(items) else SOURCE
    messages = read_tree(items, partial(_message, source), "parentId", history.get("currentId"), problems)
    own_id, title = as_id(record.get("id")) or as_id(chat.get("id")), as_text(record.get("title") or chat.get("title"))
    start = as_time(record.get("created_at")) or as_time(chat.get("timestamp"))
    date_by_predecessor(messages, start)
    key = own_id or opening_key(messages, [(message.id, message.authored_at) for message in messages[:1]])
    if instructions := as_text(as_record(chat.get("params")).get("system") or chat.get("system")):
        messages.insert(0, ChatMessage("other", "System", [Part(instructions, "context")], start, key="instructions"))
    changed = as_time(record.get("updated_at"))
    found = Conversation(source, key, source, messages, title, own_id, problems=problems, changed_at=changed)
    if source != SOURCE:
        found.continues = [room_origin(SOURCE, key)]  # Version 0.1 filed its prompts so, and they may be private.
    return found


def _message(source: str, raw: Record) -> ChatMessage:
    model = as_text(raw.get("modelName") or raw.get("model")) or source
    parts = qwen.phases(raw)
    if not has_speech(parts):
        parts += parts_of_blocks(raw.get("content"))
    message = turn(raw.get("role"), model, parts, as_time(raw.get("timestamp")), as_id(raw.get("id")))
    if message.role == "assistant":
        message.parts = _FOLDS.separate(parts)
    # `output` repeats whatever `content` has, so it supplies only the kinds that are missing.
    present = {part.kind for part in message.parts if part.text.strip()}
    output = [part for item in as_records(raw.get("output")) for part in _output(item)]
    message.parts += [part for part in output if part.kind not in present]
    message.parts += [_upload(file) for file in as_records(raw.get("files"))]
    cite_in_order(message.parts, _sources(raw))
    return message


def _output(item: Record) -> list[Part]:
    match as_keyword(item.get("type")):
        case "message" | "":
            return parts_of_blocks(item.get("content"))
        case "reasoning":
            return [
                Part(part.text, "reasoning") for part in tool_result(None, item.get("content") or item.get("summary"))
            ]
        case kind:
            return tool_result(as_text(item.get("name")) or kind, item.get("output") or item.get("arguments") or item)


def _upload(raw: Record) -> Part:
    name = as_text(raw.get("name")) or None
    match raw:
        case {"file": {"data": {"content": str(text)}}} if text:
            return Part(text, "attachment", name)
    if file := attached_files.inline(raw.get("url"), name=name or ""):
        return Part(name, "attachment", name, files=[file]) if name else attached_files.wordless_part(file)
    return attached_files.named_part(name or "")


def _sources(raw: Record) -> list[Record]:
    groups = listed(raw.get("sources")) or listed(raw.get("citations"))
    pages = [page for group in groups for page in listed(group.get("metadata"))]
    return [{"url": page.get("source"), "title": page.get("title")} for page in pages]
