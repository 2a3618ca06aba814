import json
import os
import shutil
import threading
import time
import zipfile
from contextlib import closing

import pytest

from palazzo.base.errors import InvalidRequest, NotFound, StorageError
from palazzo.maintenance.backup import plan, schedule
from palazzo.maintenance.backup.creation import back_up
from palazzo.maintenance.backup.inventory import backups_holding, delete_backup, list_backups
from palazzo.maintenance.erase import database_rewrite
from palazzo.maintenance.erase.erasing import erase
from palazzo.store import migrations
from palazzo.store.connection import sqlite
from palazzo.store.layout import DATABASE_NAME
from tests.exports import chatgpt_chat, import_chats, write
from tests.palaces import InternalPalace

DAY = 86400


@pytest.fixture
def folder(palace):
    import_chats(palace, chatgpt_chat("a", "heron", "egret"))
    return palace.store.folder


@pytest.fixture
def days_later(palace, monkeypatch):
    """Moves the clock on, changes the palace if asked, and returns what the schedule then makes."""
    real, ahead = time.time, [0]
    monkeypatch.setattr(time, "time", lambda: real() + ahead[0])

    def look(days, changed=True):
        ahead[0] += days * DAY
        if changed:
            os.utime(palace.store.path, (time.time(),) * 2)
        return schedule.back_up_if_due(palace.store)

    return look


def origins(palace, table, where):
    return [origin for (origin,) in palace.store.rows(f"SELECT origin FROM {table} WHERE {where}")]


def test_a_backup_taken_during_an_import_holds_whole_conversations(palace, folder, tmp_path):
    chats = [chatgpt_chat(f"c{number}", "one", "two") for number in range(150)]
    importing = threading.Thread(target=import_chats, args=(palace, *chats))
    importing.start()
    backups = [back_up(folder, tmp_path) for _ in range(4)]
    importing.join()
    assert len({backup.path for backup in backups}) == 4
    assert all(backup.drawers == 2 * backup.rooms > 0 for backup in backups)
    assert list(tmp_path.glob(".*")) == []
    assert os.name == "nt" or backups[0].path.stat().st_mode & 0o077 == 0


def test_a_backup_holds_none_of_the_folders_other_files(folder, tmp_path):
    write(folder / "window.json", {"token": "secret"})
    with zipfile.ZipFile(back_up(folder, tmp_path / "one").path) as archive:
        assert archive.namelist() == ["palazzo-backup.json", "origins.txt", DATABASE_NAME]


def test_a_backup_replaces_only_a_backup_and_stays_out_of_the_palace(folder, tmp_path):
    thesis = write(tmp_path / "thesis.docx", "years of work")
    for file in (thesis, folder / "inside", folder / DATABASE_NAME):
        with pytest.raises(InvalidRequest):
            back_up(folder, file)
    assert thesis.read_text("utf-8") == "years of work"
    for _ in range(2):
        back_up(folder, tmp_path / "one")
    assert [backup.path.name for backup in list_backups(folder)] == ["one"]


def test_the_backups_that_hold_a_room_or_drawer_are_named(palace, folder, tmp_path):
    earlier = back_up(folder)
    import_chats(palace, chatgpt_chat("b", "stork"))
    later, unplugged = back_up(folder, tmp_path / "later"), back_up(folder, tmp_path / "drive" / "copy")
    shutil.rmtree(tmp_path / "drive")
    back_up(folder, tmp_path / "deleted").path.unlink()

    found = backups_holding(folder, origins(palace, "rooms", "conversation_id = 'b'"))
    assert (found.holding, found.unchecked) == ([later], [unplugged.path])
    assert backups_holding(folder, origins(palace, "drawers", "text = 'egret'")).holding == [later, earlier]

    delete_backup(folder, later.path)
    assert (later.path.exists(), list_backups(folder)) == (False, [earlier])
    with pytest.raises(NotFound):
        delete_backup(folder, tmp_path / "conversations.json")


def test_a_backup_taken_halfway_through_an_erasure_lacks_the_words(palace, folder, monkeypatch):
    def fail(_store):
        raise StorageError("The disk is full.")

    import_chats(palace, chatgpt_chat("b", "zzyzx", title="qqyqx"))
    monkeypatch.setattr(database_rewrite, "rebuild_keywords", fail)
    assert erase(palace.store, ["r2"]).problem
    with zipfile.ZipFile(back_up(folder).path) as archive:
        database = archive.read(DATABASE_NAME)
    assert [word in database for word in (b"zzyzx", b"qqyqx", b"heron")] == [False, False, True]


def test_an_automatic_backup_leaves_the_disk_room_to_spare(folder, days_later, monkeypatch):
    monkeypatch.setattr(schedule, "SPARE_BYTES", shutil.disk_usage(folder).total)
    with pytest.raises(StorageError, match="too little room"):
        days_later(1)
    assert list_backups(folder) == []


def test_what_a_killed_backup_left_is_removed(folder, tmp_path):
    killed = plan.draft_folder(folder, tmp_path)
    left = write(killed.__enter__() / DATABASE_NAME, "heron")
    backups_holding(folder, [])
    assert not left.parent.exists()


def test_the_schedule_waits_for_content_then_for_the_period_and_a_change(palace, days_later):
    assert days_later(0) is None
    import_chats(palace, chatgpt_chat("a", "heron"))
    assert days_later(0) is None
    assert days_later(0.01).path.parent == palace.store.folder.with_name("palace backups")
    assert days_later(2, changed=False) is None
    assert days_later(0).reason == "scheduled"
    assert days_later(0.5) is None
    schedule.set_period(palace.store.folder, "never")
    assert days_later(30) is None


def test_old_automatic_backups_are_thinned_out_and_no_others(folder, days_later):
    manual = back_up(folder)
    made = [days_later(days) for days in (1, 40, 40, 40, *[1] * 9)]
    kept = list_backups(folder)
    assert {manual, *made[-schedule.KEEP_NEWEST :]} <= set(kept)
    assert len(kept) <= 1 + schedule.KEEP_NEWEST + schedule.KEEP_MONTHS
    assert made[2] in kept
    assert made[0] not in kept


def test_an_unplugged_drive_is_reported_and_tried_again_later(folder, days_later, tmp_path):
    drive = tmp_path / "drive"
    drive.mkdir()
    schedule.set_folder(folder, drive)
    drive.rmdir()
    with pytest.raises(StorageError, match="Connect its drive"):
        days_later(1)
    assert "Connect its drive" in plan.read(folder).problem
    assert plan.read(folder).problem.params["first"].code == "backup.folder_missing"
    assert json.loads((folder / plan.RECORD_FILE).read_bytes())["problem"] == plan.read(folder).problem
    drive.mkdir()
    assert days_later(0) is None
    assert days_later(0.1).path.parent == drive
    assert plan.read(folder).problem == ""


def test_a_palace_is_not_upgraded_unless_it_could_be_backed_up(tmp_path):
    old = tmp_path / "old"
    old.mkdir()
    in_the_way = write(plan.usual_folder(old), "a file")
    with closing(sqlite.connect(old / DATABASE_NAME, isolation_level=None)) as db:
        migrations.apply(db, up_to=2)
        with pytest.raises(StorageError, match="until it has been backed up"):
            InternalPalace.open(old)
        assert migrations.checked_version(db) == 2
    in_the_way.unlink()
    for _ in range(2):
        InternalPalace.open(old).close()
    assert [(backup.reason, backup.format) for backup in list_backups(old)] == [("upgrade", 2)]


def test_a_problem_saved_as_plain_text_still_shows(folder):
    write(folder / plan.RECORD_FILE, json.dumps({"every": "week", "problem": "It failed."}))
    assert (plan.read(folder).every, plan.read(folder).problem) == ("week", "It failed.")
