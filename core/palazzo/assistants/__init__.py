"""Internal. The MCP server, hooks and one-click connections."""
