"""Chats that Palazzo cannot read. Some would pass for a format that it knows, and lose their answers."""

import re

from palazzo.importing.readers.input_files import InputFile

_KIMI_RECORD = re.compile(r'"type"\s*:\s*"(context\.append_\w+|TurnBegin|_checkpoint)"')
_MAIL_HEADER = re.compile(r"^(From|To|Subject|Date|MIME-Version|Message-ID|Received): ", re.MULTILINE | re.IGNORECASE)
_MAIL_START = re.compile(r"From \S+ .*\d\d:\d\d|[\w-]+: ")
_MESSAGE_FIELDS = (
    {"text", "content", "contents", "message", "body", "parts"},
    {"sender", "role", "author", "from", "speaker", "timestamp", "sender_name"},
)


def product_of(file: InputFile) -> str | None:
    has = file.outline.has
    if has("type") and _KIMI_RECORD.search(file.head) and not has("parentUuid") and not has("payload"):
        return "Kimi Code"
    if has("sessionId", "uuid", "message.parts") and not has("message.content"):
        return "Qwen Code"
    if has("messages.info.sessionID") or has("sessionID", "messageID", "type") or has("sessionID", "role", "time"):
        return "OpenCode"
    if has("ID", "Timestamp", "Contents"):
        return "Discord's own data package"
    return None


def looks_like_chats(file: InputFile) -> bool:
    """Whether JSON has records with both words and a speaker or time."""
    fields = {path.rpartition(".")[2].lower() for path in file.outline.paths}
    return all(not fields.isdisjoint(names) for names in _MESSAGE_FIELDS)


def is_mail(file: InputFile) -> bool:
    """Whether it is a mail program's own file. Mail that someone saved as text is a document."""
    suffix = file.path.suffix.lower()
    if suffix in (".eml", ".emlx", ".mbox", ".mbx"):
        return True
    headers = {name.lower() for name in _MAIL_HEADER.findall(file.head[:20_000])}
    is_encoded = "mime-version" in headers or file.head.startswith("From ")
    return bool(_MAIL_START.match(file.head)) and len(headers) >= 3 and is_encoded
