"""Turning encryption on and off."""

import json
import shutil
import subprocess
import sys
import time
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor

import pytest

from palazzo import Palace
from palazzo.api import encryption
from palazzo.api.launching import is_locked
from palazzo.base.errors import DamagedPalace, DiskFull, InvalidRequest, StorageError, WrongPassword
from palazzo.maintenance import encrypted_files
from palazzo.maintenance.repair import doctor
from palazzo.store import converting, copying, layout, migrations
from tests.encrypted import CODE, PASSWORD, readable_in
from tests.exports import exported
from tests.maintenance.erase.scanning import SECRET, TITLE
from tests.waiting import wait_for

# Ends the process at the given call of a function, as a kill would.
KILLED = """
import os, pathlib, pkgutil, sys
from palazzo.api import encryption
folder, action, owner, name, calls, password, code = sys.argv[1:]
owner, calls = pkgutil.resolve_name(owner), [int(calls)]
real = getattr(owner, name)
def dying(*arguments, **options):
    calls[0] -= 1
    return real(*arguments, **options) if calls[0] else os._exit(9)
setattr(owner, name, dying)
getattr(encryption, action)(pathlib.Path(folder), password, *[code][: action == "encrypt"])
"""


def test_there_and_back_keeps_everything_and_an_open_palace_follows(plain, tmp_path):
    before, progress = exported(plain), []
    assert readable_in(tmp_path / "palace", SECRET)
    encryption.encrypt(plain.folder, PASSWORD, CODE, lambda done, total: progress.append(done / total))
    assert progress == sorted(progress) and progress[-1] == 1
    assert plain.is_encrypted and not encryption.is_unfinished(plain.folder)
    assert exported(plain) == before
    assert plain.search(SECRET, mode="keyword").results
    assert readable_in(plain.folder, SECRET, TITLE, PASSWORD, CODE) == []
    assert doctor.examine(plain.folder).healthy

    with pytest.raises(WrongPassword):
        encryption.decrypt(plain.folder, PASSWORD + "!")
    encryption.decrypt(plain.folder, PASSWORD)
    assert exported(plain) == before
    assert not any((plain.folder / name).exists() for name in (layout.ENCRYPTED_NAME, *layout.KEY_FILES))
    assert doctor.examine(plain.folder).healthy


def test_what_is_saved_during_a_switch_is_kept(plain):
    def switch():
        encryption.encrypt(plain.folder, PASSWORD, CODE)
        encryption.decrypt(plain.folder, CODE)

    saved = []
    with ThreadPoolExecutor(1) as pool:
        switching = pool.submit(switch)
        while not switching.done():
            with plain.store.writing() as db:
                db.execute("INSERT INTO tombstones (origin) VALUES (?)", (name := f"note {len(saved)}",))
            saved.append(name)
            time.sleep(0.01)
        switching.result()
    assert {origin for (origin,) in plain.store.rows("SELECT origin FROM tombstones")} == set(saved)


@pytest.mark.parametrize(
    ("action", "owner", "name", "calls", "stays_encrypted"),
    [
        ("encrypt", "palazzo.store.converting", "_has_same_rows", 1, False),
        ("encrypt", "palazzo.store.keys.key_file", "write_atomically", 2, False),
        ("encrypt", "palazzo.maintenance.encrypted_files", "sync_folder", 3, True),
        ("encrypt", "palazzo.maintenance.encrypted_files", "_remove_plain", 1, True),
        ("decrypt", "palazzo.store.converting", "_has_same_rows", 1, True),
        ("decrypt", "palazzo.maintenance.encrypted_files", "turn_off", 1, True),
        ("decrypt", "palazzo.maintenance.encrypted_files", "remove_encrypted", 1, False),
    ],
)
def test_a_kill_leaves_one_whole_palace(plain, action, owner, name, calls, stays_encrypted):
    before = exported(plain)
    if action == "decrypt":
        encryption.encrypt(plain.folder, PASSWORD, CODE)
    arguments = plain.folder, action, owner, name, str(calls), PASSWORD, CODE
    assert subprocess.run([sys.executable, "-c", KILLED, *arguments], check=False).returncode == 9
    assert plain.is_encrypted == stays_encrypted
    if stays_encrypted:
        encryption.lock(plain.folder)
        encryption.unlock(plain.folder, PASSWORD)
    Palace.open(plain.folder).close()
    wait_for(lambda: not encryption.is_unfinished(plain.folder))
    assert exported(plain) == before
    assert bool(readable_in(plain.folder, SECRET)) != stays_encrypted
    assert (plain.folder / layout.ENCRYPTED_NAME).exists() == stays_encrypted


def test_a_copy_that_differs_replaces_nothing(plain, monkeypatch):
    export = converting._export

    def faulty(old, target, report):
        export(old, target, report)
        with copying.connected(*target) as db:
            db.execute("UPDATE wings SET name = 'other'")

    monkeypatch.setattr(converting, "_export", faulty)
    with pytest.raises(StorageError, match="not the same"):
        encryption.encrypt(plain.folder, PASSWORD, CODE)
    assert not plain.is_encrypted and not (plain.folder / layout.ENCRYPTED_NAME).exists()
    assert plain.search(SECRET, mode="keyword").results


def test_it_is_refused_without_room_with_a_short_password_or_with_damage(plain, monkeypatch):
    with pytest.raises(InvalidRequest, match="8 to"):
        encryption.encrypt(plain.folder, " short   ", CODE)
    with monkeypatch.context() as patch, pytest.raises(DiskFull, match="MB free"):
        patch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(5_000_000))
        encryption.encrypt(plain.folder, PASSWORD, CODE)
    (plain.folder / "damaged").touch()
    with pytest.raises(DamagedPalace):
        encryption.encrypt(plain.folder, PASSWORD, CODE)
    assert not plain.is_encrypted


def test_a_reader_that_holds_the_plain_file_is_reported_and_outwaited(plain, monkeypatch):
    monkeypatch.setattr(encrypted_files, "RELEASE_SECONDS", 0)
    with plain.store.reading() as db:
        db.execute("SELECT * FROM drawers").fetchall()
        encryption.encrypt(plain.folder, PASSWORD, CODE)
        assert encryption.is_unfinished(plain.folder)
    wait_for(lambda: not encryption.is_unfinished(plain.folder))
    assert readable_in(plain.folder, SECRET) == []


def test_an_older_version_finds_a_format_that_is_too_new_for_it(unlocked):
    with copying.connected(unlocked.folder / layout.DATABASE_NAME) as db:
        version, application = db.execute("SELECT * FROM pragma_user_version, pragma_application_id").fetchone()
    assert version > len(migrations.scripts()) and application == migrations.APPLICATION_ID


def test_what_an_older_version_put_in_the_plain_files_place_is_kept(unlocked, tmp_path):
    encryption.lock(unlocked.folder)
    unlocked.store.release_memory()
    with Palace.open(tmp_path / "other") as other, copying.connected(other.folder / layout.DATABASE_NAME) as db:
        copying.overwrite(db, unlocked.folder / layout.DATABASE_NAME)
    encryption.unlock(unlocked.folder, PASSWORD)
    assert encrypted_files.has_placeholder(unlocked.folder)
    assert [path.suffix for path in encryption.plain_copies(unlocked.folder)] == [".sqlite3"]


def test_the_commands(plain, cli):
    def run(*arguments, line=None, status=0):
        done = cli(*arguments, *["--password-stdin"] * (line is not None), "--json", input=line or "")
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout)

    assert "no password" in run("lock", status=1)["error"]
    assert "--password-stdin" in run("encrypt", status=2)["error"]
    older = run("backup")["path"]
    made = run("encrypt", line="pässword 密码\n")
    assert (made["locked"], made["plain_backups"]) == (False, [older])
    assert "already" in run("encrypt", line=PASSWORD, status=1)["error"]
    assert [each["encrypted"] for each in run("backup", "--encrypt-older")["backups"]] == [True]
    assert "not encrypted" in cli("export").stderr
    assert run("lock")["locked"] and is_locked(plain.folder)
    for command in (["status"], ["search", "safe"], ["doctor", "--start-empty"], ["backup"], ["note", "x"], ["export"]):
        assert "locked" in run(*command, status=1)["error"]
    assert "locked" in run("password", line=PASSWORD, status=1)["error"]
    assert not (plain.folder / "damaged").exists()
    run("unlock", line="password 密码\n", status=1)
    run("unlock", line="\ufeffpa\u0308ssword 密码\r\n")
    run("password", line=PASSWORD)
    run("lock")
    run("unlock", line="pässword 密码", status=1)
    run("decrypt", line=made["recovery_code"].lower().replace("-", " "))
    assert run("search", SECRET)["results"]
