"""Auto-save."""

import msgspec

from palazzo.api.assistants import HookSettings
from palazzo.base.text import counted
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Result, tool


@tool("changes", idempotent=True)
def hook_settings(session: Session, silent_save: bool | None = None, desktop_toast: bool | None = None) -> Result:
    """Auto-save's notices."""
    given = {"silent_save": silent_save, "desktop_toast": desktop_toast}
    if changes := {name: value for name, value in given.items() if value is not None}:
        session.palace.assistants.change_hook_settings(**changes)
    return {"success": True, "settings": msgspec.structs.asdict(session.palace.settings.read(HookSettings))}


@tool("reads")
def memories_filed_away(session: Session) -> Result:
    """The last auto-save."""
    if not (latest := session.palace.assistants.last_saves()):
        return {"status": "quiet", "message": "Auto-save has filed nothing yet.", "count": 0, "timestamp": None}
    last = latest[0]
    message = f"Auto-save filed {counted(last.messages, 'message')} from {last.assistant}."
    return {"status": "ok", "message": message, "count": last.messages, "timestamp": last.saved_at}
