"""After a day of everything, no file of Palazzo's shows a word, a vector or a piece of a picture."""

import json
import zipfile

import pytest

from palazzo.api import encryption
from palazzo.base.errors import InvalidRequest
from palazzo.maintenance.erase import database_rewrite, erasing
from palazzo.maintenance.repair import doctor
from palazzo.store.database_file import key_of
from tests.encrypted import CODE, PASSWORD, readable_in
from tests.exports import chatgpt_chat, write, zipped
from tests.maintenance.erase.scanning import SECRET, TITLE, vector_needles
from tests.mcp.clients import connected
from tests.media import export_with, picture
from tests.palaces import InternalPalace
from tests.waiting import wait_for

WORDS = ("marmoset", "quokka", "wombatery", "numbatish", "axolotlan", "pangolinic")


def test_nothing_is_readable(model, home, tmp_path, monkeypatch, cli):
    (temporary := home / "temporary").mkdir()
    for name in ("TMPDIR", "TEMP", "TMP"):
        monkeypatch.setenv(name, str(temporary))
    monkeypatch.setattr(database_rewrite, "VACUUMED_IN_MEMORY_BYTES", 0)
    early, late = picture(1), picture(2)
    with InternalPalace.open(home / "palace") as palace:
        palace.import_paths([export_with(tmp_path, {"marmoset.png": early})])
        palace.import_paths(write(tmp_path / "conversations.json", [chatgpt_chat("s", f"It is {SECRET}", title=TITLE)]))
        palace.wait_until_indexed()
        palace.attachments.copy_to_open(palace.attachments.pictures()[0].attachment)
        older = palace.backups.create()
        vectors = vector_needles(blob for (blob,) in palace.store.rows("SELECT vector FROM vectors"))
        for needle in (SECRET, early[200:232], vectors[0], vectors[1]):
            assert readable_in(home, needle)

        encryption.encrypt(palace.folder, PASSWORD, CODE)
        encryption.encrypt_backup(palace.folder, older.path)
        inner = export_with(tmp_path, {"quokka.png": late}, "b").read_bytes()
        palace.import_paths(write(tmp_path / "outer.zip", zipped({"inner.zip": inner})))
        with pytest.raises(InvalidRequest):
            palace.attachments.copy_to_open(palace.attachments.pictures()[0].attachment)
        with connected(palace.folder) as assistant:
            assistant("add_drawer", wing="Wombatery", room="Notes", content="The numbatish plan")
            assistant("recall", question="axolotlan plans")
        line = {"type": "user", "uuid": "u", "sessionId": "s", "message": {"role": "user", "content": "pangolinic"}}
        event = {"transcript_path": str(write(tmp_path / "s.jsonl", json.dumps(line) + "\n"))}
        cli("hook", "claude-code", "--palace", palace.folder, input=json.dumps(event))
        wait_for(lambda: palace.search("pangolinic", mode="keyword").results)
        palace.wait_until_indexed()
        assert palace.search("the secret word", mode="semantic").mode == "semantic"
        palace.searches.remember("axolotlan")
        palace.ask("What is the numbatish plan?")
        vectors += vector_needles(blob for (blob,) in palace.store.rows("SELECT vector FROM vectors"))
        assert erasing.erase(palace.store, ["r1"]).problem is None
        palace.backups.restore(palace.backups.create().path)
        assert doctor.examine(palace.folder).healthy
        palace.wait_until_indexed()

        for number, backup in enumerate(palace.backups.list()):
            with zipfile.ZipFile(backup.path) as archive:
                archive.extractall(home / f"unzipped {number}")
        pieces = [content[at : at + 32] for content in (early, late) for at in range(100, len(content) - 100, 500)]
        needles = (SECRET, TITLE, PASSWORD, CODE, *WORDS, *pieces, *vectors, key_of(palace.folder)[:32])
        assert readable_in(home, *needles, key_of(palace.folder)[:32].hex()) == []
        encryption.lock(palace.folder)
        assert readable_in(home, *needles) == []
