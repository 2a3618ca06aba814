import json
import os
import threading
import time

import pytest

from palazzo.base.errors import InvalidRequest
from palazzo.daemon.pacing import Pacer
from palazzo.daemon.server import Service
from palazzo.daemon.watcher import Watcher
from palazzo.importing import watched_places
from palazzo.importing.filing import history
from tests.exports import chatgpt_chat, write, zipped

EXPORT = zipped({"conversations.json": [chatgpt_chat("a", "one", "two")]})


def downloaded(path, content):
    """As if a minute ago."""
    write(path, content)
    for each in (path, path.parent):
        os.utime(each, (time.time() - 60,) * 2)
    return path


def look(palace):
    """Each look is a new watcher's, as after a restart."""
    Watcher(palace.store, Pacer()).look()
    return palace.status().drawers


def transcript(home, messages):
    lines = [
        {"type": "user", "uuid": f"u{n}", "parentUuid": None, "sessionId": "s", "message": {"content": f"step {n}"}}
        for n in range(messages)
    ]
    return write(home / ".claude/projects/-demo/s.jsonl", "".join(json.dumps(line) + "\n" for line in lines))


def test_nothing_is_listed_before_consent_or_after_it_ends(palace, home, monkeypatch):
    downloaded(home / "Downloads/export.zip", EXPORT)
    looked = []
    monkeypatch.setattr(watched_places, "look", lambda place, folders: looked.append(place.key) or [])
    look(palace)
    for given in (True, False):
        watched_places.set_consent(palace.store, "cursor", given)
        look(palace)
    assert looked == ["cursor"]
    with pytest.raises(InvalidRequest):
        watched_places.set_consent(palace.store, "documents", True)


def test_downloads_gives_up_only_finished_exports(palace, home):
    other = [chatgpt_chat("b", "not mine")]
    for name, content in {
        "3f9a.zip": EXPORT,
        "unpacked/conversations.json": [chatgpt_chat("c", "three")],
        "letter.txt": "Dear bank",
        "minutes.txt": "14/03/2026, 10:00 - Agenda: budget\n14/03/2026, 10:30 - Vote: passed\n",
        "conversations.json": {"something": "else"},
        "photos.zip": zipped({"notes.md": "hello"}),
        "broken.zip": EXPORT[:50],
        "parser-main.zip": zipped({"parser/README.md": "", "parser/tests/conversations.json": other}),
        "next.zip.crdownload": zipped({"conversations.json": other}),
        "half.json": other,
        "half.json.part": b"",
    }.items():
        downloaded(home / "Downloads" / name, content)
    fresh = write(home / "Downloads/fresh.json", other)
    watched_places.set_consent(palace.store, "downloads", True)
    assert look(palace) == 3
    assert [(each.place, each.receipt.failed) for each in history.past_imports(palace.store)] == [("downloads", [])] * 2
    downloaded(fresh, other)
    assert look(palace) == 4


def test_a_failure_is_reported_once_across_restarts(palace, home):
    downloaded(home / "Downloads/cut.json", json.dumps([chatgpt_chat("a", "one"), chatgpt_chat("b", "two")])[:-20])
    watched_places.set_consent(palace.store, "downloads", True)
    assert [look(palace), look(palace)] == [1, 1]
    assert [len(each.receipt.failed) for each in history.past_imports(palace.store)] == [1]


def test_an_undone_download_stays_out_until_it_is_downloaded_again(palace, home, monkeypatch):
    monkeypatch.setattr(watched_places, "SETTLE_SECONDS", 0)
    export = downloaded(home / "Downloads/export.zip", EXPORT)
    palace.import_paths(export)
    history.undo(palace.store, 1)
    watched_places.set_consent(palace.store, "downloads", True)
    assert look(palace) == 0
    os.utime(export, (time.time() + 1,) * 2)
    assert look(palace) == 2


def test_a_growing_transcript_makes_one_entry_a_day_and_undo_holds(palace, home):
    watched_places.set_consent(palace.store, "claude-code", True)
    for messages in (1, 2, 3):
        transcript(home, messages)
        assert look(palace) == messages
    [entry] = history.past_imports(palace.store)
    assert (entry.place, entry.receipt.added, entry.receipt.updated, entry.receipt.messages) == ("claude-code", 1, 0, 3)
    assert history.undo(palace.store, entry.id) == 3
    path = transcript(home, 4)
    assert look(palace) == 0
    palace.import_paths(path)
    transcript(home, 5)
    assert look(palace) == 5


@pytest.mark.parametrize(
    ("place", "path"),
    [
        ("claude-code", "moved/projects/-demo/s/subagents/agent-1.jsonl"),
        ("codex", ".codex/sessions/2026/03/14/rollout-1.jsonl.zst"),
        ("gemini-cli", ".gemini/tmp/demo/chats/session-1.json"),
        ("cursor", ".cursor/projects/demo/agent-transcripts/1/1.jsonl"),
        ("lm-studio", "studio/conversations/work/1.conversation.json"),
    ],
)
def test_histories_are_found_where_they_were_at_consent(palace, home, monkeypatch, place, path):
    write(home / ".lmstudio-home-pointer", str(home / "studio"))
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "moved"))
    watched_places.set_consent(palace.store, place, True)
    monkeypatch.delenv("CLAUDE_CONFIG_DIR")
    write(home / path, "{}")
    [watched] = watched_places.watched(palace.store).items()
    assert [found.path for found in watched_places.look(*watched)] == [home / path]


def test_the_service_watches_without_a_model_and_stays_while_it_does(palace, home):
    downloaded(home / "Downloads/export.zip", EXPORT)
    watched_places.set_consent(palace.store, "downloads", True)
    service = Service(palace.store.folder, idle_seconds=0)
    thread = threading.Thread(target=service.run)
    thread.start()
    try:
        thread.join(2.5)
        assert thread.is_alive()
        deadline = time.monotonic() + 60
        while not palace.status().drawers and time.monotonic() < deadline:
            time.sleep(0.05)
        assert palace.status().drawers == 2
        watched_places.set_consent(palace.store, "downloads", False)
        palace.service.call_if_running("wake")
        thread.join(60)
        assert not thread.is_alive()
    finally:
        service.stop()
        thread.join()
