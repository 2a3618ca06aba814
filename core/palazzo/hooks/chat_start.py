"""The wake-up, in the form that each assistant takes as a chat starts."""

from palazzo.api.palace import Palace
from palazzo.base.errors import LockedPalace
from palazzo.base.messages import Message
from palazzo.base.projects import project_of_folder


def wake_up_reply(folder: str, assistant: str, event: dict[str, object]) -> dict[str, object]:
    try:
        with Palace.open(folder, as_assistant=True) as palace:
            text = palace.closets.wake_up_for(assistant, _project_wing(palace, event))
    except LockedPalace:
        text = Message("lock.told_to_assistant")
    if assistant == "cursor":
        return {"additional_context": text}
    return {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": text}}


def _project_wing(palace: Palace, event: dict[str, object]) -> str | None:
    """The wing of the folder that the chat starts in, if the assistant may see a room there."""
    roots = event.get("workspace_roots")  # Cursor gives these instead of `cwd`.
    for folder in [event.get("cwd"), *(roots if isinstance(roots, list) else ())]:
        if isinstance(folder, str) and (project := project_of_folder(folder)):
            wing = palace.wings.current_name(project)
            if palace.wings.exists(wing) and palace.closets.scan(wing, limit=1, keep=False).total:
                return wing
    return None
