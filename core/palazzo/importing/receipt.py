"""The receipt: what one import added, left out and failed to read."""

from dataclasses import dataclass, field

from palazzo.base.messages import Message


@dataclass(frozen=True, slots=True)
class Failure:
    source: str
    reason: str


class StorageFailure(Failure):
    """The palace could not be written. The input is not at fault, so the import is worth repeating."""


@dataclass(frozen=True, slots=True)
class Question:
    """Whether a chat is one that the palace knows. It is answered by importing `path` again with `unsure` set."""

    path: str
    text: str


@dataclass(slots=True)
class Receipt:
    """Counts are rooms, except `messages`, which counts the new ones."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    empty: int = 0
    erased: int = 0
    messages: int = 0
    failed: list[Failure] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    cancelled: bool = False
    documents: int = 0  # How many of the rooms counted above are documents rather than chats.
    erased_messages: int = 0  # Left out of rooms that were not themselves erased.
    questions: list[Question] = field(default_factory=list)
    files: int = 0  # Pictures and files that messages gained.


def unexpected(error: Exception) -> str:
    """The reason for a fault of Palazzo's own. The error's text is left out, because it may quote the file."""
    return Message("importing.unexpected", error=type(error).__name__)


def summary_lines(receipt: Receipt) -> list[str]:
    """What became of the conversations, in plain words. Failures and notices are shown apart."""
    outcomes = {name: getattr(receipt, name) for name in ("added", "updated", "unchanged", "empty", "erased")}
    rooms = sum(outcomes.values())
    unit = "conversations" if not receipt.documents else "documents" if receipt.documents == rooms else "items"
    lines: list[str] = [
        Message(f"importing.{outcome}", things=Message(f"count.{unit}", count=count))
        for outcome, count in outcomes.items()
        if count
    ]
    if receipt.messages and unit != "documents":
        lines.append(Message("importing.kept", things=Message("count.new_messages", count=receipt.messages)))
    if receipt.files:
        lines.append(Message("files.kept", count=receipt.files))
    if erased := receipt.erased_messages:
        lines.append(Message("importing.left_out", things=Message("count.erased_messages", count=erased)))
    if receipt.cancelled:
        lines.append(Message("importing.stopped"))
    return lines or [Message("importing.nothing")]
