"""Bring constraints.txt in line with pyproject.toml, for all three systems. It needs uv; `--upgrade` goes to it."""

import re
import sys

from installers.bundle.building import EXTRAS, PINS
from installers.from_source import CPU_TORCH
from installers.project import BUILD, run

HEADING = "# The versions that installers carry. Written by `python -m installers.bundle.pin`.\n"
CUDA_ONLY = re.compile("cuda-|nvidia-|triton==")

if __name__ == "__main__":
    BUILD.mkdir(parents=True, exist_ok=True)
    (torch := BUILD / "torch.txt").write_text(CPU_TORCH.removesuffix("+cpu"))
    extras = [f"--extra={extra}" for extra in EXTRAS]
    plain = ("--universal", "--python-version=3.11", "--no-annotate", "--no-header", "--quiet")
    run("uv", "pip", "compile", "pyproject.toml", *extras, *plain, "-c", torch, "-o", PINS, *sys.argv[1:])
    lines = PINS.read_text().splitlines(keepends=True)
    PINS.write_text(HEADING + "".join(line for line in lines if not CUDA_ONLY.match(line)))
