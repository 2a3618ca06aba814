from contextlib import closing

import pytest

from palazzo.importing.conversation import ImportOptions
from palazzo.store.connection import sqlite
from palazzo.store.settings import Profile
from tests.exports import exported, texts, write, zipped

FILED = "2026-02-03T12:00:00.5"
NOTE = {"wing": "home", "room": "garden", "added_by": "mcp", "filed_at": FILED}
CHAT = {"wing": "chatgpt", "room": "general", "ingest_mode": "convos", "filed_at": FILED, "authored_at": FILED}
DIARY = {"wing": "wing_scribe", "room": "diary", "type": "diary_entry", "agent": "scribe", "topic": "hens"}
ROWS = {
    "long_chunk_000001": (" the pear in March.\n", NOTE | {"parent_drawer_id": "long", "chunk_index": 1}),
    "long_chunk_000000": ("Prune", NOTE | {"parent_drawer_id": "long", "chunk_index": 0}),
    "short": ("Water at dusk.", NOTE),
    "chat": ("> Tea?\nGreen.", CHAT),
    "marker": ("[registry] empty.txt", CHAT | {"room": "_registry", "ingest_mode": "registry"}),
    "entry": ("Counted six hens.", DIARY | {"filed_at": FILED}),
    "swept": (
        "USER: Hi",
        {"ingest_mode": "sweep", "session_id": "s1", "role": "user", "timestamp": "2025-01-02T03:04:05Z"},
    ),
}
ROOMS = {
    ("home", "garden"): ["Prune the pear in March.\n", "Water at dusk."],
    ("chatgpt", "general"): ["> Tea?\nGreen."],
    ("wing_scribe", "diary"): ["Counted six hens."],
    ("MemPalace", "s1"): ["USER: Hi"],
    ("MemPalace", "Identity"): ["I keep hens.\n"],
}


def write_database(file, collection="mempalace_drawers", journal="delete"):
    file.parent.mkdir(parents=True)
    with closing(sqlite.connect(file)) as db, db:
        db.executescript(
            f"PRAGMA journal_mode = {journal};"
            "CREATE TABLE collections (id, name); CREATE TABLE segments (id, collection);"
            "CREATE TABLE embeddings (id INTEGER PRIMARY KEY, segment_id, embedding_id);"
            "CREATE TABLE embedding_metadata (id, key, string_value, int_value, float_value, bool_value);"
            f"INSERT INTO collections VALUES (1, '{collection}'), (2, 'mempalace_closets');"
            "INSERT INTO segments VALUES (1, 1), (2, 2);"
        )
        for name, (text, fields) in (ROWS | {"closet": ("derived", NOTE)}).items():
            number = db.execute("INSERT INTO embeddings VALUES (NULL, ?, ?)", (1 + (name == "closet"), name)).lastrowid
            for key, value in (fields | {"chroma:document": text}).items():
                column = "int_value" if isinstance(value, int) else "string_value"
                db.execute(f"INSERT INTO embedding_metadata (id, key, {column}) VALUES (?, ?, ?)", (number, key, value))
    return file


def old_home(root, **options):
    write(root / ".mempalace/identity.txt", "I keep hens.\n")
    write(root / ".config/mempalace/config.json", {"palace_path": "/moved/away/palace"})
    write_database(root / ".config/mempalace/palace/chroma.sqlite3", **options)
    return root


def rooms(palace):
    return {(room["wing"], room["room"]): texts(room) for room in exported(palace)}


def snapshot(root):
    return {file: (file.stat().st_mtime_ns, file.is_file() and file.read_bytes()) for file in root.rglob("*")}


@pytest.mark.parametrize("journal", ["delete", "wal"])
@pytest.mark.parametrize(
    "part",
    ["", ".mempalace", ".config/mempalace", ".config/mempalace/palace", ".config/mempalace/palace/chroma.sqlite3"],
)
def test_any_of_its_places_brings_everything_and_changes_nothing_there(palace, tmp_path, part, journal):
    root = old_home(tmp_path / "张 #1%" if part else tmp_path / "old", journal=journal)
    before = snapshot(root)
    assert palace.import_paths([root / part]).failed == []
    assert rooms(palace) == ROOMS
    assert palace.import_paths([root]).unchanged == len(ROOMS)
    assert snapshot(root) == before


def test_speakers_and_times(palace, tmp_path):
    palace.import_paths([old_home(tmp_path / "old")])
    drawers = {d["message_id"]: d for room in exported(palace) for d in room["drawers"]}
    assert drawers["chat"]["authored_at"] is None
    assert drawers["long"]["authored_at"].startswith("2026-02-0")
    assert (drawers["swept"]["role"], drawers["swept"]["authored_at"]) == ("user", "2025-01-02T03:04:05+00:00")
    assert (drawers["entry"]["speaker"], drawers["entry"]["label"]) == ("scribe", "hens")


@pytest.mark.parametrize(("before", "after"), [("", "I keep hens."), ("My own words", "My own words")])
def test_identity_fills_only_an_empty_about_me(palace, tmp_path, before, after):
    palace.settings.update(Profile, about_me=before)
    palace.import_paths([old_home(tmp_path / "old")])
    assert palace.settings.read(Profile).about_me == after


def test_a_private_import_does_not_fill_about_me(palace, tmp_path):
    receipt = palace.imports.run([old_home(tmp_path / "old")], ImportOptions("Mine", private=True))
    assert (receipt.added, palace.settings.read(Profile).about_me) == (len(ROOMS), "")


def test_the_config_may_name_another_place_and_collection(palace, tmp_path):
    database = write_database(tmp_path / "elsewhere/chroma.sqlite3", collection="mine")
    write(tmp_path / "old/.mempalace/config.json", {"palace_path": str(database.parent), "collection_name": "mine"})
    assert palace.import_paths([tmp_path / "old"]).added == 4


def test_what_cannot_be_read_says_why(palace, tmp_path):
    cases = {
        write_database(tmp_path / "app/chroma.sqlite3", collection="other"): "no MemPalace drawers",
        write(tmp_path / "broken/chroma.sqlite3", "not a database"): "damaged",
        write(tmp_path / "exact/sqlite_exact.sqlite3", b"").parent: "another store",
        write(tmp_path / "old.zip", zipped({"palace/chroma.sqlite3": b"SQLite"})): "Unpack it",
    }
    for path, words in cases.items():
        assert words in palace.import_paths([path]).failed[0].reason
