"""Open WebUI's exported chats."""

from collections.abc import Iterator

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.content_blocks import parts_of_blocks, tool_result
from palazzo.importing.formats.turns import date_by_predecessor, opening_key, read_tree, turn
from palazzo.importing.formats.wrapper_tags import Wrappers
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import conversations_from, json_records

SOURCE = "Open WebUI"


def _folded(wrapped: str) -> Part:
    tag = wrapped.partition(">")[0]
    if tag == "<think" or 'type="reasoning"' in tag:
        return Part(wrapped, "reasoning")
    return Part(wrapped, "tool" if "type=" in tag else "speech")


_FOLDS = Wrappers(r"details(?= type=)|think", _folded)


def recognises(file: InputFile) -> bool:
    has = file.outline.has
    return has("chat.history.messages") or has("history.messages") or has("chat.messages.role", "chat.models")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    key = "chat" if file.outline.has("chat") else "history"
    return conversations_from(json_records(file, key), _conversation)


def _conversation(record: Record) -> Conversation:
    chat = as_record(record.get("chat")) or record
    history = as_record(chat.get("history"))
    tree = history.get("messages")
    if isinstance(tree, dict):
        tree = [{**raw, "id": key} if isinstance(raw, dict) else raw for key, raw in tree.items()]
    problems: list[str] = []
    items = as_list(tree) or as_list(chat.get("messages"))
    messages = read_tree(items, _message, "parentId", history.get("currentId"), problems)
    own_id, title = as_id(record.get("id")) or as_id(chat.get("id")), as_text(record.get("title") or chat.get("title"))
    start = as_time(record.get("created_at")) or as_time(chat.get("timestamp"))
    date_by_predecessor(messages, start)
    key = own_id or opening_key(messages, [(message.id, message.authored_at) for message in messages[:1]])
    if instructions := as_text(as_record(chat.get("params")).get("system") or chat.get("system")):
        messages.insert(0, ChatMessage("other", "System", [Part(instructions, "context")], start, key="instructions"))
    changed = as_time(record.get("updated_at"))
    return Conversation(SOURCE, key, SOURCE, messages, title, own_id, problems=problems, changed_at=changed)


def _message(raw: Record) -> ChatMessage:
    model = as_text(raw.get("modelName") or raw.get("model")) or SOURCE
    parts = parts_of_blocks(raw.get("content"))
    message = turn(raw.get("role"), model, parts, as_time(raw.get("timestamp")), as_id(raw.get("id")))
    if message.role == "assistant":
        message.parts = _FOLDS.separate(parts)
    # `output` repeats whatever `content` has, so it supplies only the kinds that are missing.
    present = {part.kind for part in message.parts if part.text.strip()}
    output = [part for item in as_records(raw.get("output")) for part in _output(item)]
    message.parts += [part for part in output if part.kind not in present]
    message.parts += [_upload(file) for file in as_records(raw.get("files"))]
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
    return Part(name or "", "attachment", name)
