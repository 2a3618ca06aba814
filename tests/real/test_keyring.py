"""A real gnome-keyring, on a D-Bus session and in a home of the test's own."""

import shutil
import subprocess
import sys

from palazzo.store.database_file import key_of
from tests.encrypted import PASSWORD, readable_in
from tests.real.login import login_with_keyring

KEY = "sk-invented-0123456789"
STEP = f"""
import sys
from tests.palaces import InternalPalace
from palazzo.llm.choice import LlmChoice

keys, choice = InternalPalace.open(sys.argv[1]).reranking.keys, LlmChoice("anthropic")
print(repr(keys.save(choice, "{KEY}") if sys.argv[2] == "save" else getattr(keys, sys.argv[2])(choice)))
"""


def test_a_key_outlives_its_process_and_is_in_no_file_in_the_clear(tmp_path, home, monkeypatch):
    with login_with_keyring(monkeypatch):
        printed = [
            subprocess.check_output([sys.executable, "-c", STEP, tmp_path / "palace", step], text=True).strip()
            for step in ("save", "find", "forget", "find")
        ]
    assert printed == ["True", repr(KEY), "None", "''"]
    assert list(home.rglob("*.keyring"))
    assert readable_in(tmp_path, KEY) == readable_in(home, KEY) == []


def test_the_keyring_unlocks_a_palace_and_losing_it_only_means_typing_the_password(palace, cli, home, monkeypatch):
    def succeeds(*arguments):
        return cli(*arguments, input=PASSWORD).returncode == 0

    with login_with_keyring(monkeypatch):
        assert succeeds("encrypt", "--password-stdin") and succeeds("lock")
        assert not succeeds("unlock", "--keyring")
        assert succeeds("unlock", "--password-stdin", "--remember")
        key = key_of(palace.folder)
        assert succeeds("lock")
    assert readable_in(home, key, key.hex()) == []
    with login_with_keyring(monkeypatch):
        assert not succeeds("status")
        assert succeeds("unlock", "--keyring") and succeeds("status") and succeeds("lock")

    shutil.rmtree(home / ".local/share/keyrings")
    with login_with_keyring(monkeypatch):
        assert "Type your password" in cli("unlock", "--keyring").stderr
        assert succeeds("unlock", "--password-stdin") and succeeds("lock")
        assert succeeds("unlock", "--keyring", "--forget") and succeeds("lock")
        assert not succeeds("unlock", "--keyring")
