"""Auto-save."""

import msgspec

from palazzo.api.assistants import HookSettings
from palazzo.base.text import counted
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Result, tool


@tool("changes", idempotent=True)
def hook_settings(session: Session, silent_save: bool | None = None, desktop_toast: bool | None = None) -> Result:
    """Show how auto-save makes itself known, or change it: with a line in the chat, or a desktop notification."""
    given = {"silent_save": silent_save, "desktop_toast": desktop_toast}
    if changes := {name: value for name, value in given.items() if value is not None}:
        session.palace.assistants.change_hook_settings(**changes)
    return {"success": True, "settings": msgspec.structs.asdict(session.palace.settings.read(HookSettings))}


@tool("reads")
def memories_filed_away(session: Session) -> Result:
    """When auto-save last filed a chat, and how many messages that was."""
    if not (latest := session.palace.assistants.last_saves()):
        return {"status": "quiet", "message": "Auto-save has filed nothing yet.", "count": 0, "timestamp": None}
    last = latest[0]
    message = f"Auto-save filed {counted(last.messages, 'message')} from {last.assistant}."
    return {"status": "ok", "message": message, "count": last.messages, "timestamp": last.saved_at}
