"""Palazzo's entries in other programs' settings. They can be changed even if the palace cannot be opened."""

from palazzo.integrations.autostart import set_start_at_login, starts_at_login
from palazzo.integrations.connections.catalogue import ASSISTANTS, Assistant, assistant_named
from palazzo.integrations.connections.commands import quick_search_command
from palazzo.integrations.connections.connector import OTHER_CLIENT, Connection, Connector
from palazzo.integrations.uninstall import disconnect_installation, stop_installation, stop_palace

__all__ = [
    "ASSISTANTS",
    "OTHER_CLIENT",
    "Assistant",
    "Connection",
    "Connector",
    "assistant_named",
    "disconnect_installation",
    "quick_search_command",
    "set_start_at_login",
    "starts_at_login",
    "stop_installation",
    "stop_palace",
]
