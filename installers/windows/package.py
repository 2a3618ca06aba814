"""Compiling the installer. With PALAZZO_SIGN_CERTIFICATE naming a certificate in the user's store, it is signed."""

import os
import shutil
from pathlib import Path

from installers.project import ASSETS, CONSOLE_PROGRAM, VERSION, WINDOW_PROGRAM, dist_file, run

SCRIPT = Path(__file__).with_name("palazzo.nsi")
TIME_SERVER = "http://timestamp.digicert.com"


def setup_program(bundle: Path) -> Path:
    made = dist_file(f"Palazzo-{VERSION}-Setup.exe")
    _sign(bundle / f"{CONSOLE_PROGRAM}.exe", bundle / f"{WINDOW_PROGRAM}.exe")
    compile_script(bundle, made, f"-DICON={ASSETS / 'palazzo.ico'}")
    _sign(made)
    return made


def compile_script(payload: Path, output: Path, *options: str) -> None:
    makensis = shutil.which("makensis") or Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis")
    longest = max(len(str(path.relative_to(payload))) for path in payload.rglob("*"))
    values = {"PAYLOAD": payload, "OUTPUT": output, "VERSION": VERSION, "LONGEST_PATH": longest}
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, *options, SCRIPT)


def _sign(*programs: Path) -> None:
    if not (thumbprint := os.environ.get("PALAZZO_SIGN_CERTIFICATE")):
        return
    kits = sorted(Path(os.environ["PROGRAMFILES(X86)"], "Windows Kits/10/bin").glob("*/x64/signtool.exe"))
    options = ("/sha1", thumbprint, "/fd", "SHA256", "/tr", TIME_SERVER, "/td", "SHA256", "/d", "Palazzo")
    run(kits[-1] if kits else "signtool", "sign", *options, *programs)
