import json
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from benchmarks.fault_run import damage
from benchmarks.fault_run.content import chat_texts, stored_texts, write_export
from palazzo.base.errors import DamagedPalace
from palazzo.editing import rooms
from palazzo.editing.adding import add_drawer
from palazzo.knowledge.closets.cache import gists_of
from palazzo.maintenance.backup.creation import back_up
from palazzo.maintenance.backup.inventory import take_inventory
from palazzo.maintenance.repair import doctor
from palazzo.maintenance.repair.doctor_process import run_doctor_process
from palazzo.store.audience import Audience
from palazzo.store.connection import sqlite
from palazzo.store.layout import DATABASE_NAME
from palazzo.store.raw_pages import PAGE_BYTES
from tests.exports import chatgpt_chat, exported, import_chats, texts, write
from tests.palaces import InternalPalace


def tamper(folder, script):
    with closing(sqlite.connect(folder / DATABASE_NAME)) as db:
        db.executescript(script)


def named(report, state):
    return {check.name for check in report.checks if check.state == state}


def contents(folder):
    with InternalPalace.open(folder) as palace:
        return exported(palace)


@pytest.fixture
def folder(tmp_path):
    """A closed palace of 45 chats, and one in a private wing with awkward text."""
    with InternalPalace.open(tmp_path / "palace") as palace:
        palace.import_paths([write_export(tmp_path, "chats", 45)[0]])
        import_chats(palace, chatgpt_chat("secret", "heron 部署 \ud83d \0 end", "long " * 3000), wing="Health")
        gists_of(palace.store, [1, 2])
    tamper(palace.store.folder, "UPDATE wings SET private = 1 WHERE name = 'Health'")
    return palace.store.folder


def test_a_room_that_lost_all_its_text_keeps_its_title_indexed_for_a_later_import(folder, cli, tmp_path):
    tamper(folder, "DELETE FROM drawers WHERE room_id = 1; DELETE FROM title_words")
    assert cli("doctor", "--repair").returncode == 0
    assert cli("import", tmp_path / "chats.json").returncode == 0
    assert cli("doctor").returncode == 0


def test_a_sound_palace_is_healthy_and_is_left_alone(folder, cli):
    with InternalPalace.open(folder) as palace:
        rooms.merge(palace.store, ["r1"], "r2")
    before = contents(folder)
    result = cli("doctor", "--repair", "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["healthy"], report["salvaged"]) == (0, True, None)
    assert {check["state"] for check in report["checks"]} == {"sound"}
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("part", "script"),
    [
        ("keywords", "INSERT INTO drawer_words (drawer_words) VALUES ('delete-all')"),
        ("keywords", "INSERT INTO drawer_words (rowid, words) VALUES (2, 'heron')"),
        ("keywords", "UPDATE drawer_words_data SET block = zeroblob(length(block)) WHERE id > 10"),
        ("keywords", "DELETE FROM drawer_words_config"),
        ("keywords", "DELETE FROM title_words WHERE rowid = 31"),
        ("closets", "UPDATE closets SET gist = (SELECT gist FROM closets WHERE room_id = 1)"),
        ("references", "DELETE FROM imports"),
        ("references", "INSERT INTO embedded VALUES (9999, 7)"),
    ],
)
def test_a_faulty_index_is_named_and_rebuilt(folder, part, script):
    before = contents(folder)
    tamper(folder, script)
    assert named(doctor.examine(folder), "faulty") == {part}
    report = doctor.repair(folder)
    assert report.healthy and named(report, "repaired") == {part}
    assert contents(folder) == before
    with InternalPalace.open(folder) as palace:
        assert [hit.conversation_id for hit in palace.search("heron", mode="keyword").results] == ["secret"]


def test_vectors_and_their_store_are_made_again(palace, model):
    import_chats(palace, chatgpt_chat("pet", "The puppy chews the sofa", "Buy toys", "Taxes are due", "In April"))
    palace.wait_until_indexed()
    folder = palace.store.folder
    assert doctor.examine(folder).healthy
    palace.service.stop()
    tamper(
        folder,
        "UPDATE vectors SET vector = zeroblob(768) WHERE id = (SELECT vector_id FROM passages WHERE drawer_id = 1);"
        "DELETE FROM passages WHERE drawer_id = 2; DELETE FROM embedded WHERE drawer_id = 3",
    )
    # The seal cannot see this: the file keeps its size.
    with closing(sqlite.connect(next(folder.glob("index/*/chroma.sqlite3")))) as chroma, chroma:
        chroma.execute("DELETE FROM embeddings_queue")
        chroma.execute("DELETE FROM embeddings")
    report = doctor.repair(folder)
    assert named(report, "repaired") == {"vectors", "vector_store"}
    assert palace.status().index.done == 1
    palace.wait_until_indexed()
    assert palace.search("dog ruins furniture", mode="semantic").results[0].drawer_id == "d1"
    assert doctor.examine(folder).healthy


@pytest.mark.parametrize("harm", ["header", "first page", "root of the drawers"])
def test_everything_is_salvaged_when_no_text_was_hit(folder, harm):
    before, file = contents(folder), folder / DATABASE_NAME
    damage.HARMS[harm](file, Random(1))
    damaged = file.read_bytes()
    assert named(doctor.examine(folder), "faulty") == {"database"}
    report = doctor.repair(folder)
    assert report.healthy and not report.has_lost and contents(folder) == before
    assert Path(report.salvaged.kept).read_bytes() == damaged
    assert take_inventory(folder).unchecked == [Path(report.salvaged.kept)]


@pytest.mark.parametrize("harm", ["pages wiped", "pages garbled", "cut short"])
def test_what_is_lost_is_reported_and_comes_back_with_an_import(folder, tmp_path, harm):
    before = stored_texts(folder)
    damage.HARMS[harm](folder / DATABASE_NAME, Random(1))
    report = doctor.repair(folder)
    after = stored_texts(folder)
    assert report.healthy and report.has_lost and after < before
    assert 0 < after.total() == report.salvaged.drawers
    with InternalPalace.open(folder) as palace:
        assert not palace.import_paths([tmp_path / "chats.json", tmp_path / "conversations.json"]).failed
    assert stored_texts(folder) == before


@pytest.mark.parametrize(
    "tables", [["wings"], ["rooms"], ["rooms", "rooms_by_title"], ["wings", "sqlite_autoindex_wings_1"]]
)
def test_a_private_chat_stays_private_whatever_is_lost(folder, tables):
    before, file = stored_texts(folder), folder / DATABASE_NAME
    for table in tables:
        damage.wipe_root_of(table)(file, Random(1))
    assert doctor.repair(folder).healthy and stored_texts(folder) == before
    with InternalPalace.open_for(Audience.ASSISTANT, folder) as seen:
        assert seen.search("heron", mode="keyword").results == []


def test_a_wiped_end_of_a_long_text_is_not_taken_for_text(folder):
    file = folder / DATABASE_NAME
    content = file.read_bytes()
    # The last of a long text's pages begins with 0, where the others name the next one.
    starts = {at: content[at : at + 20] for at in range(0, len(content), PAGE_BYTES)}
    [last] = [at for at, start in starts.items() if start.startswith(bytes(4)) and b"long long" in start]
    damage.overwrite(file, last, bytes(PAGE_BYTES))
    assert doctor.repair(folder).salvaged.drawers_lost == 1


def test_a_changed_letter_is_noticed_and_set_apart_until_an_import_brings_the_true_text(folder, tmp_path):
    file, before = folder / DATABASE_NAME, stored_texts(folder)
    true = chat_texts("chats-0")[0]
    damage.overwrite(file, file.read_bytes().index(true.encode()), b"S")
    assert doctor.repair(folder).salvaged.drawers_lost == 1
    apart = contents(folder)[-1]
    assert (apart["room"], apart["private"], texts(apart)) == ("Damaged messages", True, ["S" + true[1:]])
    with InternalPalace.open(folder) as palace:
        palace.import_paths([tmp_path / "chats.json"])
    assert stored_texts(folder) == before


def test_an_export_that_was_edited_by_hand_is_not_damage(folder, tmp_path):
    edited = write(tmp_path / "edited.jsonl", json.dumps(contents(folder)[0]).replace('"The ', '"A ') + "\n")
    with InternalPalace.open(tmp_path / "fresh") as fresh:
        assert [fresh.import_paths([edited]).messages for _ in range(2)] == [3, 0]
    assert doctor.examine(tmp_path / "fresh").healthy


def test_an_open_palace_stops_writing_and_goes_on_after_the_repair(folder, cli):
    with InternalPalace.open(folder) as palace:
        add_drawer(palace.store, "Notes", "Today", "only in the log", speaker="me")
        assert cli("doctor").returncode == 0
        tamper(folder, "UPDATE drawers SET text = upper(text) WHERE id = 1")
        assert cli("doctor").returncode == 1
        with pytest.raises(DamagedPalace):
            add_drawer(palace.store, "Notes", "Today", "refused", speaker="me")
        assert "1 message could not be read" in cli("doctor", "--repair").stdout
        add_drawer(palace.store, "Notes", "Today", "after the repair", speaker="me")
    assert [drawer["text"] for drawer in contents(folder)[-2]["drawers"]] == ["only in the log", "after the repair"]


@pytest.mark.parametrize("content", [b"", b"not a database " * 999])
def test_a_file_with_nothing_in_it_is_left_and_the_backup_is_named(folder, cli, content):
    backup = back_up(folder)
    (folder / "index" / "chroma-1").mkdir(parents=True)
    (folder / DATABASE_NAME).write_bytes(content)
    assert "is damaged" in cli("status").stderr
    result = cli("doctor", "--repair")
    assert result.returncode == 1 and str(backup.path) in result.stdout
    assert (folder / DATABASE_NAME).read_bytes() == content
    report = doctor.repair(folder, start_empty=True)
    assert report.healthy and Path(report.salvaged.kept).read_bytes() == content and contents(folder) == []


def test_a_report_from_another_process_keeps_its_messages_codes(folder, cli):
    tamper(folder, "INSERT INTO embedded VALUES (9999, 7)")
    [detail] = [check.detail for check in run_doctor_process(folder).checks if check.state == "faulty"]
    assert (detail.code, detail.params["links"].code) == ("repair.broken_links", "count.links")
    report = json.loads(cli("doctor", "--json").stdout)
    assert report.keys() >= {"healthy", "checks", "salvaged", "backup", "beyond_repair"}
    assert {"name": "references", "state": "faulty", "detail": str(detail)} in report["checks"]
