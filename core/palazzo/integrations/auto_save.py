"""How auto-save announces itself, and what it last saved."""

import time
from dataclasses import dataclass
from datetime import datetime

import msgspec

from palazzo.base.disk import make_private_folder
from palazzo.base.settings import Section
from palazzo.base.times import to_datetime
from palazzo.ipc import hook_queue
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings


class HookSettings(Section, frozen=True):
    """A palace's settings for auto-save. Change them with `change_hook_settings`."""

    section = "hooks"
    silent_save: bool = True  # Off, the assistant shows a line each time that it hands a chat over.
    desktop_toast: bool = False  # On, the window announces each save.


class _LastImports(Section, frozen=True):
    section = "hook_saves"
    # When, which import, and how many messages.
    by_assistant: dict[str, tuple[float, int, int]] = msgspec.field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class HookSave:
    assistant: str
    saved_at: datetime
    messages: int


def change_hook_settings(store: Store, **changes: bool) -> HookSettings:
    """Change fields of `HookSettings`, and pass them on to the hooks."""
    changed = PalaceSettings(store).update(HookSettings, **changes)
    write_announce_marker(store)
    return changed


def write_announce_marker(store: Store) -> None:
    """Write `silent_save` as a marker file, because a hook does not open the palace."""
    marker = make_private_folder(store.folder / hook_queue.QUEUE_FOLDER) / hook_queue.ANNOUNCE_FILE
    if PalaceSettings(store).read(HookSettings).silent_save:
        marker.unlink(missing_ok=True)
    else:
        marker.touch(0o600)


def record_save(store: Store, assistant: str, import_id: int, messages: int) -> None:
    settings = PalaceSettings(store)
    with store.writing():
        earlier = settings.read(_LastImports).by_assistant
        settings.update(_LastImports, by_assistant=earlier | {assistant: (time.time(), import_id, messages)})


def last_saves(store: Store) -> list[HookSave]:
    """Each assistant's latest save, newest first. One that the audience can see nothing of is left out."""
    saves = []
    for assistant, (saved_at, import_id, messages) in PalaceSettings(store).read(_LastImports).by_assistant.items():
        if store.value("SELECT 1 FROM visible_drawers WHERE import_id = ? LIMIT 1", import_id):
            saves.append(HookSave(assistant, to_datetime(saved_at), messages))
    return sorted(saves, key=lambda save: save.saved_at, reverse=True)
