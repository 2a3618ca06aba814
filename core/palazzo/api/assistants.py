"""`palace.assistants`: connecting assistants, what each may do, and what they received and saved."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from palazzo.api.part import Part, reads, waking
from palazzo.indexing import models_folder
from palazzo.integrations import auto_save
from palazzo.integrations.activity import Activity, ActivityRecord, Received
from palazzo.integrations.auto_save import HookSave, HookSettings
from palazzo.integrations.permissions import Access, NotAllowed, Permissions
from palazzo.knowledge import saving
from palazzo.knowledge.diaries import GENERAL_TOPIC, Diaries, DiaryEntry, Writer
from palazzo.knowledge.saving import NewEntry, NewNote, Saved

if TYPE_CHECKING:
    from palazzo.api.connections import Connection, Connector

__all__ = [
    "GENERAL_TOPIC",
    "Access",
    "ActivityRecord",
    "Assistants",
    "DiaryEntry",
    "HookSave",
    "HookSettings",
    "NewEntry",
    "NewNote",
    "NotAllowed",
    "Permissions",
    "Received",
    "Saved",
    "Writer",
]


class Assistants(Part):
    last_saves = reads(auto_save.last_saves)
    adopt_models_folder = reads(models_folder.adopt)

    @waking
    def save(self, actor: str, notes: Sequence[NewNote] = (), entry: NewEntry | None = None) -> Saved:
        """Save drawers and a diary entry as one step, signed by the assistant `actor`."""
        from palazzo.integrations.connections.catalogue import ASSISTANTS

        return saving.save(self._store, actor, notes, entry, ASSISTANTS)

    def change_hook_settings(self, **changes: bool) -> HookSettings:
        return auto_save.change_hook_settings(self._store, **changes)

    @cached_property
    def permissions(self) -> Permissions:
        return Permissions(self._store)

    @cached_property
    def activity(self) -> Activity:
        return Activity(self._store)

    @cached_property
    def diaries(self) -> Diaries:
        return Diaries(self._store)

    @property
    def connector(self) -> "Connector":
        from palazzo.api.connections import Connector  # Slow to load, and a hook's wake-up does not need it.

        return Connector(self._store.folder)

    def connect(self, name: str) -> "Connection":
        """Add Palazzo to the settings of an assistant, such as `claude-desktop`."""
        from palazzo.api.connections import assistant_named

        self.connector.connect(assistant := assistant_named(name))
        return self.connector.state(assistant)

    def disconnect(self, name: str) -> "Connection":
        """Take Palazzo and its hooks out of an assistant's settings."""
        from palazzo.api.connections import assistant_named

        self.connector.disconnect(assistant := assistant_named(name))
        return self.connector.state(assistant)

    def list(self) -> "list[Connection]":
        """Every assistant that Palazzo knows, and whether it is installed and connected."""
        from palazzo.api.connections import ASSISTANTS

        return [self.connector.state(assistant) for assistant in ASSISTANTS.values()]
