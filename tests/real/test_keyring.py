"""A real gnome-keyring, on a D-Bus session and in a home of the test's own."""

import os
import subprocess
import sys
import tempfile

KEY = "sk-invented-0123456789"
SESSION = """
printf password | gnome-keyring-daemon --unlock --components=secrets >/dev/null
for step in save find forget find; do "$0" -c "$1" "$2" $step; done
"""
STEP = f"""
import sys
from tests.palaces import InternalPalace
from palazzo.llm.choice import LlmChoice

keys, choice = InternalPalace.open(sys.argv[1]).reranking.keys, LlmChoice("anthropic")
print(repr(keys.save(choice, "{KEY}") if sys.argv[2] == "save" else getattr(keys, sys.argv[2])(choice)))
"""


def test_a_key_outlives_its_process_and_is_in_no_file_in_the_clear(tmp_path, home):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON_KEY", "GNOME_"))}
    # A socket's path must be short.
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as runtime:
        printed = subprocess.check_output(
            ["dbus-run-session", "--", "sh", "-ec", SESSION, sys.executable, STEP, tmp_path / "palace"],
            env=environment | {"XDG_RUNTIME_DIR": runtime},
            text=True,
            timeout=120,
        )
    assert printed.split() == ["True", repr(KEY), "None", "''"]
    files = [path for folder in (tmp_path, home) for path in folder.rglob("*") if path.is_file()]
    assert any(path.suffix == ".keyring" for path in files)
    assert not any(KEY.encode() in path.read_bytes() for path in files)
