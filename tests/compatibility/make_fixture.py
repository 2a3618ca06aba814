"""Make the small palace that stands for the present format: `python tests/compatibility/make_fixture.py`.

Run it once a new migration is final. It uses whichever `palazzo` is importable, so with an older checkout's `core` on
PYTHONPATH it makes that version's palace. The default model is fetched if it is missing.
"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from palazzo.store import migrations
from palazzo.store.connection import sqlite
from palazzo.store.settings import Profile
from tests.palaces import InternalPalace

START = 1_750_000_000
DATABASE, EXPORT = "palace.sqlite3", "export.jsonl"
CHATS = {
    "Floors": ["Which tiles suit a cold kitchen?", "Cork is warm underfoot.", "Order twelve boxes. Two are spare."],
    "菜谱": ["红烧肉要放冰糖吗？", "要放 🎉\r\n\0 half a pair: \ud800"],
    "Walks": ["Mira saw a heron standing in the marsh.", "They hunt at dawn."],
}


def chat(title, texts, *, edited=None):
    """As ChatGPT exports it. `edited` is a second wording of the last message."""
    nodes = {"root": {"id": "root", "parent": None, "message": None}}
    for number, text in enumerate([*texts, *([edited] if edited else [])]):
        turn = min(number, len(texts) - 1)
        key, role = f"{title}-{number}", ("user", "assistant")[turn % 2]
        content = {"content_type": "text", "parts": [text]}
        message = {"id": key, "author": {"role": role}, "create_time": START + number, "content": content}
        nodes[key] = {"id": key, "parent": f"{title}-{turn - 1}" if turn else "root", "message": message}
    return {"id": title, "title": title, "create_time": START, "current_node": key, "mapping": nodes}


def fill(palace, version):
    def bring(*chats, wing=None):
        file = palace.store.folder.parent / "conversations.json"
        file.write_text(json.dumps(chats))
        assert not palace.import_paths([file], wing=wing).failed

    bring(*(chat(title, texts) for title, texts in CHATS.items()))
    bring(chat("Floors", CHATS["Floors"], edited="Order ten boxes."))
    bring(chat("Clinic", ["My inhaler is the blue one."]), wing="Health")
    palace.settings.update(Profile, about_me="I bake on Sundays.")
    if version >= 4:
        from palazzo.editing import adding, drawers, named_places, trash
        from palazzo.integrations.activity import Activity

        named_places.set_private(palace.store, "Health", True)
        drawers.archive(palace.store, ["d7"])
        drawers.split(palace.store, "d1", ["a cold"])
        errand = adding.add_drawer(palace.store, "Notes", "Errands", "Buy stamps.", speaker="codex")
        trash.trash(palace.store, [errand.drawer_id])
        Activity(palace.store).record("codex", "search", "tiles", ["d2"])
    if version >= 5:
        from palazzo.knowledge.diaries import Diaries
        from palazzo.knowledge.graph.facts import Facts
        from palazzo.knowledge.graph.tunnels import Tunnels

        Facts(palace.store).add("Mira", "saw", "a heron", valid_from="2025-06", source_drawer_id="d6")
        Facts(palace.store).add("Ana", "lived in", "Porto", valid_to="2024")
        Tunnels(palace.store).create("ChatGPT", "Floors", "ChatGPT", "菜谱", "the kitchen")
        Diaries(palace.store).write("codex", "Helped to choose a floor.")
    if version >= 6:
        from palazzo.editing import rooms, wings

        rooms.pin(palace.store, ["r1"])
        rooms.move(palace.store, ["r2"], "Notes")
        wings.rename(palace.store, "Notes", "Kitchen")


def without_paths(database, target):
    with closing(sqlite.connect(database, isolation_level=None)) as db:
        db.execute("""UPDATE imports SET paths = '["conversations.json"]'""")
        db.execute("UPDATE rooms SET source_file = 'conversations.json' WHERE source_file IS NOT NULL")
        db.execute("DELETE FROM settings WHERE section = 'whereabouts'")
        db.execute("VACUUM INTO ?", (str(target),))


def main():
    version = len(migrations.scripts())
    fixture = Path(__file__).with_name(f"version-{version}.zip")
    if fixture.exists():
        sys.exit(f"{fixture.name} exists. It stands for palaces that people have, so it is never made again.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "palace")
        with InternalPalace.open(folder) as palace:
            try:
                fill(palace, version)
                palace.wait_until_indexed()
            finally:
                palace.service.stop()
        without_paths(folder / DATABASE, Path(scratch, DATABASE))
        command = [sys.executable, "-m", "palazzo", "--palace", folder, "export"]
        files = {DATABASE: Path(scratch, DATABASE).read_bytes(), EXPORT: subprocess.check_output(command)}
    for path in (Path(scratch).name, os.environ.get("PALAZZO_MODELS", scratch), f"{Path.home()}{os.sep}"):
        assert not any(os.fsencode(path) in content for content in files.values()), f"The palace names {path}"
    with zipfile.ZipFile(fixture, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    print(f"Made {fixture.name}.")


if __name__ == "__main__":
    main()
