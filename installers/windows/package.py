"""Compiling the installer. It is signed if PALAZZO_SIGN_COMMAND is set: a command that signs the files after it."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from installers.bundle.editions import Edition
from installers.project import ASSETS, CONSOLE_PROGRAM, VERSION, WINDOW_PROGRAM, dist_file, run

SCRIPT = Path(__file__).with_name("palazzo.nsi")


def setup_program(edition: Edition) -> Path:
    made = dist_file(f"Palazzo{edition.suffix}-{VERSION}-Setup.exe")
    _sign(edition.bundle / f"{CONSOLE_PROGRAM}.exe", edition.bundle / f"{WINDOW_PROGRAM}.exe")
    makensis = shutil.which("makensis") or Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis")
    longest = max(len(str(path.relative_to(edition.bundle))) for path in edition.bundle.rglob("*"))
    values = {"PAYLOAD": edition.bundle, "OUTPUT": made, "VERSION": VERSION, "LONGEST_PATH": longest}
    definitions = [f"-D{name}={value}" for name, value in (values | {"ICON": ASSETS / "palazzo.ico"}).items()]
    # A Wine with no 32-bit half needs a 64-bit installer, which NSIS for Windows cannot make.
    target = [] if sys.platform == "win32" else ["-XTarget amd64-unicode"]
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, *target, SCRIPT)
    _sign(made)
    return made


def _sign(*programs: Path) -> None:
    if command := os.environ.get("PALAZZO_SIGN_COMMAND"):
        run(*shlex.split(command), *programs)


if __name__ == "__main__":
    print(setup_program(Edition(system="win32")))  # On Linux, for a bundle that was frozen under Wine.
