"""Locking and unlocking, in every process."""

import json
import os
import shutil
import time
from contextlib import closing, contextmanager, suppress

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from palazzo import Palace, PalaceError
from palazzo.api import encryption
from palazzo.api.encryption import LockSettings
from palazzo.api.launching import is_locked, service_pid
from palazzo.base.errors import LockedPalace, StorageError, WrongPassword
from palazzo.base.settings import UserSettings
from palazzo.maintenance.backup.restoring import restore
from palazzo.store import copying, import_lock, layout
from palazzo.store.connection import connect
from palazzo.store.keys import held_keys, key_file
from palazzo.store.keys.held_keys import HELD_KEYS
from tests.encrypted import CODE, PASSWORD, readable_in
from tests.exports import chatgpt_chat, write
from tests.maintenance.erase.scanning import SECRET
from tests.mcp.clients import connected
from tests.waiting import wait_for


def test_locking_drops_the_key_and_unlocking_brings_every_process_back(unlocked):
    unlocked.service.start()
    with connected(unlocked.folder) as assistant:
        assert assistant("search", query=SECRET)["results"]
        encryption.lock(unlocked.folder)
        assert assistant.error("search", query=SECRET).startswith("The user's palace is locked")
        assert assistant.tools()
        with pytest.raises(LockedPalace):
            unlocked.search(SECRET)
        with pytest.raises(PalaceError, match="locked"):
            Palace.open(unlocked.folder)
        wait_for(lambda: unlocked.folder not in HELD_KEYS._held and not unlocked.store._idle)
        assert service_pid(unlocked.folder) is None
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        wait_for(lambda: not any(layout.ENCRYPTED_NAME in file.path for file in open_files(processes)))

        encryption.unlock(unlocked.folder, PASSWORD)
        assert assistant("search", query=SECRET)["results"]
        assert unlocked.search(SECRET).results


def open_files(processes):
    for process in processes:
        with suppress(psutil.Error):
            yield from process.open_files()


def test_it_stays_unlocked_when_the_service_ends_and_locks_when_the_agent_is_killed(unlocked):
    psutil.Process(unlocked.service.start().pid).kill()
    assert unlocked.counts()
    unlocked.service.start()
    psutil.Process(held_keys.published_agent(unlocked.folder).pid).kill()
    wait_for(lambda: is_locked(unlocked.folder) and service_pid(unlocked.folder) is None)
    encryption.unlock(unlocked.folder, CODE)
    assert unlocked.counts()


def test_a_copy_of_an_unlocked_palace_is_locked_and_leaves_the_original_alone(unlocked, tmp_path):
    unlocked.store.release_memory()
    copy = shutil.copytree(unlocked.folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*.lock"))
    assert is_locked(copy)
    encryption.unlock(copy, PASSWORD)
    encryption.lock(copy)
    assert unlocked.search(SECRET).results


def test_it_locks_when_idle_but_not_during_an_import(unlocked):
    UserSettings().update(LockSettings, idle_minutes=5)
    with import_lock.importing(unlocked.folder):
        os.utime(unlocked.folder / held_keys.USE_MARK, (time.time() - 301,) * 2)
        time.sleep(2.5)
        assert (unlocked.folder / held_keys.AGENT_FILE).exists()
    wait_for(lambda: not (unlocked.folder / held_keys.AGENT_FILE).exists())


def test_a_command_counts_as_use_and_the_service_does_not(unlocked, cli):
    mark, long_ago = unlocked.folder / held_keys.USE_MARK, int(time.time()) - 100
    os.utime(mark, (long_ago, long_ago))
    unlocked.service.start()
    assert mark.stat().st_mtime == long_ago
    cli("status")
    assert mark.stat().st_mtime > long_ago


def test_hooks_and_watched_folders_catch_up(unlocked, cli, tmp_path, home):
    line = {"type": "user", "uuid": "u1", "sessionId": "s1", "message": {"role": "user", "content": "the marmoset job"}}
    transcript = write(tmp_path / "s1.jsonl", json.dumps(line) + "\n")
    (home / "Downloads").mkdir()
    unlocked.watching.switch("downloads", True)
    encryption.lock(unlocked.folder)
    export = write(home / "Downloads/conversations.json", [chatgpt_chat("late", "a quokka came by")])
    os.utime(export, (time.time() - 600,) * 2)
    assert cli("hook", "claude-code", input=json.dumps({"transcript_path": str(transcript)})).returncode == 0
    greeting = cli("hook", "claude-code", input=json.dumps({"hook_event_name": "SessionStart"})).stdout
    assert "locked" in json.loads(greeting)["hookSpecificOutput"]["additionalContext"]
    assert readable_in(unlocked.folder, "marmoset") == []
    encryption.unlock(unlocked.folder, PASSWORD)
    wait_for(lambda: all(unlocked.search(word, mode="keyword").results for word in ("marmoset", "quokka")))


@pytest.mark.parametrize("name", layout.KEY_FILES)
@pytest.mark.parametrize("harm", [lambda _: b"", lambda old: old.replace(b'"passes": 3', b'"passes": 2'), None])
def test_one_damaged_key_file_is_mended_from_the_other(unlocked, name, harm):
    encryption.lock(unlocked.folder)
    file = unlocked.folder / name
    file.write_bytes(harm(file.read_bytes())) if harm else file.unlink()
    encryption.unlock(unlocked.folder, PASSWORD)
    assert key_file.has_both_copies(unlocked.folder) and unlocked.counts()


def test_with_both_key_files_lost_a_backup_opens_the_palace_as_it_is_now(unlocked):
    backup = unlocked.backups.create()
    unlocked.rooms.trash(["r1"])
    counts = unlocked.counts()
    encryption.lock(unlocked.folder)
    for name in layout.KEY_FILES:
        (unlocked.folder / name).unlink()
    hidden = backup.path.rename(backup.path.with_suffix(".away"))
    with pytest.raises(StorageError, match="Both key files"):
        encryption.unlock(unlocked.folder, PASSWORD)
    hidden.rename(backup.path)
    encryption.unlock(unlocked.folder, PASSWORD)
    assert unlocked.counts() == counts and key_file.has_both_copies(unlocked.folder)


def test_a_damaged_backup_of_another_palace_does_not_take_the_place_of_lost_key_files(unlocked, tmp_path):
    unlocked.backups.create()
    with Palace.open(tmp_path / "other") as other:
        encryption.encrypt(other.folder, "another long one", encryption.new_code())
        whole = other.backups.create().path
    damaged, content = tmp_path / whole.name, bytearray(whole.read_bytes())
    content[len(content) // 2] ^= 1
    damaged.write_bytes(content)
    encryption.lock(unlocked.folder)
    for name in layout.KEY_FILES:
        (unlocked.folder / name).unlink()
    with pytest.raises(PalaceError, match="damaged"):
        restore(unlocked.folder, damaged, "another long one")
    encryption.unlock(unlocked.folder, PASSWORD)
    assert unlocked.counts()[1]

    encryption.lock(unlocked.folder)
    for name in layout.KEY_FILES:
        (unlocked.folder / name).unlink()
    assert restore(unlocked.folder, whole, "another long one").was_damaged


def test_a_placeholder_that_is_only_busy_is_not_set_aside(unlocked, monkeypatch):
    encryption.lock(unlocked.folder)
    with copying.connected(unlocked.folder / layout.DATABASE_NAME) as holder:
        holder.execute("PRAGMA locking_mode = EXCLUSIVE")
        holder.execute("BEGIN EXCLUSIVE")

        @contextmanager
        def impatient(*arguments, **options):
            with closing(connect(arguments[0], "mode=rw")) as db:
                db.execute("PRAGMA busy_timeout = 0")
                yield db

        with monkeypatch.context() as patch:
            patch.setattr(copying, "connected", impatient)
            encryption.unlock(unlocked.folder, PASSWORD)
    assert unlocked.backups.list() == []


def test_key_files_that_are_lost_while_it_is_unlocked_are_written_again(unlocked):
    for name in layout.KEY_FILES:
        (unlocked.folder / name).write_bytes(b"")
    wait_for(lambda: key_file.has_both_copies(unlocked.folder))


def test_a_new_password_or_code_ends_only_the_old_one_and_rewrites_no_page(unlocked):
    unlocked.store.release_memory()
    written_at, code = unlocked.store.path.stat().st_mtime_ns, encryption.new_code()
    encryption.change_password(unlocked.folder, "another long one")
    encryption.change_recovery_code(unlocked.folder, code)
    assert unlocked.store.path.stat().st_mtime_ns == written_at
    for secret in (PASSWORD, CODE):
        with pytest.raises(WrongPassword):
            encryption.unlock(unlocked.folder, secret)
    for secret in ("another long one", code):
        encryption.lock(unlocked.folder)
        encryption.unlock(unlocked.folder, secret)


def test_without_a_keyring_nothing_is_remembered(unlocked):
    with pytest.raises(PalaceError, match="no password store"):
        encryption.remember(unlocked.folder)
    assert not encryption.is_remembered(unlocked.folder)


@given(st.sampled_from(["", " ", "–", "\n"]), st.booleans())
def test_a_recovery_code_survives_being_copied_by_hand(between, is_lower):
    code = encryption.new_code()
    typed = code.replace("-", between).replace("0", "O").replace("1", "l")
    assert encryption.read_code(typed.lower() if is_lower else typed) == code
    assert encryption.read_code(code[:-1]) is None
