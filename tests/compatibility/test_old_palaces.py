"""Each `version-N.zip` is a palace that the code of that version made, with what that code exported from it."""

import json
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from palazzo.knowledge.graph.facts import Facts
from palazzo.knowledge.graph.tunnels import Tunnels
from palazzo.maintenance.backup.inventory import list_backups
from palazzo.maintenance.backup.restoring import restore
from palazzo.maintenance.repair import doctor
from palazzo.store import migrations
from palazzo.store.connection import sqlite
from palazzo.store.layout import DATABASE_NAME
from palazzo.store.settings import Profile
from tests.compatibility.lived_in import narrowed
from tests.exports import chatgpt_chat, exported, import_chats, write
from tests.palaces import InternalPalace

FIXTURES = {int(path.stem.removeprefix("version-")): path for path in Path(__file__).parent.glob("version-*.zip")}


def unpacked(version, folder):
    with zipfile.ZipFile(FIXTURES[version]) as archive:
        write(folder / DATABASE_NAME, archive.read(DATABASE_NAME))
        return [json.loads(line) for line in archive.read("export.jsonl").splitlines()]


def row_counts(folder):
    with closing(sqlite.connect(folder / DATABASE_NAME)) as db:
        sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '*_words*'"
        return {
            name: db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for (name,) in db.execute(sql).fetchall()
        }


def test_every_format_has_a_palace():
    missing = set(range(1, len(migrations.scripts()) + 1)) - FIXTURES.keys()
    assert not missing, "Run `python tests/compatibility/make_fixture.py`, and commit the file that it makes."


@pytest.mark.parametrize("version", sorted(FIXTURES))
def test_it_opens_whole(version, tmp_path):
    folder = tmp_path / "old"
    rooms, counts = unpacked(version, folder), row_counts(folder)
    with InternalPalace.open(folder) as palace:
        assert narrowed(exported(palace), rooms) == rooms
        now = row_counts(folder)
        assert [table for table, count in counts.items() if now[table] < count] == []
        assert palace.settings.read(Profile).about_me == "I bake on Sundays."
        assert [palace.search(word, mode="keyword").results[0].room for word in ("冰糖", "heron")] == ["菜谱", "Walks"]
        assert (Facts(palace.store).stats().triples, len(Tunnels(palace.store).all())) == (
            (2, 1) if version >= 5 else (0, 0)
        )
        assert doctor.examine(folder).healthy
        assert import_chats(palace, chatgpt_chat("new", "A new chat")).added == 1

        backups = list_backups(folder)
        assert [backup.format for backup in backups] == [version] * (version < len(migrations.scripts()))
        for backup in backups:
            restore(folder, backup.path)
            assert narrowed(exported(palace), rooms) == rooms


def test_the_oldest_is_found_by_meaning(model, tmp_path):
    unpacked(1, tmp_path / "old")
    with InternalPalace.open(tmp_path / "old") as palace:
        palace.wait_until_indexed()
        assert palace.search("wading bird", mode="semantic").results[0].room == "Walks"


def test_rebuilding_the_keyword_index_reports_its_progress(tmp_path):
    unpacked(6, tmp_path / "old")
    heard = []
    InternalPalace.open(tmp_path / "old", on_upgrade=lambda *step: heard.append(step)).close()
    done, total = heard[-1]
    assert heard[0] == (0, 0)
    assert done == total > 0
