"""Compile the Windows installer around a stand-in payload, then install, upgrade and uninstall it under wine."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from installers.checks.main_job import confirm
from installers.project import CONSOLE_PROGRAM, WINDOW_PROGRAM, run
from installers.windows.package import compile_script

# A 64-bit installer runs in a wine that has no 32-bit half.
TARGET = "-XTarget amd64-unicode"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Palazzo"
FOLDER = "我的 Programs/Palazzo"


def setup_with(library: str, work: Path) -> Path:
    payload = work / library
    (payload / "_internal").mkdir(parents=True)
    (payload / "_internal" / library).write_text(library)
    console = payload / f"{CONSOLE_PROGRAM}.exe"
    run("makensis", "-V2", TARGET, f"-DOUTPUT={console}", Path(__file__).with_name("stand_in.nsi"))
    shutil.copy(console, payload / f"{WINDOW_PROGRAM}.exe")
    compile_script(payload, work / f"{library}.exe", TARGET)
    return work / f"{library}.exe"


def wine(*arguments: str | Path) -> int:
    status = subprocess.run(["wine", *arguments], capture_output=True, timeout=300, check=False).returncode
    run("wineserver", "--wait")  # An uninstaller goes on in a copy of itself.
    return status


def check(work: Path) -> None:
    old, new, drive = setup_with("old.dll", work), setup_with("new.dll", work), work / "wine/drive_c"
    wine("wineboot", "--init")
    [profile] = (path for path in (drive / "users").iterdir() if path.name != "Public")
    (palace := profile / ".palazzo/palace").mkdir(parents=True)

    def shortcuts() -> list[Path]:
        return list((profile / "AppData/Roaming/Microsoft/Windows/Start Menu").rglob("Palazzo.lnk"))

    def install_into(folder: str) -> int:
        # Its /D takes the rest of the line, without the quotes that an argument with a space would get.
        return wine(old, "/S", *("/D=C:\\" + folder.replace("/", "\\")).split())

    confirm("it asks for no administrator", b'level="asInvoker"' in old.read_bytes())
    confirm("a folder with other files is refused", install_into("users") and not (drive / "users/_internal").exists())
    confirm("a path too long for Windows is refused", install_into("long" * 60) and not shortcuts())
    confirm("it installs for the user", not wine(old, "/S") and (profile / "AppData/Local/Programs/Palazzo").exists())
    wine(profile / "AppData/Local/Programs/Palazzo/Uninstall Palazzo.exe", "/S")

    home = drive / FOLDER
    confirm("it installs under a Chinese name", not install_into(FOLDER) and (home / "_internal/old.dll").exists())
    confirm("it is in the Start menu and the list of apps", shortcuts() and not wine("reg", "query", UNINSTALL_KEY))
    (drive / "calls.txt").unlink()
    wine(new, "/S")
    confirm("an upgrade stops Palazzo first", (drive / "calls.txt").read_text() == "quit\n")
    confirm("and replaces its files in place", [path.name for path in (home / "_internal").iterdir()] == ["new.dll"])

    (home / "notes.txt").touch()
    wine(home / "Uninstall Palazzo.exe", "/S")
    confirm("uninstalling disconnects", (drive / "calls.txt").read_text().endswith("quit --disconnect\n"))
    confirm("and leaves only the user's files", [path.name for path in home.iterdir()] == ["notes.txt"])
    confirm("and no entries", not shortcuts() and wine("reg", "query", UNINSTALL_KEY))
    confirm("and keeps the palace", palace.exists())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(
            HOME=scratch,
            WINEPREFIX=f"{scratch}/wine",
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
            LC_ALL="C.UTF-8",
            STAND_IN_LOG=r"C:\calls.txt",
        )
        check(Path(scratch))
