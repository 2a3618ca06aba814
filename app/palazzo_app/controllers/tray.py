"""Whether the desktop has a tray, and the user's settings for it."""

from PySide6.QtWidgets import QSystemTrayIcon

from palazzo.base.settings import Section


class TrayPreferences(Section, frozen=True):
    section = "tray"
    close_to_tray: bool = True
    explained: bool = False  # The user has been told where a closed window goes.
    shortcut: str = ""  # For quick search, over any program.


def has_tray() -> bool:
    return QSystemTrayIcon.isSystemTrayAvailable()
