"""What a tool works with: the palace as assistants see it, and who is asking."""

from palazzo.api.assistants import Access
from palazzo.api.palace import Palace
from palazzo.mcp.launch import ServerOptions


class Session:
    def __init__(self, options: ServerOptions) -> None:
        self.options = options
        self.client = options.client
        self.palace = Palace.open(options.folder, as_assistant=True)

    def access(self) -> Access:
        """What this client may do now. A flag can only narrow what the window allows."""
        chosen = self.palace.assistants.permissions.access(self.client)
        return Access(chosen.read_only or self.options.read_only, chosen.essential or self.options.essential)
