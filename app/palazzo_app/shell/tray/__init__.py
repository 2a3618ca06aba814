"""Palazzo while its window is closed: the tray icon, its menu, and quick search."""
