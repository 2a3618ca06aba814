"""Echoes: Palazzo's own output, come back in a saved chat. The owner can read one, but it is not a memory."""
