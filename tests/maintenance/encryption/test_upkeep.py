"""Backups, restoring, repair, moving and upgrading, on an encrypted palace."""

import random
import zipfile
from pathlib import Path

import pytest

from palazzo import Palace
from palazzo.api import encryption
from palazzo.api.backups import describe, needs_password, restore
from palazzo.api.launching import is_locked
from palazzo.api.recovery import move, run_doctor_process, save_emergency_copy
from palazzo.base.errors import DamagedPalace, LockedPalace, WrongPassword
from palazzo.maintenance import encrypted_files
from palazzo.maintenance.erase import erasing
from palazzo.maintenance.repair import doctor
from palazzo.store import layout, migrations
from palazzo.store.converting import convert
from palazzo.store.database_file import database_in
from palazzo.store.keys import key_file
from palazzo.store.raw_pages import PAGE_BYTES
from tests.encrypted import CODE, PASSWORD, readable_in
from tests.exports import chatgpt_chat, exported, import_chats
from tests.maintenance.erase.scanning import SECRET, TITLE, holders, room_titled
from tests.palaces import InternalPalace


def contents(folder):
    with InternalPalace.open(folder) as palace:
        return exported(palace)


@pytest.mark.parametrize("secret", [PASSWORD, CODE])
@pytest.mark.parametrize("has_palace", [False, True])
def test_a_backup_opens_on_another_computer_with_only_its_secret(unlocked, tmp_path, secret, has_palace):
    backup, elsewhere = unlocked.backups.create(), tmp_path / "elsewhere"
    with zipfile.ZipFile(backup.path) as archive:
        unpacked = b"".join(map(archive.read, archive.namelist()))
    assert not any(word.encode() in unpacked for word in (SECRET, TITLE, exported(unlocked)[0]["origin"]))
    if has_palace:
        with InternalPalace.open(elsewhere) as other:
            import_chats(other, chatgpt_chat("other", "a heron"))
    assert needs_password(elsewhere, backup.path) and not needs_password(unlocked.folder, backup.path)
    for wrong in (None, "not the password"):
        with pytest.raises(WrongPassword):
            restore(elsewhere, backup.path, wrong)
    restored = restore(elsewhere, backup.path, secret)
    assert bool(restored.kept) == has_palace
    assert contents(elsewhere) == exported(unlocked)
    assert readable_in(elsewhere, SECRET, "heron") == []
    encryption.lock(elsewhere)
    encryption.unlock(elsewhere, PASSWORD)


def test_an_encrypted_palace_keeps_its_password_whatever_is_restored(plain, tmp_path):
    before, older = exported(plain), plain.backups.create()
    with InternalPalace.open(tmp_path / "other") as other:
        import_chats(other, chatgpt_chat("other", "a heron"))
        encryption.encrypt(other.folder, "the other password", encryption.new_code())
        foreign, theirs = other.backups.create(), exported(other)
    encryption.encrypt(plain.folder, PASSWORD, CODE)
    assert describe(plain.backups.restore(foreign.path, "the other password").kept).encrypted
    assert exported(plain) == theirs
    encryption.lock(plain.folder)
    with pytest.raises(LockedPalace):
        restore(plain.folder, older.path)
    restore(plain.folder, older.path, PASSWORD)
    assert exported(plain) == before and readable_in(plain.folder, SECRET) == []


def test_a_locked_palace_is_unlocked_by_its_backups_older_password(unlocked, cli):
    backup = unlocked.backups.create()
    encryption.change_password(unlocked.folder, "a forgotten one")
    encryption.lock(unlocked.folder)
    assert cli("restore", backup.path, "--password-stdin", input=PASSWORD).returncode == 0
    assert not is_locked(unlocked.folder)


def test_older_backups_are_named_and_encrypted_in_place(plain, tmp_path):
    older = plain.backups.create(tmp_path / "my own name")
    encryption.encrypt(plain.folder, PASSWORD, CODE)
    assert encryption.plain_copies(plain.folder) == [older.path]
    encryption.encrypt_backup(plain.folder, older.path)
    assert encryption.plain_copies(plain.folder) == []
    assert (describe(older.path).made_at, describe(older.path).rooms) == (older.made_at, older.rooms)
    restore(tmp_path / "elsewhere", older.path, CODE)
    assert contents(tmp_path / "elsewhere") == exported(plain)


def test_erasing_reaches_the_pages_and_names_the_backups_that_hold_it(unlocked):
    backup = unlocked.backups.create()
    assert holders(unlocked.folder, SECRET)
    erased = erasing.erase(unlocked.store, [room_titled(unlocked, f"{TITLE} safe")])
    assert (erased.problem, erased.backups) == (None, [str(backup.path)])
    assert holders(unlocked.folder, SECRET, TITLE) == []


def test_it_moves_unlocked_and_leaves_no_key_behind(unlocked, tmp_path):
    before, old = exported(unlocked), unlocked.folder
    target = move(old, tmp_path / "new").folder
    assert exported(unlocked) == before and unlocked.folder == target
    assert not any((old / name).exists() for name in layout.KEY_FILES)
    encryption.lock(target)
    with pytest.raises(LockedPalace):
        move(target, tmp_path / "again")
    copy = save_emergency_copy(target, tmp_path / "rescued")
    encryption.unlock(copy, PASSWORD)
    assert contents(copy) == before


def test_a_locked_palace_is_not_repaired(unlocked):
    encryption.lock(unlocked.folder)
    unlocked.store.release_memory()
    before = unlocked.store.path.read_bytes()
    with pytest.raises(LockedPalace):
        doctor.repair(unlocked.folder, start_empty=True)
    assert unlocked.store.path.read_bytes() == before and not (unlocked.folder / "damaged").exists()


def damage(palace, *pages):
    palace.store.release_memory()
    with palace.store.path.open("r+b") as file:
        for page in pages:
            file.seek((page - 1) * PAGE_BYTES + 200)
            file.write(b"damage")


@pytest.mark.parametrize("seed", range(3))
def test_repair_saves_what_is_whole_and_stays_encrypted(unlocked, tmp_path, seed):
    chats = [chatgpt_chat(f"long{n}", f"question {n} " * 30, f"answer {n} " * 900) for n in range(40)]
    import_chats(unlocked, *chats)
    written = {text for (text,) in unlocked.store.rows("SELECT text FROM drawers")}
    pages = unlocked.store.value("SELECT page_count FROM pragma_page_count")
    damage(unlocked, *[1][: seed == 0], *random.Random(seed).sample(range(2, pages), 4))
    report = run_doctor_process(unlocked.folder, "--repair")
    saved = {text for (text,) in unlocked.store.rows("SELECT text FROM drawers")}
    assert report.healthy and saved <= written and len(saved) > 0.8 * len(written)
    assert report.has_lost or saved == written
    assert Path(report.salvaged.kept).suffix == layout.ENCRYPTED_SUFFIX
    assert encryption.plain_copies(unlocked.folder) == []
    (tmp_path / "conversations.json").unlink()
    assert readable_in(tmp_path, SECRET, "answer 7") == []


def test_damage_is_reported_as_damage_and_a_backup_mends_it(unlocked, tmp_path):
    before, backup = exported(unlocked), unlocked.backups.create()
    damage(unlocked, unlocked.store.value("SELECT rootpage FROM sqlite_schema WHERE name = 'drawers'"))
    for attempt in (
        unlocked.backups.create,
        lambda: move(unlocked.folder, tmp_path / "new"),
        lambda: exported(unlocked),
    ):
        with pytest.raises(DamagedPalace):
            attempt()
    with pytest.raises(DamagedPalace):
        encryption.decrypt(unlocked.folder, PASSWORD)
    assert restore(unlocked.folder, backup.path).was_damaged
    assert exported(unlocked) == before


def test_an_older_format_is_upgraded_after_an_encrypted_backup(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[2] / "compatibility/version-6.zip") as archive:
        archive.extractall(tmp_path / "old")
    [old] = (tmp_path / "old").rglob(layout.DATABASE_NAME)
    (folder := tmp_path / "palace").mkdir()
    convert(database_in(old.parent, None), database_in(folder, key := key_file.new_key()))
    key_file.save(folder, key_file.KeyFile.of(key, PASSWORD, CODE))
    encrypted_files.write_placeholder(folder)
    with pytest.raises(LockedPalace):
        Palace.open(folder)
    encryption.unlock(folder, PASSWORD)
    with InternalPalace.open(folder) as palace:
        assert palace.store.value("PRAGMA user_version") == len(migrations.scripts())
        assert [(each.reason, each.format, each.encrypted) for each in palace.backups.list()] == [("upgrade", 6, True)]
    assert contents(folder) == contents(old.parent)
