"""Local transcripts of coding agents."""

from palazzo.importing.formats.agents import claude_code, codex, cursor, cursor_text, gemini_cli
from palazzo.importing.formats.base import ExportFormat

FORMATS: tuple[ExportFormat, ...] = (gemini_cli, codex, claude_code, cursor, cursor_text)
