"""Lines that are added to a long transcript give the palace that reading all of it gives."""

import json
from datetime import UTC, datetime
from random import Random

import pytest

from palazzo.importing import appending
from palazzo.importing.readers.input_files import InputFile
from tests.exports import START, exported
from tests.palaces import InternalPalace

FILLER = " and so on" * 60


def claude_lines(chance):
    ids = [None]
    for number in range(10**6):
        line = {"sessionId": "s", "uuid": f"u{number}", "cwd": "/work/shed", "timestamp": _time(number)}
        kind = "assistant" if number % 2 else "user"
        goes_back = kind == "user" and number > 50 and chance.random() < 0.03
        parent = chance.choice(ids[2::2]) if goes_back else ids[-1]
        yield line | {"type": kind, "parentUuid": parent, "message": {"role": kind, "content": f"{number}{FILLER}"}}
        ids.append(line["uuid"])
        if chance.random() < 0.02:
            yield {"type": chance.choice(["ai-title", "custom-title"]), "aiTitle": f"{number}", "customTitle": "Own"}


def codex_lines(chance):
    yield {"type": "session_meta", "timestamp": _time(0), "payload": {"id": "s", "cwd": "/work/shed"}}
    for number in range(10**6):
        role, text = "assistant" if number % 2 else "user", chance.choice(["Go on", f"{number}{FILLER}"])
        item = {"type": "message", "role": role, "content": [{"type": "input_text", "text": text}]}
        yield {"type": "response_item", "timestamp": _time(number), "payload": item}
        event = {"type": "agent_message" if number % 2 else "user_message", "message": text}
        yield {"type": "event_msg", "timestamp": _time(number), "payload": event}
        if chance.random() < 0.03:
            yield {"type": "event_msg", "payload": {"type": "thread_rolled_back", "num_turns": chance.choice([1, 20])}}


def _time(number):
    return datetime.fromtimestamp(START + number, UTC).isoformat()


@pytest.fixture
def read_whole(monkeypatch):
    """The sizes of the files that were read to their ends."""
    monkeypatch.setattr(appending, "CONTEXT_BYTES", 4000)
    monkeypatch.setattr(appending, "SMALLEST_BYTES", 16_000)
    sizes, lines = [], InputFile.lines
    monkeypatch.setattr(InputFile, "lines", lambda file: sizes.append(file.size) or lines(file))
    return sizes


def grow(path, lines, count):
    with path.open("a", encoding="utf-8", newline="") as file:
        file.writelines(json.dumps(next(lines)) + "\n" for _ in range(count))


def contents(palace):
    [room] = (line for line in exported(palace) if "room_id" in line)
    return room["room"], [(d["origin"], d["text"], d["current"], d["authored_at"]) for d in room["drawers"]]


@pytest.mark.parametrize("source", [claude_lines, codex_lines])
def test_it_equals_one_import_and_seldom_reads_it_all(palace, tmp_path, read_whole, source):
    chance, path = Random(2), tmp_path / "s.jsonl"
    lines, whole = source(chance), 0
    for count in (100, *(chance.randint(1, 5) for _ in range(60))):
        grow(path, lines, count)
        assert not palace.import_paths(path).failed
        whole += read_whole[-1] == path.stat().st_size
    with InternalPalace.open(tmp_path / "other") as other:
        other.import_paths(path)
        assert contents(palace) == contents(other)
    assert whole < 20


def test_what_was_undone_or_rewritten_is_read_again(palace, tmp_path, read_whole):
    path, lines = tmp_path / "s.jsonl", claude_lines(Random(0))
    for count in (40, 2):
        grow(path, lines, count)
        palace.import_paths(path)
    palace.imports.undo(palace.imports.list()[0].id)
    grow(path, lines, 2)
    assert palace.import_paths(path).messages == 4
    path.write_text(path.read_text("utf-8").replace('"content": "1 and', '"content": "X and'))
    grow(path, lines, 1)
    assert palace.import_paths(path).messages == 2
