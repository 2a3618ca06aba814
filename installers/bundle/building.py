"""Freezing Palazzo, in an environment of its own that holds only the edition's pinned dependencies."""

import subprocess
import sys
from pathlib import Path

from installers.bundle.contents import STRIPPED_ON_LINUX
from installers.bundle.editions import PINS, Edition
from installers.from_source import Environment
from installers.project import ASSETS, fresh_folder, run

SPEC = Path(__file__).with_name("palazzo.spec")


def environment_of(edition: Edition) -> Environment:
    return Environment(edition.folder / "environment", has_torch=edition.is_full)


def build(edition: Edition) -> None:
    environment = environment_of(edition)
    environment.install("--constraint", str(PINS), *edition.requirements(), depends_on=PINS.read_bytes())
    python = environment.python
    run(python, "-m", "pip", "install", "--quiet", "--no-deps", "--force-reinstall", ".")
    has_cuda = [str(python), "-c", "import torch; exit(bool(torch.version.cuda))"]
    if edition.is_full and subprocess.run(has_cuda, check=False).returncode:
        sys.exit("The build environment lacks the CPU build of torch. A CUDA build would add gigabytes.")
    run(python, "-m", "installers.bundle.assets", ASSETS)
    folders = ("--distpath", fresh_folder(edition.bundle.parent), "--workpath", edition.folder / "work")
    run(python, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders, SPEC)
    if edition.system == "linux":
        run(
            "strip", "--strip-debug", *(path for name in STRIPPED_ON_LINUX for path in edition.bundle.glob(f"*/{name}"))
        )


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
