"""Backing up, restoring, moving, erasing and repairing a palace."""
