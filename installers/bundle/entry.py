"""Where both programs of the bundle begin."""

import os
import sys

from palazzo.__main__ import main


def restore_environment() -> None:
    """Undo PyInstaller's library path, or a browser that Palazzo opens would load the bundle's libraries and crash."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # The service outlives the program that starts it.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original


def supply_streams() -> None:
    """Open the null device for missing standard streams. Windows gives a windowed program none, and libraries print."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115 - open for good


if __name__ == "__main__":
    if any(word.startswith(("--multiprocessing-", "from multiprocessing.")) for word in sys.argv):
        import multiprocessing

        multiprocessing.freeze_support()
    restore_environment()
    supply_streams()
    main()
