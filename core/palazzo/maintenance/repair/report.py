"""What the doctor found and did."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from palazzo.base.messages import Message, pack

Part = Literal["folder", "database", "references", "files", "keywords", "vectors", "vector_store", "closets", "erasure"]
State = Literal["sound", "faulty", "repaired", "skipped"]


@dataclass(frozen=True, slots=True)
class Check:
    name: Part
    state: State
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Salvaged:
    kept: str  # Where the damaged file now is.
    rooms: int
    drawers: int
    drawers_lost: int  # Those that the damaged file still names. There may be more if `torn` has "drawers".
    torn: list[str]  # Tables that could not be read whole, other than those that are rebuilt.


@dataclass(frozen=True)
class Report:
    healthy: bool
    checks: list[Check] = field(default_factory=list)
    salvaged: Salvaged | None = None
    backup: str | None = None  # The newest, if the database is or was damaged.
    beyond_repair: bool = False

    @property
    def has_lost(self) -> bool:
        return bool(self.salvaged and self.salvaged.torn)

    @property
    def can_be_repaired(self) -> bool:
        faulty = {check.name for check in self.checks if check.state == "faulty"}
        return bool(faulty) and "folder" not in faulty and not self.beyond_repair

    def as_json(self) -> dict[str, object]:
        """The report in English, and each check's detail with its code, for `run_doctor_process`."""
        return vars(self) | {"packed_details": pack([check.detail for check in self.checks])}


def summary_lines(report: Report) -> Iterator[str]:
    for check in report.checks:
        yield f"{check.name.replace('_', ' ').capitalize()}: {check.state}. {check.detail}".strip()
    if salvaged := report.salvaged:
        drawers, rooms = (
            Message("count.messages", count=salvaged.drawers),
            Message("count.conversations", count=salvaged.rooms),
        )
        yield f"Saved {drawers} in {rooms}."
        if salvaged.drawers_lost:
            lost = Message("count.messages", count=salvaged.drawers_lost)
            yield f"{lost} could not be read. Import your exports again."
        if salvaged.torn:
            yield f"Not read whole: {', '.join(salvaged.torn)}."
        yield f"The damaged file is kept as {salvaged.kept}."
    if report.beyond_repair:
        yield "No message could be read from it, and it was left as it is."
        yield "`palazzo doctor --start-empty` sets it aside and starts an empty palace."
    elif report.can_be_repaired:
        yield "Run `palazzo doctor --repair`."
    if report.backup and (report.has_lost or not report.healthy):
        yield f"The newest backup is {report.backup}. `palazzo restore FILE` brings it back."
    if report.healthy:
        yield "The palace is healthy."
