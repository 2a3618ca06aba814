"""Build an installer into dist/. Each builds only on its own system."""

import argparse
import sys

from installers.bundle import building
from installers.linux import package as linux
from installers.macos import package as macos
from installers.windows import package as windows

TARGETS = {
    "deb": ("linux", linux.deb),
    "archive": ("linux", linux.archive),
    "windows": ("win32", windows.setup_program),
    "macos": ("darwin", macos.disk_image),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m installers", description=__doc__)
    parser.add_argument("targets", nargs="+", choices=TARGETS)
    parser.add_argument("--keep-bundle", action="store_true", help="package the bundle of the last build")
    options = parser.parse_args()
    if foreign := [name for name in options.targets if TARGETS[name][0] != sys.platform]:
        parser.error(f"{', '.join(foreign)} cannot be built on this system.")
    bundle = building.BUNDLE if options.keep_bundle else building.build()
    print(f"The bundle takes {building.size_of(bundle) / 1e6:,.0f} MB.")
    for name in options.targets:
        made = TARGETS[name][1](bundle)
        print(f"{made}: {made.stat().st_size / 1e6:,.0f} MB")
