"""Errors that a user can act on. Each says what happened and what to do."""

from typing import Any

from palazzo.base.messages import Message, joined


class PalaceError(Exception):
    """The root of every error that Palazzo raises on purpose.

    Without a `remedy`, it takes the one in the cause's entry, or else the usual one of its class.
    """

    usual_remedy: str | None = None  # A message's code.

    def __init__(self, cause: str, remedy: str | None = None) -> None:
        if remedy is None and isinstance(cause, Message):
            remedy = cause.remedy()
        if remedy is None:
            remedy = Message(self.usual_remedy) if self.usual_remedy else ""
        self.cause, self.remedy = cause, remedy
        self.message = joined(cause, remedy)
        super().__init__(str(self.message))

    @property
    def code(self) -> str | None:
        """What happened, for a program to branch on."""
        return getattr(self.cause, "code", None)

    @property
    def params(self) -> dict[str, Any]:
        return getattr(self.cause, "params", {})


class InvalidRequest(PalaceError, ValueError):
    """The call itself is wrong."""


class NotFound(PalaceError):
    """No such thing exists, or the audience may not know that it does."""


class StorageError(PalaceError):
    """The palace's files cannot be read or written."""


class DamagedPalace(StorageError):
    usual_remedy = "remedy.repair"


class DiskFull(StorageError):
    usual_remedy = "remedy.free_space"


class ReadOnlyPalace(StorageError):
    usual_remedy = "remedy.allow_writing"


class LockedPalace(StorageError):
    """The palace is encrypted, and nobody has unlocked it."""


class WrongPassword(PalaceError):
    pass


class NewerPalace(StorageError):
    usual_remedy = "remedy.update"


class UnreadableInput(PalaceError):
    """A file, or a record in it, cannot be imported."""

    usual_remedy = "remedy.export_again"


class OverLimit(UnreadableInput):
    usual_remedy = "remedy.split_export"


class ModelUnavailable(PalaceError):
    usual_remedy = "remedy.check_connection"


class ServiceUnavailable(PalaceError):
    usual_remedy = "remedy.restart"
