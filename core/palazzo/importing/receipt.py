"""The account of one import."""

from dataclasses import dataclass, field

from palazzo.base.text import counted


@dataclass(frozen=True, slots=True)
class Failure:
    source: str
    reason: str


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


def unexpected(error: Exception) -> str:
    """The reason for a fault of Palazzo's own. The error's text is left out, because it may quote the file."""
    return (
        f"Palazzo met an unexpected {type(error).__name__} here, and kept what came before. "
        "Please report this, and try again after the next update."
    )


def summary_lines(receipt: Receipt) -> list[str]:
    """What became of the conversations, in plain words. Failures and notices are shown apart."""
    outcomes = (
        (receipt.added, "added"),
        (receipt.updated, "brought up to date"),
        (receipt.unchanged, "already here"),
        (receipt.empty, "with no text to keep"),
        (receipt.erased, "left out, because you erased them earlier"),
    )
    rooms = sum(number for number, _ in outcomes)
    thing = "conversation" if not receipt.documents else "document" if receipt.documents == rooms else "room"
    lines = [f"{counted(number, thing)} {outcome}" for number, outcome in outcomes if number]
    if receipt.messages and thing != "document":
        lines.append(f"{counted(receipt.messages, 'new message')} kept word for word")
    if receipt.erased_messages:
        lines.append(f"{counted(receipt.erased_messages, 'erased message')} left out")
    if receipt.cancelled:
        lines.append("Stopped early. Import the same file again to add the rest")
    return lines or ["Nothing was imported"]
