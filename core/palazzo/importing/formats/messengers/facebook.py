"""Messenger and Instagram: Meta's download as JSON, and Messenger's download of encrypted chats."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from palazzo.importing.conversation import AttachedFile, ChatMessage, Finding, ImportOptions, Part
from palazzo.importing.formats.messengers.days import Chat, streamed_chat, utc_day
from palazzo.importing.readers import attached_files, leftovers
from palazzo.importing.readers.fields import Record, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.json_stream import JsonCursor

MESSENGER, INSTAGRAM = "Messenger", "Instagram"

_FILE_FIELDS = ("photos", "videos", "audio_files", "gifs", "files", "media")
_THREAD_ID = re.compile(r"_(\d{5,})$")
_COPY_NUMBER = re.compile(r"_\d+$")
_INSTAGRAM_FOLDER = re.compile(r"your_instagram_activity|instagram-[\w.]+-\d{4}", re.IGNORECASE)
_CALLS = ("call_duration", "missed")


def recognises(file: InputFile) -> bool:
    has = file.outline.has
    is_empty = has("participants", "messages", "thread_path")
    return is_empty or has("messages.sender_name", "messages.timestamp_ms") or has("threadName", "messages")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    cursor = JsonCursor(file)
    for _ in cursor.top_level():
        # The title follows the messages, of which a file has at most 10,000.
        yield from streamed_chat(cursor, {"title", "thread_path"}, partial(_chat, file), partial(_message, file))


def _chat(export: InputFile, header: Record) -> Chat:
    source = INSTAGRAM if _INSTAGRAM_FOLDER.search(export.location) else MESSENGER
    people = [each.get("name") if isinstance(each, dict) else each for each in as_list(header.get("participants"))]
    title = _mended(header.get("title")) or _COPY_NUMBER.sub("", as_text(header.get("threadName")))
    name = title or ", ".join(map(_mended, people)) or source
    # A chat keeps its number when it is renamed or archived.
    folder = as_text(header.get("thread_path")).rpartition("/")[2] or (export.on_disk or export.path).parent.name
    if number := _THREAD_ID.search(folder):
        return Chat(source, number[1], name, number[1])
    return Chat(source, folder if "thread_path" in header else f"{name} {sorted(map(_mended, people))}", name)


def _message(export: InputFile, raw: Record) -> tuple[str, ChatMessage]:
    text = _mended if "sender_name" in raw else as_text
    is_notice = any(key in raw for key in _CALLS) or raw.get("type") in ("Subscribe", "Unsubscribe", "placeholder")
    parts = [Part(text(raw.get("content") or raw.get("text")), "context" if is_notice else "speech")]
    shared = as_record(raw.get("share"))
    if words := "\n".join(text(shared[key]) for key in ("share_text", "link") if shared.get(key)):
        parts.append(Part(words, "attachment", "Link") if words not in parts[0].text else Part(""))
    files = [*(file for key in _FILE_FIELDS for file in as_records(raw.get(key))), as_record(raw.get("sticker"))]
    if found := [_file(export, text(file["uri"])) for file in files if file.get("uri")]:
        parts.append(Part("Attachment", "attachment", files=found))  # Files are named afresh in each download.
    reactions = [f"{text(each.get('reaction'))} {text(each.get('actor'))}" for each in as_records(raw.get("reactions"))]
    parts.append(Part("\n".join(reactions), "context", "Reactions"))
    written = raw.get("timestamp_ms") or raw.get("timestamp")
    speaker = text(raw.get("sender_name") or raw.get("senderName")) or "Unknown"
    # Messages have no ids, and people change their names.
    message = ChatMessage(
        "other", speaker, [p for p in parts if not p.is_empty], as_time(written), key=as_text(written) or None
    )
    known = len(message.parts)
    leftovers.keep_in_message(raw, message, {".content", ".sender_name", "share", "reactions", "uri", "users"})
    for part in message.parts[known:]:
        part.text = text(part.text)
    return utc_day(message.authored_at), message


def _file(export: InputFile, path: str) -> AttachedFile:
    name = path.partition("?")[0].rpartition("/")[2]
    content = None if "://" in path else attached_files.at_path(export, path)
    return AttachedFile(name or "File", content)


def _mended(value: object) -> str:
    """The text as it was typed. Meta writes each byte of its UTF-8 as a character."""
    text = as_text(value)
    with suppress(UnicodeError):
        return text.encode("latin-1").decode("utf-8")
    return text
