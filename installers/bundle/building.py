"""Freezing Palazzo, in an environment of its own that holds only the pinned dependencies."""

import subprocess
import sys
from pathlib import Path

from installers.from_source import Environment
from installers.project import ASSETS, BUILD, fresh_folder, run

HERE = Path(__file__).parent
PINS = HERE / "constraints.txt"
EXTRAS = ("bundle", "pgvector", "qdrant")
ENVIRONMENT = Environment(BUILD / "environment")
BUNDLE = BUILD / "frozen" / ("Palazzo.app" if sys.platform == "darwin" else "palazzo")


def build() -> Path:
    python = ENVIRONMENT.python
    ENVIRONMENT.install("--constraint", str(PINS), f".[{','.join(EXTRAS)}]", depends_on=PINS.read_bytes())
    run(python, "-m", "pip", "install", "--quiet", "--no-deps", "--force-reinstall", ".")
    if subprocess.run([python, "-c", "import torch; exit(bool(torch.version.cuda))"], check=False).returncode:
        sys.exit("The build environment lacks the CPU build of torch. A CUDA build would add gigabytes.")
    run(python, "-m", "installers.bundle.assets", ASSETS)
    folders = ("--distpath", fresh_folder(BUNDLE.parent), "--workpath", BUILD / "work")
    run(python, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders, HERE / "palazzo.spec")
    return BUNDLE


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
