"""The file that Claude.ai's export link gives first. It holds download links and no chats."""

from collections.abc import Iterator

from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Unreadable
from palazzo.importing.readers.input_files import InputFile


def recognises(file: InputFile) -> bool:
    return file.outline.has("data_files.export_url")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    yield Unreadable(Message("formats.claude_manifest"))
