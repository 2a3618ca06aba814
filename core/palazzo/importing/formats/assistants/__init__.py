"""Exports of chat assistants."""

from palazzo.importing.formats.assistants import chatgpt, claude, claude_manifest
from palazzo.importing.formats.base import ExportFormat

FORMATS: tuple[ExportFormat, ...] = (chatgpt, claude, claude_manifest)
