import codecs
import json
import os
import subprocess
import sys
import time
from threading import Event

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from palazzo.base.errors import DiskFull
from palazzo.importing import pipeline
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.formats.assistants import chatgpt
from palazzo.importing.readers import limits
from palazzo.importing.receipt import StorageFailure, summary_lines
from palazzo.store import writing
from tests.exports import START, chatgpt_chat, exported, import_chats, texts, write, zipped
from tests.palaces import InternalPalace

CHATS = [chatgpt_chat(key, f"{key} asks", f"{key} answers") for key in "abc"]
AWKWARD = st.text(st.characters() | st.sampled_from("\0\r\n\t \ud800\ufeff\u2028\x1a"), min_size=1)


def rooms(palace):
    return {room["conversation_id"]: texts(room) for room in exported(palace)}


def files(palace):
    return {file.name: file.read_bytes() for file in palace.store.folder.glob("palace.sqlite3*-wal")}


@given(AWKWARD.filter(str.strip))
@example("a\r\nb\0c\ud83d \udc00\n")
def test_a_drawer_is_the_message_character_for_character(palace, text):
    text = json.loads(json.dumps(text))  # JSON itself joins neighbouring surrogates.
    key = str(palace.status().rooms)
    import_chats(palace, chatgpt_chat(key, text))
    assert [drawer.text for drawer in palace.rooms.drawers(f"r{int(key) + 1}")] == [text]


def test_the_last_line_of_a_huge_message_is_found(palace):
    text = "filler line\n" * 20_000 + "kingfisher"
    import_chats(palace, chatgpt_chat("a", text))
    assert rooms(palace) == {"a": [text]}
    assert "kingfisher" in palace.search("kingfisher", mode="keyword").results[0].text


@pytest.mark.parametrize(
    ("mark", "encoding", "text"),
    [
        (codecs.BOM_UTF8, "utf-8", "Đ 部署 🎉"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "Đ 部署 🎉"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "Đ 部署 🎉"),
        (b"", "utf-16-le", "Đ 部署 🎉"),
        (codecs.BOM_UTF32_LE, "utf-32-le", "Đ 部署 🎉"),
        (b"", "cp1252", "Crème brûlée for 5 €"),
        (b"", "gb18030", "我们下个月去杭州旅行，先把酒店订好，再买火车票。"),
        (b"", "cp1251", "Завтра мы поедем на дачу и будем собирать яблоки в саду."),
    ],
)
def test_encodings(palace, tmp_path, mark, encoding, text):
    content = mark + json.dumps([chatgpt_chat("a", text)], ensure_ascii=False).encode(encoding)
    receipt = palace.import_paths([write(tmp_path / "chats.json", content)])
    assert rooms(palace) == {"a": [text]}
    assert bool(receipt.notices) == (not encoding.startswith("utf"))


def test_a_cut_off_file_keeps_the_good_and_exits_1(palace, cli, tmp_path):
    done = cli("import", write(tmp_path / "conversations.json", json.dumps(CHATS)[:-60]), "--json")
    [failure] = json.loads(done.stdout)["failed"]
    assert (done.returncode, failure["source"], list(rooms(palace))) == (1, "conversations.json", ["a", "b"])
    assert "cut off" in failure["reason"]


def test_one_broken_record_costs_only_itself(palace, tmp_path):
    receipt = palace.import_paths([write(tmp_path / "c.json", json.dumps(CHATS).replace('"b asks"', "b asks"))])
    assert (list(rooms(palace)), len(receipt.failed)) == (["a", "c"], 1)


def test_a_chat_that_cannot_be_filed_costs_the_rest_of_its_batch_nothing(palace, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "check_message_size", lambda size: 1 / (size - 40))
    chats = [CHATS[0], chatgpt_chat("unlucky", "x" * 40), *CHATS[1:]]
    receipt = palace.import_paths(write(tmp_path / "conversations.json", chats))
    assert (receipt.added, receipt.messages, len(receipt.failed)) == (3, 6, 1)
    assert sorted(hit.conversation_id for hit in palace.search("answers").results) == ["a", "b", "c"]
    assert palace.store.value("SELECT count(*) FROM imports") == 1


def test_a_newer_export_adds_only_what_is_new(palace, tmp_path):
    import_chats(palace, *CHATS)
    newer = [chatgpt_chat("a", "a asks", "a answers", "thanks"), CHATS[1], chatgpt_chat("d", "new")]
    receipt = palace.import_paths([write(tmp_path / "later.zip", zipped({"conversations-000.json": newer}))])
    assert (receipt.added, receipt.updated, receipt.unchanged, receipt.messages) == (1, 1, 1, 2)
    assert rooms(palace)["a"] == ["a asks", "a answers", "thanks"]
    assert list(rooms(palace)) == ["a", "b", "c", "d"]


def test_an_older_export_after_a_newer_takes_nothing_back(palace):
    import_chats(palace, chatgpt_chat("a", "at ten", "noted", "thanks", title="Newer"))
    import_chats(palace, chatgpt_chat("a", "at nine", "noted", title="Older"))
    [room] = exported(palace)
    assert (room["room"], texts(room, current=True)) == ("Newer", ["at ten", "noted", "thanks"])
    assert texts(room, current=False) == ["at nine"]


def test_a_reimport_never_undoes_tidying(palace):
    import_chats(palace, *CHATS)
    with palace.store.writing() as db:
        db.execute("UPDATE rooms SET wing_id = ? WHERE id = 1", (writing.ensure_wing(db, "Home"),))
        writing.update_rooms(db, [1], title="My name for it")
        db.execute("UPDATE drawers SET room_id = 3, position = 5 WHERE text = 'a answers'")
        db.execute("UPDATE drawers SET state = 'trashed' WHERE text = 'a asks'")
        db.execute("UPDATE rooms SET state = 'trashed' WHERE id = 2")
    import_chats(palace, chatgpt_chat("a", "a asks", "a answers", "more", title="Renamed there"), *CHATS[1:])
    a, b, c = exported(palace)
    assert (a["wing"], a["room"], texts(a, state="active")) == ("Home", "My name for it", ["more"])
    assert (b["state"], texts(c)) == ("trashed", ["c asks", "c answers", "a answers"])


def test_what_was_erased_stays_erased(palace):
    import_chats(palace, *CHATS)
    with palace.store.writing() as db:
        db.execute("INSERT INTO tombstones SELECT origin FROM rooms WHERE id = 1")
        db.execute("INSERT INTO tombstones SELECT origin FROM drawers WHERE text = 'b asks'")
        writing.delete_room(db, 1)
        writing.delete_drawers(db, [palace.store.value("SELECT id FROM drawers WHERE text = 'b asks'")])
    receipt = import_chats(palace, chatgpt_chat("a", "a asks", "a answers", "more"), *CHATS[1:])
    assert rooms(palace) == {"b": ["b answers"], "c": ["c asks", "c answers"]}
    assert (receipt.erased, receipt.unchanged) == (1, 2)
    assert any("erased" in line for line in summary_lines(receipt))


def test_an_unchanged_reimport_writes_nothing(palace, tmp_path):
    write(tmp_path / "drop/conversations.json", CHATS)
    write(tmp_path / "drop/note.md", "# A note")
    palace.import_paths([tmp_path / "drop"])
    before = files(palace)
    assert palace.import_paths([tmp_path / "drop"]).unchanged == 4
    assert before
    assert files(palace) == before


def test_cancel_keeps_whole_conversations_and_a_repeat_adds_the_rest(palace, tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "BATCH_CONVERSATIONS", 1)
    monkeypatch.setattr(pipeline, "PROGRESS_SECONDS", -1)
    file, cancel = write(tmp_path / "conversations.json", CHATS), Event()
    receipt = palace.imports.run([file], ImportOptions(), lambda _: cancel.set(), cancel)
    assert (receipt.cancelled, rooms(palace)) == (True, {"a": ["a asks", "a answers"]})
    assert palace.import_paths([file]).added == 2


def test_a_killed_import_leaves_whole_conversations_and_resumes(tmp_path):
    chats = [chatgpt_chat(f"k{n}", *(f"word{n} turn {i}" for i in range(6)), start=START + n) for n in range(1500)]
    file = write(tmp_path / "conversations.json", chats)
    with InternalPalace.open(tmp_path / "palace") as palace:
        command = [sys.executable, "-m", "palazzo", "--palace", palace.store.folder, "import", file]
        with subprocess.Popen(command) as process:
            while palace.store.value("SELECT count(*) FROM rooms") < 20 and process.poll() is None:
                time.sleep(0.002)
            process.kill()
        survivors = rooms(palace)
        assert {len(said) for said in survivors.values()} == {6}
        assert palace.store.value("PRAGMA integrity_check") == "ok"
        receipt = palace.import_paths([file])
        assert (receipt.unchanged, receipt.added) == (len(survivors), len(chats) - len(survivors))
        assert palace.store.value("SELECT count(*) FROM drawer_words('turn')") == 6 * len(chats)


@pytest.mark.parametrize("step", ["recognises", "read"])
def test_a_fault_in_a_format_is_a_named_failure(palace, tmp_path, monkeypatch, step):
    real = getattr(chatgpt, step)
    monkeypatch.setattr(
        chatgpt, step, lambda entry, *rest: {}["secret"] if entry.name == "a.json" else real(entry, *rest)
    )
    receipt = palace.import_paths([write(tmp_path / "a.json", CHATS[:1]), write(tmp_path / "b.json", CHATS[1:])])
    [failure] = receipt.failed
    assert (receipt.added, failure.source) == (2, "a.json")
    assert "KeyError" in failure.reason
    assert "secret" not in failure.reason


def test_an_unreadable_subfolder_costs_only_itself(palace, tmp_path, monkeypatch):
    write(tmp_path / "drop/locked/note.txt", "hidden")
    write(tmp_path / "drop/open/conversations.json", CHATS)
    real = os.scandir

    def scandir(folder):  # Permissions would not stop an administrator.
        if str(folder).endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return real(folder)

    monkeypatch.setattr(os, "scandir", scandir)
    receipt = palace.import_paths([tmp_path / "drop"])
    assert (receipt.added, [failure.source for failure in receipt.failed]) == (3, ["locked"])


def test_chats_only_passes_over_everything_else_quietly(palace, tmp_path):
    others = {"note.txt": "words", "bad.json": "{", "cut.zip": zipped({"a.txt": "b"})[:40], "tool.7z": b"7z\xbc\xaf"}
    for name, content in (others | {"export.zip": zipped({"conversations.json": CHATS, "user.json": {}})}).items():
        write(tmp_path / "downloads" / name, content)
    for paths in ([tmp_path / "downloads"], list((tmp_path / "downloads").iterdir())):
        receipt = palace.imports.run(paths, ImportOptions(chats_only=True))
        assert (receipt.added + receipt.unchanged, receipt.failed, receipt.notices) == (3, [], [])
    damaged = write(tmp_path / "other.zip", zipped({"conversations.json": "?"}))
    assert palace.imports.run([damaged], ImportOptions(chats_only=True)).failed


@pytest.mark.parametrize("command", ["import", "mine", "sweep"])
def test_every_spelling_imports(cli, palace, tmp_path, command):
    done = cli(command, write(tmp_path / "conversations.json", CHATS), "--wing", "Home", "--json")
    assert (done.returncode, json.loads(done.stdout)["added"]) == (0, 3)
    assert {room["wing"] for room in exported(palace)} == {"Home"}


def test_the_date_order_can_be_set(cli, palace, tmp_path):
    chat = write(tmp_path / "WhatsApp Chat with Ana.txt", "03/04/26, 12:00 - Ana: Lunch?\n03/04/26, 12:01 - Ben: Yes\n")
    assert cli("import", chat, "--date-order", "mdy").returncode == 0
    assert exported(palace)[0]["drawers"][0]["authored_at"].startswith("2026-03-0")


def test_a_full_disk_is_told_apart_from_a_bad_file_named_like_the_palace(palace, tmp_path, monkeypatch):
    [bad] = palace.import_paths(write(tmp_path / "in" / palace.store.folder.name, b"")).failed

    def fail(*args, **kwargs):
        raise DiskFull("The disk is full.")

    monkeypatch.setattr(writing, "insert_room", fail)
    [full] = import_chats(palace, *CHATS).failed
    assert bad.source == full.source
    assert (isinstance(bad, StorageFailure), isinstance(full, StorageFailure)) == (False, True)
