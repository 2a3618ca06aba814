"""The wake-up, in the form that each assistant takes as a chat starts."""

from palazzo.api.palace import Palace


def wake_up_reply(folder: str, assistant: str) -> dict[str, object]:
    with Palace.open(folder, as_assistant=True) as palace:
        text = palace.closets.wake_up_for(assistant)
    if assistant == "cursor":
        return {"additional_context": text}
    return {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": text}}
