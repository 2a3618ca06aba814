"""The arguments that an assistant's settings give its hook, for a reader that leaves them out."""

from contextlib import suppress
from pathlib import Path

from palazzo.base.errors import PalaceError
from palazzo.integrations.connections.catalogue import ASSISTANTS, Computer
from palazzo.integrations.connections.hook_entries import HookEntries


def saved_arguments(assistant: str) -> list[str]:
    with suppress(PalaceError):
        return HookEntries(ASSISTANTS[assistant], Computer(), Path()).arguments()
    return []
