"""What a tool works with: the palace as assistants see it, and who is asking."""

import time

from palazzo.api.palace import Palace
from palazzo.indexing import models_folder
from palazzo.integrations.activity import Activity
from palazzo.integrations.permissions import Access, Permissions
from palazzo.mcp.launch import ServerOptions

# A service takes a moment to start, and a burst of writes must not start one each.
RESTART_SECONDS = 10


class Session:
    def __init__(self, launch: ServerOptions) -> None:
        self.launch = launch
        self.client = launch.client
        self.palace = Palace.open(launch.folder, as_assistant=True)
        self.store = self.palace.store
        self.permissions = Permissions(self.store)
        self.activity = Activity(self.store)
        self._next_start = 0.0

    def access(self) -> Access:
        """A flag can only narrow what the window allows."""
        chosen = self.permissions.access(self.client)
        return Access(chosen.read_only or self.launch.read_only, chosen.essential or self.launch.essential)

    def find_model(self) -> None:
        models_folder.adopt(self.store)

    def index_soon(self) -> None:
        if self.palace.service.call_if_running("wake") is None and time.monotonic() >= self._next_start:
            self._next_start = time.monotonic() + RESTART_SECONDS
            self.palace.index.wake()
