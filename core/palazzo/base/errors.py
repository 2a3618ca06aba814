"""Errors that a user can act on. Each says what happened and what to do, in plain words."""


class PalaceError(Exception):
    """The root of every error that Palazzo raises on purpose."""

    remedy = ""

    def __init__(self, cause: str, remedy: str | None = None) -> None:
        self.cause = cause
        if remedy is not None:
            self.remedy = remedy
        super().__init__(f"{cause} {self.remedy}".strip())


class InvalidRequest(PalaceError, ValueError):
    """The call itself is wrong."""


class NotFound(PalaceError):
    """No such thing exists, or the audience may not know that it does."""


class StorageError(PalaceError):
    """The palace's files cannot be read or written."""


class DamagedPalace(StorageError):
    remedy = (
        "Nothing more is saved until it is repaired. "
        "Open Palazzo and choose Repair under Settings, Health, or run `palazzo doctor --repair`."
    )


class DiskFull(StorageError):
    remedy = "What was saved before is safe. Free some space, then try again."


class ReadOnlyPalace(StorageError):
    remedy = "What it holds is safe. Allow writing in that folder, or copy the palace to one of your own."


class NewerPalace(StorageError):
    remedy = "It was left untouched. Update Palazzo to open it."


class UnreadableInput(PalaceError):
    """A file, or a record in it, cannot be imported."""

    remedy = "Download or export it again, then retry."


class OverLimit(UnreadableInput):
    remedy = "If this is a real export, split it into smaller files and import those."


class ModelUnavailable(PalaceError):
    remedy = "Search by keyword still works. Check your internet connection, then try again."


class ServiceUnavailable(PalaceError):
    remedy = "Search by keyword still works. Try again, or restart Palazzo."
