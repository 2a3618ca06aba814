"""Every tool, a module for each part of the palace. Names and arguments follow MemPalace's, and are promises."""

from palazzo.mcp.tool import Tool
from palazzo.mcp.tools import (
    closets,
    diaries,
    editing,
    facts,
    files,
    hooks,
    overview,
    pictures,
    reading,
    saving,
    searching,
    tunnels,
)

_MODULES = (searching, reading, pictures, saving, overview, closets, editing, facts, tunnels, diaries, files, hooks)
TOOLS = tuple(value for module in _MODULES for value in vars(module).values() if isinstance(value, Tool))
