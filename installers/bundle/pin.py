"""Bring constraints.txt in line with pyproject.toml, for all three systems. It needs uv; `--upgrade` goes to it."""

import re
import sys

from installers.bundle.editions import EXTRAS, PINS
from installers.from_source import CPU_TORCH
from installers.project import BUILD, run

HEADING = "# The versions that installers carry. Written by `python -m installers.bundle.pin`.\n"
# Later ones need Windows' icuuc.dll, which Wine lacks, and their macOS modules declare a newer system than ours.
LIMITS = ("pyside6-essentials<6.10",)
CUDA_ONLY = re.compile("cuda-|nvidia-|triton==")

if __name__ == "__main__":
    BUILD.mkdir(parents=True, exist_ok=True)
    (limits := BUILD / "limits.txt").write_text("\n".join((CPU_TORCH.removesuffix("+cpu"), *LIMITS)))
    extras = [f"--extra={extra}" for extra in EXTRAS]
    plain = ("--universal", "--python-version=3.11", "--no-annotate", "--no-header", "--quiet")
    run("uv", "pip", "compile", "pyproject.toml", *extras, *plain, "-c", limits, "-o", PINS, *sys.argv[1:])
    lines = PINS.read_text().splitlines(keepends=True)
    PINS.write_text(HEADING + "".join(line for line in lines if not CUDA_ONLY.match(line)))
