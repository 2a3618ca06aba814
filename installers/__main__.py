"""Build an installer into dist/. Each builds only on its own system."""

import argparse
import sys

from installers.bundle import building
from installers.bundle.editions import Edition
from installers.linux import package as linux
from installers.macos import package as macos
from installers.project import MOST_DOWNLOAD_BYTES, MOST_INSTALLED_BYTES
from installers.windows import package as windows

TARGETS = {
    "deb": ("linux", linux.deb),
    "archive": ("linux", linux.archive),
    "windows": ("win32", windows.setup_program),
    "macos": ("darwin", macos.disk_image),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m installers", description=__doc__)
    parser.add_argument("targets", nargs="+", choices=[*TARGETS, "bundle"])
    parser.add_argument("--keep-bundle", action="store_true", help="package the bundle of the last build")
    parser.add_argument("--full", action="store_true", help="add PyTorch, for models without ONNX and for GPUs")
    options = parser.parse_args()
    targets = [name for name in options.targets if name in TARGETS]
    if foreign := [name for name in targets if TARGETS[name][0] != sys.platform]:
        parser.error(f"{', '.join(foreign)} cannot be built on this system.")
    edition = Edition(options.full)
    if not options.keep_bundle:
        building.build(edition)
    size = building.size_of(edition.bundle)
    print(f"The bundle takes {size / 1e6:,.0f} MB.")
    for name in targets:
        made = TARGETS[name][1](edition)
        print(f"{made}: {made.stat().st_size / 1e6:,.0f} MB")
        if (
            name == "deb"
            and not edition.is_full
            and (made.stat().st_size > MOST_DOWNLOAD_BYTES or size > MOST_INSTALLED_BYTES)
        ):
            sys.exit("That is over the limits in installers/project.py.")
