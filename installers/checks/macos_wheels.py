"""Check, on any system, that every binary in the pinned macOS wheels runs on the declared macOS and processor."""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from macholib.mach_o import CPU_TYPE_NAMES, LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO

from installers.bundle.editions import PINS, Edition
from installers.macos.package import OLDEST_SYSTEM, is_mach_o
from installers.project import run

PROCESSOR = "ARM64"


def faults_of(binary: Path) -> Iterator[str]:
    headers = MachO(str(binary), allow_unknown_load_commands=True).headers
    if not (ours := [one for one in headers if CPU_TYPE_NAMES.get(one.header.cputype) == PROCESSOR]):
        yield f"has no code for {PROCESSOR}"
    for kind, command, _ in (entry for header in ours for entry in header.commands):
        if kind.cmd in (LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX):
            packed = command.minos if kind.cmd == LC_BUILD_VERSION else command.version
            if (needed := (packed >> 16, packed >> 8 & 0xFF)) > tuple(map(int, OLDEST_SYSTEM.split("."))):
                yield "needs macOS {}.{}".format(*needed)


def install(folder: Path) -> None:
    """Install the full edition's wheels, which include the standard edition's."""
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_SYSTEM
    system = ("--python-platform=aarch64-apple-darwin", "--python-version=3.11", "--only-binary=:all:")
    pinned = ("--constraint", str(PINS), *Edition(is_full=True).requirements())
    run(sys.executable, "-m", "uv", "pip", "install", "--quiet", *system, "--target", folder, *pinned)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        install(Path(scratch))
        # An archive of object files is only for compilers, and no bundle carries it.
        binaries = [path for path in Path(scratch).rglob("*") if path.suffix != ".a" and is_mach_o(path)]
        faults = [f"{path.relative_to(scratch)} {fault}" for path in binaries for fault in faults_of(path)]
    print(*faults, f"{len(binaries)} binaries, {len(faults)} faults for macOS {OLDEST_SYSTEM} on {PROCESSOR}", sep="\n")
    sys.exit(bool(faults or not binaries))
