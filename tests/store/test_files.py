"""Pictures and files through a palace's life: import, Undo, privacy, backup, export, repair and erasure."""

import base64
import io
import json
import random
import shutil
import struct
import zlib
from pathlib import Path
from threading import Event
from urllib.parse import unquote

import pytest
from PIL import Image

from palazzo import PalaceError
from palazzo.base import pictures
from palazzo.importing.conversation import ImportOptions
from palazzo.maintenance.erase import database_rewrite, erasing
from palazzo.maintenance.repair import doctor
from tests.exports import exported, texts, write
from tests.importing.formats.test_documents import docx, paragraph, pdf
from tests.maintenance.erase.scanning import holders
from tests.mcp.clients import connected
from tests.media import attachments, export_with, kept, picture, sha256
from tests.palaces import InternalPalace

PNG, JPEG = picture(1, (300, 200)), picture(2, form="JPEG")


def stored_files(palace):
    return palace.store.value("SELECT count(*) FROM files"), palace.store.value("SELECT count(*) FROM file_chunks")


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + PNG[24:29]
    return PNG[:12] + header + struct.pack(">I", zlib.crc32(header)) + PNG[33:]


def test_a_file_is_stored_once_and_goes_with_its_last_message(palace, tmp_path):
    for key in "ab":
        palace.import_paths([export_with(tmp_path, {f"{key}.png": PNG}, key)])
    assert (kept(palace), stored_files(palace)) == ([("a.png", PNG), ("b.png", PNG)], (1, 1))
    assert len(palace.attachments.pictures()) == 1
    later, earlier = palace.imports.list()
    palace.imports.undo(earlier.id)
    assert kept(palace) == [("b.png", PNG)]
    palace.imports.undo(later.id)
    assert stored_files(palace) == (0, 0)


def test_media_that_was_left_out_comes_with_the_next_import_and_goes_with_its_undo(palace, cli, tmp_path):
    export = export_with(tmp_path, {"shed.png": PNG, "lease.pdf": pdf("The rent is forty pounds")})
    assert "were left out" in cli("import", export, "--no-media").stdout
    without = exported(palace)
    assert attachments(palace)[0] == {"name": "shed.png", "media_type": "image/png", "bytes": None, "sha256": None}
    receipt = palace.import_paths([export])
    assert (receipt.added, receipt.messages, receipt.files) == (0, 0, 2)
    assert cli("attachment", sha256(PNG), "--output", tmp_path / "out").returncode == 0
    assert (tmp_path / "out").read_bytes() == PNG
    assert palace.imports.list()[0].can_undo
    palace.imports.undo(palace.imports.list()[0].id)
    assert (exported(palace), stored_files(palace)) == (without, (0, 0))
    assert cli("attachment", sha256(PNG), "--output", tmp_path / "gone").returncode == 1


def test_the_size_is_told_once_the_text_is_searchable_and_may_be_refused(palace, tmp_path):
    told = []

    def refuse(files, size):
        told.append((files, size, bool(palace.search("look", mode="keyword").results)))
        return False

    palace.imports.run([export_with(tmp_path, {"a.png": PNG, "b.jpg": JPEG})], ImportOptions(), wants_media=refuse)
    assert (told, stored_files(palace)) == ([(2, len(PNG) + len(JPEG), True)], (0, 0))


def test_a_full_disk_costs_only_the_media(palace, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    receipt = palace.import_paths([export_with(tmp_path, {"a.png": PNG})])
    assert (receipt.added, kept(palace)) == (1, [("a.png", None)])
    assert "Make room" in receipt.failed[0].reason


def test_a_large_file_that_was_stopped_halfway_counts_as_missing_until_it_is_whole(palace, tmp_path, monkeypatch):
    video, cancel = random.Random(1).randbytes(20 * 2**20), Event()
    monkeypatch.setattr(pictures, "MAX_BYTES", 2**20)
    export = export_with(tmp_path, {"film.mp4": video})
    palace.imports.run([export], ImportOptions(), lambda step: step.files and cancel.set(), cancel)
    assert attachments(palace)[0]["sha256"] is None
    assert stored_files(palace)[1] > 0
    assert palace.import_paths([export]).files == 1
    assert palace.attachments.save(sha256(video), tmp_path / "out").read_bytes() == video


def test_a_cut_huge_or_falsely_named_picture_costs_only_itself(palace, tmp_path):
    files = {
        "cut.png": PNG[:500],
        "huge.png": png_claiming(60_000, 60_000),
        "../program.png": b"MZ\x90\0" + bytes(100),
        "page.png": b"<svg onload='alert(1)'/>",
        "really a jpeg.png": JPEG,
        "empty.png": b"",
        "good.png": PNG,
    }
    receipt = palace.import_paths([export_with(tmp_path, files)])
    assert (receipt.failed, dict(kept(palace))) == ([], files)
    types = {file["name"]: file["media_type"] for file in attachments(palace)}
    assert (types["really a jpeg.png"], types["page.png"]) == ("image/jpeg", "text/plain")
    shown = {each.attachment.name for each in palace.attachments.pictures()}
    assert shown == {"cut.png", "really a jpeg.png", "good.png"}
    for name, problem in (("cut.png", "damaged"), ("huge.png", "too large")):
        with pytest.raises(PalaceError, match=problem):
            pictures.scaled(files[name], 100)
    assert palace.reading.save(["r1"], "html", tmp_path).read_text("utf-8").count("<img") == 3


@pytest.mark.plain_palace
def test_a_file_is_opened_only_under_the_ending_of_what_it_is(palace, tmp_path):
    files = {"a.exe": PNG, "run.bat": b"del *", "b.png": b"MZ\x90\0" + bytes(100), "c.html": b"<script>"}
    palace.import_paths([export_with(tmp_path, files)])
    ids = palace.rooms.drawer_ids("r1")
    found = {file.name: file for each in palace.attachments.of_drawers(ids).values() for file in each}
    assert [palace.attachments.copy_to_open(found[name]).name for name in ("a.exe", "run.bat")] == ["a.png", "run.txt"]
    for name in ("b.png", "c.html"):
        with pytest.raises(PalaceError, match="could be a program"):
            palace.attachments.copy_to_open(found[name])


def test_a_turned_photograph_is_upright():
    exif = Image.Exif()
    exif[274] = 6
    photo = picture(3, (80, 40), "JPEG", exif=exif)
    assert pictures.dimensions(photo) == pictures.scaled(photo, 100).size == (40, 80)
    assert not Image.open(io.BytesIO(pictures.encoded(photo, 100)[0])).getexif()


def test_the_words_of_documents_are_found_and_stay_current(palace, tmp_path):
    files = {
        "lease.pdf": pdf("The rent is forty pounds"),
        "rules.docx": docx(paragraph("No bonfires")),
        "scan.pdf": pdf(""),
    }
    export = export_with(tmp_path, files)
    assert "scan.pdf" in palace.import_paths([export]).notices[0]
    assert palace.import_paths([export]).unchanged == 1
    for word in ("rent", "bonfires"):
        [hit] = palace.search(f"{word} has:file", mode="keyword").results
        assert (hit.room, hit.kind, hit.current) == ("Chat a", "attachment", True)
    assert doctor.examine(palace.folder).healthy


@pytest.mark.parametrize("in_memory", [True, False])
@pytest.mark.parametrize("chosen", ["room", "drawers"])
def test_after_an_erase_no_file_of_the_palace_holds_a_piece(palace, tmp_path, chosen, in_memory, monkeypatch):
    monkeypatch.setattr(database_rewrite, "VACUUMED_IN_MEMORY_BYTES", 2**30 * in_memory)
    export = export_with(tmp_path, {"marmoset.png": PNG, "lease.pdf": pdf("The quokka pays")})
    palace.import_paths([export, export_with(tmp_path, {"other.jpg": JPEG}, "b")])
    if not palace.is_encrypted:
        palace.attachments.copy_to_open(next(p.attachment for p in palace.attachments.pictures() if p.room_id == "r1"))
    ids = ["r1"] if chosen == "room" else list(palace.attachments.of_drawers(palace.rooms.drawer_ids("r1")))
    assert erasing.erase(palace.store, ids).problem is None
    palace.import_paths([export])
    pieces = [PNG[at : at + 32] for at in range(100, len(PNG) - 100, 500)]
    assert holders(palace.folder, *pieces, b"marmoset", b"quokka", sha256(PNG).encode()) == []
    assert kept(palace) == [("other.jpg", JPEG)]


def test_an_assistant_sees_a_picture_unless_it_is_private(palace, tmp_path):
    palace.import_paths([export_with(tmp_path, {"shed.png": PNG})])
    with connected(palace.folder) as ask:
        [holder] = [each for each in ask("read_conversation", room_id="r1")["drawers"] if "attachments" in each]
        reply = ask.reply("get_picture", drawer_id=holder["drawer_id"])
        assert Image.open(io.BytesIO(base64.b64decode(reply.content[1].data))).size == (300, 200)
        assert palace.assistants.activity.entries()[0].tool == "get_picture"
        palace.wings.set_private(["ChatGPT"], True)
        assert "no drawer" in ask.error("get_picture", drawer_id=holder["drawer_id"])
    with InternalPalace.open(palace.folder, as_assistant=True) as shared:
        assert (shared.attachments.pictures(), shared.attachments.of_drawers([holder["drawer_id"]])) == ([], {})
        with pytest.raises(PalaceError, match="no picture or file"):
            shared.attachments.picture_bytes(sha256(PNG))


def test_a_backup_and_the_vault_hold_the_bytes(palace, cli, tmp_path):
    palace.import_paths([export_with(tmp_path, {"../my shed.png": PNG})])
    vault = palace.exports.write_markdown(tmp_path / "vault").output
    link = (vault / "ChatGPT" / "Chat a.md").read_text("utf-8").partition("![")[2].partition("](")[2].partition(")")[0]
    assert (vault / "ChatGPT" / unquote(link)).read_bytes() == PNG
    backup = json.loads(cli("backup", "--json").stdout)["path"]
    palace.imports.undo(palace.imports.list()[0].id)
    palace.backups.restore(Path(backup))
    assert kept(palace) == [("../my shed.png", PNG)]


def test_jsonl_carries_the_names_and_the_export_then_brings_the_bytes(palace, tmp_path):
    export = export_with(tmp_path, {"shed.png": PNG, "lease.pdf": pdf("The rent")})
    palace.import_paths([export])
    lines = write(tmp_path / "palace.jsonl", b"".join(palace.exports.jsonl_lines()))
    with InternalPalace.open(tmp_path / "other") as other:
        other.import_paths([lines])
        assert kept(other) == [("shed.png", None), ("lease.pdf", None)]
        other.import_paths([export])
        assert (kept(other), texts(exported(other)[0])) == (kept(palace), texts(exported(palace)[0]))


def test_a_reworded_message_keeps_its_picture(palace, tmp_path):
    palace.import_paths([export_with(tmp_path, {"shed.png": PNG})])
    [new] = palace.drawers.update(palace.attachments.pictures()[0].drawer_id, text="The shed").drawer_ids
    assert [each.drawer_id for each in palace.attachments.pictures()] == [new]


def test_a_damaged_file_is_found_by_the_doctor_and_mended_by_its_export(palace, tmp_path):
    export = export_with(tmp_path, {"shed.png": PNG})
    palace.import_paths([export])
    with palace.store.writing() as db:
        db.execute("UPDATE file_chunks SET data = zeroblob(length(data))")
    with pytest.raises(PalaceError, match="damaged"):
        palace.attachments.save(sha256(PNG), tmp_path / "out")
    assert not (tmp_path / "out").exists()
    assert [check.name for check in doctor.examine(palace.folder).checks if check.state == "faulty"] == ["files"]
    assert doctor.repair(palace.folder).healthy
    palace.import_paths([export])
    assert kept(palace) == [("shed.png", PNG)]
