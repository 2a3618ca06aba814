"""Running the doctor in a process of its own, for a front end that has the palace open."""

import json
import subprocess
from pathlib import Path

import msgspec

from palazzo.base.errors import PalaceError
from palazzo.base.processes import console_command
from palazzo.maintenance.repair.report import Report


def run_doctor_process(folder: Path, *flags: str) -> Report:
    result = subprocess.run(
        [*console_command(), "--palace", str(folder), "doctor", "--json", *flags],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        check=False,
    )
    try:
        answer = json.loads(result.stdout)
    except ValueError as error:
        raise PalaceError("The check stopped before its end.", "What was saved is safe. Try again.") from error
    if "error" in answer:
        raise PalaceError(answer["error"])
    return msgspec.convert(answer, Report)
