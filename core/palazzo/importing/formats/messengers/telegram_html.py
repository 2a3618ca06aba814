"""Telegram's HTML export, which many people get by default. The JSON export is the one to import."""

import re
from collections.abc import Iterator

from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, ImportOptions, Unreadable
from palazzo.importing.readers.input_files import InputFile

_PAGE = re.compile(r'class="page_wrap"')
_SIGN = re.compile(r'<title>Exported Data</title>|class="history"')
# Only the first of these that is found is reported, so that one export gets one message.
_MAIN_FILES = ("result.json", "export_results.html", "messages.html")


def recognises(file: InputFile) -> bool:
    return file.head.lstrip().startswith("<") and bool(_PAGE.search(file.head) and _SIGN.search(file.head))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    main_files = (folder / name for name in _MAIN_FILES for folder in file.path.parents)
    if next((path for path in main_files if path in file.bundle.files), file.path) == file.path:
        yield Unreadable(Message("messengers.telegram_html"))
