import os
import sys
from contextlib import closing
from typing import get_args, get_type_hints

import pytest

from palazzo import Palace
from palazzo.base.errors import DamagedPalace, InvalidRequest, NewerPalace, StorageError
from palazzo.store import copying, migrations, records, writing
from palazzo.store.audience import Audience
from palazzo.store.connection import sqlite
from palazzo.store.database import Store
from palazzo.store.database_file import database_of
from palazzo.store.layout import DATABASE_NAME
from tests.exports import chatgpt_chat, exported, import_chats, texts, write
from tests.palaces import InternalPalace


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def run(folder, sql):
    with closing(sqlite.connect(folder / DATABASE_NAME)) as db:
        db.execute(sql)


def assert_refused_untouched(folder, error):
    before = contents(folder)
    with pytest.raises(error):
        Palace.open(folder)
    assert contents(folder) == before


def test_a_palace_from_a_newer_version_is_refused_untouched(tmp_path):
    Palace.open(tmp_path).close()
    run(tmp_path, f"PRAGMA user_version = {len(migrations.scripts()) + 1}")
    assert_refused_untouched(tmp_path, NewerPalace)


def test_another_programs_database_is_refused_untouched(tmp_path):
    run(tmp_path, "CREATE TABLE theirs (x)")
    assert_refused_untouched(tmp_path, StorageError)


def test_a_damaged_palace_is_refused_untouched(tmp_path):
    write(tmp_path / DATABASE_NAME, "not a database " * 99)
    assert_refused_untouched(tmp_path, DamagedPalace)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_files_are_readable_by_the_user_alone(palace, cli, tmp_path):
    import_chats(palace, chatgpt_chat("a", "words"))
    output = write(tmp_path / "all.jsonl", "an earlier export")
    output.chmod(0o644)
    assert cli("export", "--output", output, umask=0).returncode == 0
    files = [palace.store.folder, *palace.store.folder.iterdir(), output]
    assert len(files) >= 5
    assert [file for file in files if file.stat().st_mode & 0o077] == []


def test_deleting_a_room_takes_its_keywords_along(palace):
    import_chats(palace, chatgpt_chat("a", "heron 部署", title="Marsh"), chatgpt_chat("b", "heron"))
    with palace.store.writing() as db:
        writing.delete_room(db, 1)
    assert palace.store.rows("SELECT term, doc FROM drawer_occurrences") == [("heron", 2)]
    assert palace.store.rows("SELECT rowid FROM title_words") == [(2,)]


def test_an_assistant_reaches_neither_private_wings_nor_the_trash(palace):
    import_chats(palace, chatgpt_chat("a", "open", "binned"))
    import_chats(palace, chatgpt_chat("b", "hidden"), wing="Health")
    with palace.store.writing() as db:
        db.execute("UPDATE wings SET private = 1 WHERE name = 'Health'")
        db.execute("UPDATE drawers SET state = 'trashed' WHERE text = 'binned'")
    with InternalPalace.open_for(Audience.ASSISTANT, palace.store.folder) as seen:
        assert [texts(room) for room in exported(seen)] == [["open"]]


def test_sqlite_is_newer_than_the_wal_reset_bug(palace):
    assert tuple(map(int, palace.store.value("SELECT sqlite_version()").split("."))) > (3, 51, 2)


@pytest.mark.parametrize("name", ["100% mine", "what?mode=ro", "no. #1", "张 三"])
def test_a_folders_name_is_never_read_as_a_uri(tmp_path, name):
    if sys.platform == "win32" and "?" in name:
        pytest.skip("Windows allows no question mark in a name")
    with closing(Store(tmp_path / name)) as store, store.writing() as db:
        db.execute("REPLACE INTO settings VALUES ('test', '{}')")
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert (tmp_path / name / DATABASE_NAME).stat().st_size


def test_a_failed_commit_is_rolled_back_and_frees_the_palace(tmp_path):
    with closing(Store(tmp_path)) as store:
        with pytest.raises(sqlite.IntegrityError), store.writing() as db:
            db.execute("PRAGMA defer_foreign_keys = ON")
            writing.insert_room(db, origin="a", source="test", wing=99, title="In no wing")
        assert store.rows("SELECT id FROM rooms") == []
        run(tmp_path, "BEGIN IMMEDIATE")


@pytest.mark.parametrize("kept_bytes", [0, 8192])
def test_damage_met_while_copying_is_known_as_damage(tmp_path, kept_bytes):
    Store(tmp_path).close()
    database = tmp_path / DATABASE_NAME
    database.write_bytes(database.read_bytes()[:kept_bytes] + b"not a database " * 99)
    with pytest.raises(sqlite.Error) as failure:
        copying.exact_copy(database, tmp_path / "copy")
    assert copying.is_damage(failure.value)


def test_each_thing_that_is_missing_or_badly_named_has_a_message():
    for thing in get_args(records.Thing):
        assert records.not_found(thing, "x").cause == f"There is no {thing.replace('room', 'conversation')} “x”."
    for thing in get_args(get_type_hints(writing.checked_name)["thing"]):
        with pytest.raises(
            InvalidRequest, match=f"^A {thing.replace('room', 'conversation')} needs a name of 1 to 500 characters"
        ):
            writing.checked_name(" ", thing)


def test_a_failure_of_the_disk_keeps_its_reason_as_a_message(tmp_path):
    with pytest.raises(StorageError) as failure, copying.explained("It was not read"):
        (tmp_path / "missing").read_bytes()
    assert failure.value.cause == "It was not read: no such file or directory."
    assert failure.value.params["reason"].code == "store.ENOENT"


@pytest.mark.parametrize(
    ("sql", "is_sound"),
    [
        ("UPDATE drawer_words_data SET block = zeroblob(length(block)) WHERE id > 10", True),
        ("DELETE FROM drawer_words_config", True),
        ("UPDATE drawers SET role = 'nobody'", False),
        ("UPDATE drawers SET role = 'nobody'; DELETE FROM drawer_words_config", False),
    ],
)
def test_a_faulty_keyword_index_alone_is_not_damage(palace, sql, is_sound):
    import_chats(palace, chatgpt_chat("a", "heron"))
    with copying.connected(*database_of(palace.folder)) as db:
        db.executescript(f"PRAGMA ignore_check_constraints = ON; PRAGMA writable_schema = ON; {sql}")
    with copying.connected(*database_of(palace.folder)) as db:
        assert copying.is_sound(db) is is_sound


def test_damage_to_the_list_of_free_pages_is_found_after_a_rewrite(palace):
    with copying.connected(*database_of(palace.folder)) as db:
        db.executescript("VACUUM; CREATE TABLE filler (x); INSERT INTO filler VALUES (zeroblob(20000))")
        (first,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'filler'").fetchone()
        db.executescript("DROP TABLE filler; PRAGMA wal_checkpoint(TRUNCATE)")
        assert copying.is_sound(db)
    palace.store.release_memory()
    with palace.store.path.open("r+b") as file:
        file.seek((first - 1) * 4096)
        file.write(b"\x7f" * 4096 * 5)
    with copying.connected(*database_of(palace.folder)) as db:
        assert not copying.is_sound(db)
