"""Every tool, a module for each part of the palace. Names and arguments follow MemPalace's, and are promises."""

from palazzo.assistants.mcp.tool import Tool
from palazzo.assistants.mcp.tools import (
    closets,
    diaries,
    facts,
    files,
    hooks,
    overview,
    reading,
    saving,
    searching,
    tidying,
    tunnels,
)

_MODULES = (searching, reading, saving, overview, closets, tidying, facts, tunnels, diaries, files, hooks)
TOOLS = tuple(value for module in _MODULES for value in vars(module).values() if isinstance(value, Tool))
