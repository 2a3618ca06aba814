"""Exports of chat assistants."""

from palazzo.importing.formats.assistants import (
    chatgpt,
    chatgpt_side_chats,
    claude,
    claude_cloud,
    claude_design,
    claude_manifest,
    claude_memories,
    claude_projects,
    copilot,
    deepseek,
    gemini_html,
    gemini_json,
    gemini_workspace,
    google_takeout,
    grok,
    lm_studio,
    open_webui,
)
from palazzo.importing.formats.base import ExportFormat

FORMATS: tuple[ExportFormat, ...] = (
    deepseek,  # Its older layout would pass for ChatGPT's.
    chatgpt,
    claude,
    claude_manifest,
    claude_projects,
    claude_memories,
    claude_design,
    claude_cloud,
    gemini_json,
    gemini_html,
    gemini_workspace,
    grok,
    open_webui,
    lm_studio,
    copilot,
    # These two go by names, so every format that goes by content comes first.
    chatgpt_side_chats,
    google_takeout,
)
