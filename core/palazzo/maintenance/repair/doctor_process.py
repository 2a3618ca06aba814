"""Running the doctor in a process of its own, for a front end that has the palace open."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path

import msgspec

from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message, unpack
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
        answer = unpack(json.loads(result.stdout))
    except ValueError as error:
        raise PalaceError(Message("repair.stopped")) from error
    if "error" in answer:
        raise PalaceError(answer.get("packed_error", answer["error"]), "")
    report = msgspec.convert(answer, Report)
    details = zip(report.checks, answer["packed_details"], strict=True)
    return replace(report, checks=[replace(check, detail=detail) for check, detail in details])
