"""Document formats. They are tried only on files that are not a chat export, whole or damaged."""

from palazzo.importing.formats.base import ExportFormat
from palazzo.importing.formats.documents import pdf, plain_text, web_page, word

__all__ = ["BINARY_FORMATS", "DOCUMENT_FORMATS", "TEXT_FORMATS", "word"]

BINARY_FORMATS: tuple[ExportFormat, ...] = (pdf, word)
TEXT_FORMATS: tuple[ExportFormat, ...] = (web_page, plain_text)
DOCUMENT_FORMATS = (*BINARY_FORMATS, *TEXT_FORMATS)
