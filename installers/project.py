"""What every installer knows about the project."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build" / "installers"
ASSETS = BUILD / "assets"
DIST = ROOT / "dist"

# Of a standard installer, and of what it installs.
MOST_DOWNLOAD_BYTES, MOST_INSTALLED_BYTES = 185 * 10**6, 600 * 10**6

APP_ID = "app.palazzo.Palazzo"
CONSOLE_PROGRAM = "palazzo"
# Not "Palazzo": the file systems of Windows and macOS would take that for the console program.
WINDOW_PROGRAM = "palazzo-app"
VERSION = re.findall('__version__ = "(.+)"', (ROOT / "core/palazzo/__init__.py").read_text(encoding="utf-8"))[0]


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command, and end the build if it fails. Its arguments can hold secrets, so only its name is shown."""
    try:
        status = subprocess.run(command, cwd=cwd, check=False).returncode
    except FileNotFoundError:
        sys.exit(f"{command[0]} is needed, and was not found.")
    if status:
        sys.exit(f"{Path(command[0]).name} failed; the lines above say why.")


def fresh_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def dist_file(name: str) -> Path:
    DIST.mkdir(exist_ok=True)
    (DIST / name).unlink(missing_ok=True)
    return DIST / name
