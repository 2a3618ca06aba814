"""Checking, repairing and moving a palace by its folder, since it may be too damaged to open."""

from pathlib import Path

from palazzo.maintenance.moving import Moved, destination, move
from palazzo.maintenance.repair.doctor_process import run_doctor_process
from palazzo.maintenance.repair.emergency_copy import save_emergency_copy
from palazzo.maintenance.repair.report import Check, Part, Report, Salvaged, summary_lines

__all__ = [
    "Check",
    "Moved",
    "Part",
    "Report",
    "Salvaged",
    "destination",
    "move",
    "run_doctor",
    "run_doctor_process",
    "save_emergency_copy",
    "summary_lines",
]


def run_doctor(folder: Path, *, repair: bool = False, start_empty: bool = False) -> Report:
    """Check or repair in this process. It loads the vector store, so the window uses `run_doctor_process`."""
    from palazzo.maintenance.repair import doctor

    return doctor.repair(folder, start_empty=start_empty) if repair or start_empty else doctor.examine(folder)
