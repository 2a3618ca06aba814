"""Encrypted palaces for tests."""

import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager

from palazzo.daemon.key_agent import KeyAgent
from palazzo.ipc import key_agent
from palazzo.maintenance.encryption import switching
from palazzo.store import layout
from tests.waiting import wait_for

PASSWORD = "tall ladders on Sunday"
CODE = "0123-4567-89AB-CDEF-GHJK-MNPQ-RSTV-WXYZ"


def make_encrypted(folder):
    """Make an empty, locked palace. Returns its folder and its key."""
    switching.encrypt(folder, PASSWORD, CODE)
    key = key_agent.held_key(folder)
    key_agent.stop(folder)
    return folder, key


@contextmanager
def unlocked_copy(original, folder):
    """Copy what `make_encrypted` made. Its agent runs in a thread, which starts far sooner than a process."""
    source, key = original
    folder.mkdir(0o700)
    for name in (layout.DATABASE_NAME, layout.ENCRYPTED_NAME, *layout.KEY_FILES):
        shutil.copy(source / name, folder)
    agent = KeyAgent(folder, key)
    thread = threading.Thread(target=agent.run, daemon=True)
    thread.start()
    wait_for(lambda: key_agent.held_key(folder))
    try:
        yield
    finally:
        agent.stop()
        thread.join()


def readable_in(folder, *needles):
    """The files that show any of these words or bytes to someone without the key."""
    program = (
        "import pathlib, sys; wanted = list(map(bytes.fromhex, sys.stdin.read().split()))\n"
        "for path in pathlib.Path(sys.argv[1]).rglob('*'):\n"
        "    if path.is_file() and path.suffix != '.lock' and (content := path.read_bytes()):\n"
        "        if any(one in content or one in content.lower() for one in wanted): print(ascii(path.name))"
    )
    given = " ".join((needle.lower().encode() if isinstance(needle, str) else needle).hex() for needle in needles)
    # In another process, since closing a file in this one would drop its locks.
    return subprocess.check_output([sys.executable, "-S", "-c", program, folder], input=given, text=True).split("\n")[
        :-1
    ]
