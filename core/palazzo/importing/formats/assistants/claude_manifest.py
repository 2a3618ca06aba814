"""The file that Claude.ai's export link gives first. It holds download links and no chats."""

from collections.abc import Iterator

from palazzo.importing.conversation import Finding, ImportOptions, Unreadable
from palazzo.importing.readers.entries import InputFile


def recognises(entry: InputFile) -> bool:
    return entry.outline.has("data_files.export_url")


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    yield Unreadable(
        "This is Claude's list of download links, and holds no chats itself. Open it in a text editor, copy the link "
        "beside conversations-000.zip into a browser that is signed in to Claude, and import the zip that it downloads."
    )
