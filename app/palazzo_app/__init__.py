"""Internal. Palazzo's window."""
