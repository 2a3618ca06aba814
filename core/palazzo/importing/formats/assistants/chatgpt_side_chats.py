"""Files in ChatGPT's export that hold chats in layouts that are not published. The receipt names them."""

from collections.abc import Iterator

from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Notice, Unreadable
from palazzo.importing.readers.input_files import InputFile

_MESSAGE_CODES = {"group_chats.json": "formats.chatgpt_group_chats", "codex.json": "formats.chatgpt_cloud_tasks"}
_CHAT_KEYS = ("*messages", "*turns", "*text", "*content")


def recognises(file: InputFile) -> bool:
    return file.name.lower() in _MESSAGE_CODES and any(file.outline.has(key) for key in _CHAT_KEYS)


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    text = Message(_MESSAGE_CODES[file.name.lower()], name=file.name)
    yield Unreadable(text) if len(file.bundle.files) == 1 else Notice(text)
