"""Telegram's HTML export, which many people get by default. The JSON export is the one to import."""

import re
from collections.abc import Iterator

from palazzo.importing.conversation import Finding, ImportOptions, Unreadable
from palazzo.importing.readers.entries import InputFile

_PAGE = re.compile(r'class="page_wrap"')
_SIGN = re.compile(r'<title>Exported Data</title>|class="history"')
# Each speaks for the pages beside and below it, so that one export gets one message.
_LEADERS = ("result.json", "export_results.html", "messages.html")


def recognises(entry: InputFile) -> bool:
    return entry.head.lstrip().startswith("<") and bool(_PAGE.search(entry.head) and _SIGN.search(entry.head))


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    leaders = (folder / name for name in _LEADERS for folder in entry.path.parents)
    if next((path for path in leaders if path in entry.bundle.entries), entry.path) == entry.path:
        yield Unreadable(
            "This is Telegram's HTML export, which Palazzo does not read. In Telegram Desktop, export again with "
            "the format set to “Machine-readable JSON”, and import the result.json that it makes."
        )
