"""Keeping a palace for years: backups, restoring, moving, and exports that need no Palazzo."""
