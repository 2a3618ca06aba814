"""Where both programs of the bundle begin."""

import os
import sys

from palazzo.__main__ import main


def leave_environment_as_found() -> None:
    """A browser or file manager that Palazzo opens would otherwise load the bundle's libraries and crash."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # The service outlives the program that starts it.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original


def supply_streams() -> None:
    """Windows gives a windowed program none, and libraries print."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115 - open for good


if __name__ == "__main__":
    if any(word.startswith(("--multiprocessing-", "from multiprocessing.")) for word in sys.argv):
        import multiprocessing

        multiprocessing.freeze_support()
    leave_environment_as_found()
    supply_streams()
    main()
