"""The MCP server. Until the handshake is answered, only `server` and `launch` are imported."""
