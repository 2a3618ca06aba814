"""Limits on input. Each lies well above real use, and input past one is refused before it is read."""

from palazzo.base.errors import OverLimit
from palazzo.base.messages import Message

MAX_UNPACKED_BYTES = 200 * 2**30
MAX_COMPRESSION_RATIO = 500
# Smaller files are harmless however well they compress.
RATIO_APPLIES_FROM_BYTES = 32 * 2**20
MAX_ARCHIVE_DEPTH = 4
MAX_FILES = 1_000_000
MAX_JSON_DEPTH = 200
MAX_RECORD_CHARACTERS = 512 * 2**20
MEASURED_RECORD_CHARACTERS = 16 * 2**20  # A record that grows past this is measured before more of it is held.
MAX_MESSAGE_CHARACTERS = 64 * 2**20
MAX_PROJECT_FILE_BYTES = 10 * 2**20
MAX_PDF_PAGES = 50_000
MAX_ATTACHED_BYTES = 4 * 2**30
MAX_ATTACHED_DOCUMENT_BYTES = 100 * 2**20  # Of one whose text is read.


def check_file_count(files: int) -> None:
    if files > MAX_FILES:
        raise OverLimit(Message("reading.too_many_files", limit=MAX_FILES))


def check_unpacked_size(unpacked: int) -> None:
    if unpacked > MAX_UNPACKED_BYTES:
        raise OverLimit(Message("reading.unpacks_too_large", gigabytes=MAX_UNPACKED_BYTES // 2**30))


def check_ratio(unpacked: int, packed: int) -> None:
    if unpacked > max(RATIO_APPLIES_FROM_BYTES, packed * MAX_COMPRESSION_RATIO):
        raise OverLimit(Message("reading.ratio_too_high", limit=MAX_COMPRESSION_RATIO))


def check_message_size(characters: int) -> None:
    if characters > MAX_MESSAGE_CHARACTERS:
        raise OverLimit(Message("reading.text_too_large", megabytes=MAX_MESSAGE_CHARACTERS // 2**20))


def check_attached_document_size(size: int) -> None:
    if size > MAX_ATTACHED_DOCUMENT_BYTES:
        raise OverLimit(Message("reading.text_too_large", megabytes=MAX_ATTACHED_DOCUMENT_BYTES // 2**20))
