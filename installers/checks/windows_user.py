"""Run the Windows installer, do a day's work, then upgrade and uninstall. It uses this user's real profile."""

import os
import subprocess
import sys
from pathlib import Path

from installers.bundle.building import size_of
from installers.checks.installed import Installed, confirm, wait_until
from installers.checks.main_job import check_upgraded, do_main_job
from installers.project import CONSOLE_PROGRAM, MOST_DOWNLOAD_BYTES, MOST_INSTALLED_BYTES, WINDOW_PROGRAM

UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Palazzo"


def _succeeds(command: str) -> bool:
    return not subprocess.run(command, capture_output=True, timeout=1200, check=False).returncode


def check(setup: Path) -> None:
    home, folder = Path.home(), Path(os.environ["LOCALAPPDATA"], "Programs", "Palazzo")
    if folder.exists() or (home / ".palazzo").exists():
        sys.exit("This user already has Palazzo or a palace. Run it as a new user.")
    shortcut = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Palazzo.lnk")
    palazzo = Installed(folder / f"{CONSOLE_PROGRAM}.exe", home)

    confirm("it asks for no administrator", b'level="asInvoker"' in setup.read_bytes())
    # Its /D takes the rest of the line, without quotes.
    confirm("a folder with other files is refused", not _succeeds(f'"{setup}" /S /D={home}'))
    confirm("a path too long for Windows is refused", not _succeeds(f'"{setup}" /S /D={home / ("long" * 55)}'))
    confirm(f"it installs for {home.name!a}", _succeeds(f'"{setup}" /S') and palazzo.program.exists())
    confirm(
        "it is in the Start menu and the list of apps", shortcut.exists() and _succeeds(f"reg query {UNINSTALL_KEY}")
    )
    download, installed = setup.stat().st_size, size_of(folder)
    is_small = download <= MOST_DOWNLOAD_BYTES and installed <= MOST_INSTALLED_BYTES
    confirm(f"it is {download / 1e6:.0f} MB, and {installed / 1e6:.0f} MB installed", is_small or "full" in setup.name)

    do_main_job(palazzo, folder / f"{WINDOW_PROGRAM}.exe")

    (outdated := folder / "_internal/outdated.dll").touch()
    window = palazzo.start(program=folder / f"{WINDOW_PROGRAM}.exe")
    server = palazzo.start("mcp", stdin=subprocess.PIPE)
    wait_until((home / ".palazzo/palace/window.json").exists)
    confirm("an upgrade replaces the files", _succeeds(f'"{setup}" /S') and not outdated.exists())
    confirm("it closed the window and an assistant's server first", None not in (window.poll(), server.poll()))
    check_upgraded(palazzo)

    (folder / "notes.txt").touch()
    _succeeds(f'"{folder / "Uninstall Palazzo.exe"}" /S')
    confirm("uninstalling leaves no entries", wait_until(lambda: not _succeeds(f"reg query {UNINSTALL_KEY}")))
    confirm(
        "and only the user's files", [path.name for path in folder.iterdir()] == ["notes.txt"] and not shortcut.exists()
    )
    confirm("and no assistant names the program", "palazzo" not in (home / ".codex/config.toml").read_text("utf-8"))
    confirm("and the palace stays", (home / ".palazzo/palace/palace.sqlite3").stat().st_size)


if __name__ == "__main__":
    check(Path(sys.argv[1]).absolute())
