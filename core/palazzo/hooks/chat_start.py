"""The wake-up, in the form that each assistant takes as a chat starts."""

from pathlib import Path

from palazzo.integrations.activity import Activity
from palazzo.knowledge.wake_up import wake_up
from palazzo.maintenance.upgrade import open_store
from palazzo.store.audience import Audience


def wake_up_reply(palace: str, assistant: str) -> dict[str, object]:
    store = open_store(Path(palace), Audience.ASSISTANT)
    try:
        text = wake_up(store)
        Activity(store).record(assistant, "wake_up")
    finally:
        store.close()
    if assistant == "cursor":
        return {"additional_context": text}
    return {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": text}}
