from palazzo.settings import Section


class TrayPreferences(Section, frozen=True):
    """A user setting."""

    section = "tray"
    close_to_tray: bool = True
    explained: bool = False  # The user has been told where a closed window goes.
