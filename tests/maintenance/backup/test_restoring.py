import json
import os
import random
import threading
import zipfile
from contextlib import closing

import pytest

from palazzo.base.errors import StorageError
from palazzo.importing.watched_places import Watching
from palazzo.indexing.backends.settings import Collection, VectorStoreSettings, VectorStoreState
from palazzo.integrations.permissions import Permissions
from palazzo.maintenance.backup import creation
from palazzo.maintenance.backup.archive import BadBackup
from palazzo.maintenance.backup.creation import back_up
from palazzo.maintenance.backup.inventory import backups_holding
from palazzo.maintenance.backup.restoring import restore
from palazzo.search.rerank.settings import RerankSettings
from palazzo.store import disk_errors, migrations, writing
from palazzo.store.audience import Audience
from palazzo.store.connection import sqlite
from palazzo.store.layout import DATABASE_NAME
from tests.exports import chatgpt_chat, exported, import_chats, texts, write, zipped
from tests.palaces import InternalPalace

MANIFEST = "palazzo-backup.json"
NEWER = len(migrations.scripts()) + 1


@pytest.fixture
def backup(palace, tmp_path):
    import_chats(palace, chatgpt_chat("a", "heron 部署\0\ud800", "egret"))
    return back_up(palace.store.folder, tmp_path / f"张 三 #1{'?' * (os.name != 'nt')}.bak").path


def all_texts(palace):
    return [text for room in exported(palace) for text in texts(room)]


def members(backup):
    with zipfile.ZipFile(backup) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_sql(sql):
    def change(backup):
        database = write(backup.with_name("changed"), members(backup)[DATABASE_NAME])
        with closing(sqlite.connect(database)) as db:
            db.executescript(sql)
        return zipped(members(backup) | {DATABASE_NAME: database.read_bytes()})

    return change


def with_manifest(**fields):
    return lambda backup: zipped(members(backup) | {MANIFEST: json.loads(members(backup)[MANIFEST]) | fields})


def flipped(backup):
    content = bytearray(backup.read_bytes())
    for offset in range(16):  # One bit may only point a copy at other zeros, and unpack to the same bytes.
        content[len(content) // 2 + offset] ^= 0xFF
    return bytes(content)


def test_an_open_palace_carries_on_and_what_it_was_is_kept(palace, backup):
    before = exported(palace)
    import_chats(palace, chatgpt_chat("b", "stork"))
    (later,) = palace.search("stork", mode="keyword").results
    restored = restore(palace.store.folder, backup)
    assert exported(palace) == before
    assert palace.search("stork", mode="keyword").results == []

    import_chats(palace, chatgpt_chat("c", "crane"))
    assert palace.search("crane", mode="keyword").results[0].drawer_id != later.drawer_id
    restore(palace.store.folder, restored.kept)
    assert all_texts(palace)[-1] == "stork"


def test_every_write_around_a_restore_is_in_the_palace_or_in_what_was_kept(palace, backup):
    written, stop = [], threading.Event()

    def keep_writing():
        while not stop.wait(0.002):
            with palace.store.writing() as db:
                writing.ensure_wing(db, f"wing {len(written)}")
            written.append(f"wing {len(written)}")

    writer = threading.Thread(target=keep_writing)
    writer.start()
    kept = restore(palace.store.folder, backup).kept
    stop.set()
    writer.join()
    wings = {wing.name for wing in palace.wings.list()}
    restore(palace.store.folder, kept)
    assert set(written) <= wings | {wing.name for wing in palace.wings.list()}
    assert written


def test_nothing_is_replaced_unless_it_could_be_kept(palace, backup, monkeypatch):
    import_chats(palace, chatgpt_chat("b", "stork"))
    blocked = write(backup.with_name("a file"), "") / "kept"
    monkeypatch.setattr(creation, "free_name", lambda *_: blocked)
    with pytest.raises(StorageError):
        restore(palace.store.folder, backup)
    assert all_texts(palace)[-1] == "stork"


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"not a database" * 99,
        lambda content: content[: len(content) // 2],
        lambda content: content[:100] + bytes(3000) + content[3100:],
        lambda content: content[:8192] + random.Random(1).randbytes(40960) + content[49152:],
        lambda content: content[:60] + NEWER.to_bytes(4) + content[64:],
        lambda content: b"",
    ],
    ids=["junk", "cut off", "schema", "tables", "newer", "emptied"],
)
def test_a_palace_that_cannot_be_used_is_set_aside_and_restored(palace, backup, cli, damage):
    before, folder = exported(palace), palace.store.folder
    palace.close()
    damaged = damage(palace.store.path.read_bytes())
    write(palace.store.path, damaged)
    disk_errors.mark_damage(folder)

    report = json.loads(cli("restore", backup, "--json").stdout)
    (kept,) = backups_holding(folder, []).unchecked
    assert (report["kept"], report["was_damaged"]) == (str(kept), True)
    assert kept.read_bytes()[100:] == damaged[100:]
    assert os.name == "nt" or palace.store.path.stat().st_mode & 0o077 == 0
    with InternalPalace.open(folder) as reopened:
        assert exported(reopened) == before
        assert import_chats(reopened, chatgpt_chat("b", "stork")).added == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot set aside a file that is open")
def test_an_open_palace_lets_go_of_a_file_that_was_set_aside(palace, backup):
    with palace.store.writing() as db:
        db.execute(f"PRAGMA user_version = {NEWER}")
    assert restore(palace.store.folder, backup).was_damaged
    import_chats(palace, chatgpt_chat("b", "stork"))
    with InternalPalace.open(palace.store.folder) as other:
        assert all_texts(other)[1:] == ["egret", "stork"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda backup: b"", "not a Palazzo backup"),
        (lambda backup: zipped({"conversations.json": []}), "not a Palazzo backup"),
        (lambda backup: backup.read_bytes()[:-500], "cut off"),
        (flipped, "damaged"),
        (lambda backup: zipped({MANIFEST: members(backup)[MANIFEST]}), "damaged"),
        (lambda backup: zipped(members(backup) | {MANIFEST: "[" * 9999}), "damaged"),
        (lambda backup: zipped(members(backup) | {DATABASE_NAME: "junk" * 99}), "damaged"),
        (lambda backup: zipped(members(backup) | {DATABASE_NAME: ""}), "did not make"),
        (lambda backup: zipped(members(backup) | {DATABASE_NAME: bytes(2**24)}), "far more"),
        (with_manifest(layout=3, made_at=None), "newer version"),
        (with_manifest(format=NEWER), "newer version"),
        (with_sql(f"PRAGMA user_version = {NEWER}"), "newer version"),
        (with_sql("PRAGMA application_id = 1"), "did not make"),
        (with_sql("DROP TABLE facts"), "did not make"),
        (with_sql("CREATE TRIGGER t AFTER INSERT ON rooms BEGIN UPDATE wings SET private = 0; END"), "did not make"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(palace, backup, change, message):
    bad = write(backup.with_name("bad"), change(backup))
    import_chats(palace, chatgpt_chat("b", "stork"))
    with pytest.raises(BadBackup, match=message):
        restore(palace.store.folder, bad)
    assert all_texts(palace)[-1] == "stork"
    assert list(backup.parent.glob("palace backups/*")) == []


def test_names_in_the_zip_are_never_paths(palace, backup):
    restore(palace.store.folder, write(backup, zipped(members(backup) | {"../../escaped": "x"})))
    assert list(backup.parent.rglob("escaped")) == []


def test_a_restored_palace_sends_nothing_and_reads_no_folders(palace, tmp_path):
    address = "http://127.0.0.1:9"
    palace.settings.update(RerankSettings, provider="openai-compatible", address=address, consents=[address])
    palace.settings.update(VectorStoreSettings, backend="qdrant", address=address, consented_to=address)
    palace.settings.update(VectorStoreState, copies=[Collection("qdrant", address, "palazzo_1")])
    palace.settings.update(Watching, folders={"downloads": [str(tmp_path)]})
    Permissions(palace.store).allow_folder(tmp_path)
    Permissions(palace.store).set_access("codex", read_only=True)

    restored = restore(tmp_path / "new", back_up(palace.store.folder).path)
    assert (restored.kept, restored.switched_off) == (None, ["reranker", "vector_server", "watching", "import_folders"])
    with InternalPalace.open(tmp_path / "new") as new:
        for kind in (RerankSettings, VectorStoreSettings, VectorStoreState, Watching):
            assert new.settings.read(kind) == kind()
        assert Permissions(new.store).import_folders() == []
        assert Permissions(new.store).access("codex").read_only


def test_what_is_private_now_stays_private_and_erased_rooms_are_counted(palace):
    import_chats(palace, *(chatgpt_chat(word, word) for word in ("open", "moved", "erased")))
    import_chats(palace, chatgpt_chat("d", "diagnosis"), wing="Health")
    backup = back_up(palace.store.folder).path
    with palace.store.writing() as db:
        db.execute("UPDATE wings SET private = 1 WHERE name = 'Health'")
        db.execute("UPDATE rooms SET wing_id = ? WHERE id = 2", (writing.ensure_wing(db, "Mine", private=True),))
        db.execute("INSERT INTO tombstones SELECT origin FROM rooms WHERE id = 3")
        writing.delete_room(db, 3)
    assert restore(palace.store.folder, backup).erased_rooms == 1
    with InternalPalace.open_for(Audience.ASSISTANT, palace.store.folder) as seen:
        assert all_texts(seen) == ["open", "erased"]


def test_the_service_is_stopped_and_search_by_meaning_works_afterwards(model, palace, cli, tmp_path):
    import_chats(palace, chatgpt_chat("a", "The heron stood in the marsh."))
    palace.wait_until_indexed()
    assert cli("backup", tmp_path / "one").returncode == 0
    import_chats(palace, chatgpt_chat("b", "A stork is a tall wading bird."))
    palace.wait_until_indexed()
    assert "is kept in" in cli("restore", tmp_path / "one").stdout
    assert palace.service.running() is None
    assert [hit.conversation_id for hit in palace.search("wading bird", mode="semantic").results] == ["a"]
    assert len(json.loads(cli("backup", "--list", "--json").stdout)["backups"]) == 2
    assert cli("restore", tmp_path / "missing").returncode == 1


def test_a_backup_given_to_import_is_sent_to_restore(palace, backup):
    receipt = palace.import_paths([backup])
    assert (receipt.added, ["then Restore" in failure.reason for failure in receipt.failed]) == (0, [True])
