import io
import json
import random
import tracemalloc
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palazzo.importing.readers import limits
from tests.exports import chatgpt_chat, exported, texts, write, zipped

SHARDS = {f"conversations-00{n}.json": [chatgpt_chat(f"c{n}", f"shard {n}")] for n in range(3)}
NOISE = random.Random(1).randbytes(2**20)


class _Pipe(io.BytesIO):
    """Makes `zipfile` write as a web server does, with each member's sizes after its data."""

    def seek(self, *_):
        raise OSError


def packed(files, method=zipfile.ZIP_DEFLATED, buffer=io.BytesIO):
    buffer = buffer()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, bytes) else json.dumps(content))
    return buffer.getvalue()


def drop(palace, content, name="export.zip"):
    return palace.import_paths([write(palace.store.folder.parent / name, content)])


def said(palace):
    return [text for room in exported(palace) for text in texts(room)]


@pytest.mark.parametrize(
    "content",
    [
        zipped(SHARDS),
        zipped({"report.html": "<p>Your data</p>", "Activity/Conversations__1.zip": zipped(SHARDS)}),
        zipped({f"top/{name}": shard for name, shard in SHARDS.items()} | {"__MACOSX/top/._conversations.json": b"\0"}),
    ],
    ids=["shards", "nested", "rezipped"],
)
def test_shards_are_read_at_any_depth(palace, content):
    assert drop(palace, content).failed == []
    assert said(palace) == ["shard 0", "shard 1", "shard 2"]


def test_a_zip_of_mostly_media_is_read_in_flat_memory(palace, tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("conversations.json", json.dumps([chatgpt_chat("a", "the words")]))
        with archive.open("file_0123456789abcdef.dat", "w", force_zip64=True) as media:
            for _ in range(64):
                media.write(bytes(2**20))
    drop(palace, zipped(SHARDS), "loads-the-modules.zip")
    tracemalloc.start()
    receipt = palace.import_paths([tmp_path / "export.zip"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (receipt.added, receipt.failed) == (1, [])
    assert peak < 8 * 2**20


def test_utf8_names_without_the_flag(palace):
    content = zipped({"XXXXXX.txt": "note"}).replace(b"XXXXXX", "厨房".encode())
    drop(palace, content)
    assert exported(palace)[0]["room"] == "厨房.txt"


def test_nothing_is_unpacked_by_its_own_name(palace, tmp_path):
    inner = zipped({"../../escaped.txt": "out", str(tmp_path / "rooted.txt"): "root"})
    assert drop(palace, zipped({"../inner.zip": inner})).added == 2
    assert {file.name for file in tmp_path.iterdir()} == {"export.zip", "palace"}
    assert not (tmp_path.parent / "escaped.txt").exists()


@pytest.mark.parametrize(
    "way", [{}, {"method": zipfile.ZIP_STORED}, {"buffer": _Pipe}], ids=["deflated", "stored", "streamed"]
)
def test_a_cut_off_zip_keeps_what_came_before_the_cut(palace, way):
    last = [chatgpt_chat("early", "before the cut"), chatgpt_chat("late", NOISE[:40_000].hex())]
    receipt = drop(palace, packed(SHARDS | {"conversations-003.json": last}, **way)[:-20_000])
    assert said(palace) == ["shard 0", "shard 1", "shard 2", "before the cut"]
    assert [failure.source for failure in receipt.failed] == ["export.zip", "conversations-003.json"]
    assert "cut off" in receipt.failed[0].reason


def test_a_zip_cut_after_an_inner_zip_is_not_taken_for_that_zip(palace):
    whole = packed(SHARDS | {"inner.zip": zipped({"a.jpg": NOISE[:99]}), "z.jpg": NOISE[:999]}, zipfile.ZIP_STORED)
    receipt = drop(palace, whole[:-900])
    assert (receipt.added, receipt.failed[0].source) == (3, "export.zip")


def test_a_damaged_member_costs_only_itself(palace):
    receipt = drop(palace, packed(SHARDS, zipfile.ZIP_STORED).replace(b"shard 1", b"shard 7"))
    assert said(palace) == ["shard 0", "shard 2"]
    assert [failure.source for failure in receipt.failed] == ["conversations-001.json"]


@given(st.data())
def test_any_damage_ends_in_a_receipt(palace, data):
    content = bytearray(zipped(SHARDS | {"inner.zip": zipped({"note.txt": "words"})}))
    for place in data.draw(st.lists(st.integers(0, len(content) - 1), max_size=4)):
        content[place] ^= 0xFF
    receipt = drop(palace, bytes(content[: data.draw(st.integers(0, len(content)))]))
    assert receipt.failed or receipt.added or receipt.unchanged
    assert not any("unexpected" in failure.reason for failure in receipt.failed)


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth > 1 else SHARDS)


def test_nesting_is_limited(palace):
    assert "archives inside each other" in drop(palace, nested(limits.MAX_ARCHIVE_DEPTH + 1)).failed[0].reason
    assert drop(palace, nested(limits.MAX_ARCHIVE_DEPTH)).added == 3


@pytest.mark.parametrize("name", ["conversations.json", "note.txt", "zeros.bin"])
def test_a_bomb_is_refused(palace, name):
    [failure] = drop(palace, zipped({name: b" " * (limits.RATIO_APPLIES_FROM_BYTES + 1)})).failed
    assert "500 times its size" in failure.reason


@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [("MAX_FILES", 12, "12 files"), ("MAX_UNPACKED_BYTES", 2**22, "GB"), ("RATIO_APPLIES_FROM_BYTES", 2**22, "times")],
)
def test_limits_count_all_inner_archives_together(palace, monkeypatch, limit, value, words):
    monkeypatch.setattr(limits, limit, value)
    inner = zipped({"a.txt": "a" * 2**20, "b.txt": "b" * 2**20})
    [failure] = drop(palace, zipped({f"{n}.zip": inner for n in range(5)})).failed
    assert (failure.source, said(palace)) == ("export.zip", [])
    assert words in failure.reason
    assert drop(palace, zipped({"0.zip": inner})).added == 2


def test_an_overlong_message_costs_only_its_conversation(palace, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MESSAGE_CHARACTERS", 10)
    receipt = drop(palace, zipped(SHARDS | {"conversations-003.json": [chatgpt_chat("long", "x" * 11)]}))
    assert receipt.added == 3
    assert "Chat long" in receipt.failed[0].reason


@pytest.mark.parametrize(
    "content",
    [
        b"\x1f\x8b\x08" + NOISE[:99],
        b"7z\xbc\xaf\x27\x1c" + NOISE[:99],
        b"Rar!\x1a\x07",
        bytes(257) + b"ustar",
        packed(SHARDS, zipfile.ZIP_BZIP2),
    ],
    ids=["gzip", "7z", "rar", "tar", "bzip2"],
)
def test_other_archives_say_what_to_do(palace, content):
    assert "yourself, then import the folder" in drop(palace, content, "takeout.bin").failed[0].reason
