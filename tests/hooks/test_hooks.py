import json
import os
import subprocess
import sys
import time

import pytest

from palazzo.base.errors import DiskFull, StorageError
from palazzo.daemon import hook_importer
from palazzo.daemon.hook_importer import HookImporter
from palazzo.editing.named_places import set_private
from palazzo.hooks import entry
from palazzo.importing.filing import history
from palazzo.integrations import auto_save
from palazzo.ipc import hook_queue
from palazzo.ipc.endpoint import service_lock
from palazzo.store.audience import Audience
from palazzo.store.settings import Profile
from tests.exports import chatgpt_chat, import_chats, write
from tests.importing.chat_files import AGENT_LINES, code_line, jsonl
from tests.palaces import InternalPalace

PALAZZO = [sys.executable, "-m", "palazzo"]


@pytest.fixture
def hook(palace):
    """Runs the real hook. The service seems to be running, so none is started."""

    def run(assistant, stdin, *flags):
        content = stdin if isinstance(stdin, bytes) else json.dumps(stdin).encode()
        command = [sys.executable, *flags, *PALAZZO[1:], "hook", assistant, "--palace", palace.store.folder]
        with service_lock(palace.store.folder):
            done = subprocess.run(command, input=content, capture_output=True, timeout=60, check=True)
        return done.stderr.decode() if flags else json.loads(done.stdout)

    return run


@pytest.fixture
def queue(palace, monkeypatch):
    monkeypatch.setattr(hook_importer, "SECOND_LOOK_SECONDS", 0)
    return HookImporter(palace.store)


def transcript(folder, messages):
    lines = [code_line(f"u{n}", None, "user", f"step {n}") for n in range(messages)]
    return write(folder / "séance 1.jsonl", jsonl(lines))


def note(palace, path):
    hook_queue.enqueue(str(palace.store.folder), "claude-code", str(path))


@pytest.mark.parametrize(("assistant", "lines"), list(zip(entry.ASSISTANTS, AGENT_LINES.values(), strict=True)))
def test_a_turn_is_queued_and_kept(hook, queue, palace, tmp_path, assistant, lines):
    path = write(tmp_path / "séance 1.jsonl", jsonl(lines))
    event = json.dumps({"transcript_path": path.name, "cwd": str(tmp_path)}, ensure_ascii=False)
    assert hook(assistant, event.encode("utf-8-sig")) == {}
    queue.look()
    assert [(save.assistant, save.messages) for save in auto_save.last_saves(palace.store)] == [(assistant, 2)]


@pytest.mark.parametrize(
    "stdin",
    [b"", b"\xff\xfe{", b"[1]", b"[" * 100_000, {"transcript_path": None}, {"transcript_path": 7, "cwd": []}],
    ids=["empty", "bytes", "list", "deep", "null", "number"],
)
def test_garbage_is_answered_and_queues_nothing(hook, queue, stdin):
    assert (hook("codex", stdin), queue.waiting()) == ({}, [])


@pytest.mark.parametrize(
    "arguments", [["hook"], ["hook", "nobody", "--what"], ["--json", "--palace", "file/palace", "hook", "codex"]]
)
def test_a_wrong_call_or_unusable_palace_never_blocks_the_chat(tmp_path, arguments):
    write(tmp_path / "file", "not a folder")
    done = subprocess.run([*PALAZZO, *arguments], input=b'{"transcript_path": "x"}', capture_output=True, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, b"{}\n")
    assert done.stderr and b"Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_streams_may_be_closed_or_never_end():
    assert subprocess.run(["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *PALAZZO, "hook", "codex"]).returncode == 0
    with subprocess.Popen([*PALAZZO, "hook", "codex"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert (process.wait(60), process.stdout.read()) == (0, b"{}\n")


def test_other_commands_and_help_are_not_hooks(cli):
    assert json.loads(cli("search", "hook", "--json").stdout)["query"] == "hook"
    assert "Usage" in cli("hook", "--help").stdout


def test_a_hook_loads_nothing_heavy(hook):
    loaded = {line.split()[-1] for line in hook("codex", {"transcript_path": "x"}, "-X", "importtime").splitlines()}
    assert "palazzo.ipc.hook_queue" in loaded
    assert loaded.isdisjoint({"click", "msgspec", "sqlite3", "sqlcipher3", "filelock", "subprocess"})


def test_cursor_running_claude_codes_hook_saves_nothing(hook, queue):
    hook("claude-code", {"transcript_path": "x", "cursor_version": "3.1"})
    assert queue.waiting() == []


def test_the_hook_starts_a_service_that_saves_without_a_model(cli, palace, tmp_path):
    assert cli("hook", "claude-code", input=json.dumps({"transcript_path": str(transcript(tmp_path, 2))})).stdout
    deadline = time.monotonic() + 60
    while not auto_save.last_saves(palace.store) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert palace.status().drawers == 2


def test_a_late_last_message_is_kept_and_a_day_makes_one_entry(queue, palace, tmp_path):
    for messages in (1, 3, 5):
        note(palace, transcript(tmp_path, messages))
        queue.look()
        transcript(tmp_path, messages + 1)
        queue.look()
        assert (palace.status().drawers, queue.waiting()) == (messages + 1, [])
    [day] = history.past_imports(palace.store)
    assert (day.place, day.receipt.messages) == ("claude-code", 6)
    history.undo(palace.store, day.id)
    note(palace, transcript(tmp_path, 7))
    queue.look()
    assert palace.status().drawers == 0


def test_only_chats_are_taken_and_bad_notes_hold_nothing_up(queue, palace, tmp_path):
    chat = transcript(tmp_path / "folder", 1)
    for path in (write(tmp_path / "letter.txt", "Dear bank"), chat.parent, tmp_path / "gone", "a\0b"):
        note(palace, path)
    write(palace.store.folder / hook_queue.QUEUE_FOLDER / "0.json", "{")
    queue.look()
    assert history.past_imports(palace.store) == []
    note(palace, chat)
    queue.look()
    assert (palace.status().drawers, len(queue.waiting())) == (1, 1)


def test_a_transcript_stays_queued_while_the_disk_is_full(queue, palace, tmp_path, monkeypatch):
    def fail(*args, **kwargs):
        raise DiskFull("The disk is full.")

    note(palace, transcript(tmp_path, 1))
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr("palazzo.store.writing.insert_room", fail)
        queue.look()
    queue.look()
    assert palace.status().drawers == 1


def test_a_save_into_a_private_wing_is_hidden_from_assistants(queue, palace, tmp_path):
    note(palace, transcript(tmp_path, 1))
    queue.look()
    set_private(palace.store, palace.wings.list()[0].name, True)
    with InternalPalace.open_for(Audience.ASSISTANT, palace.store.folder) as guest:
        assert (len(auto_save.last_saves(palace.store)), auto_save.last_saves(guest.store)) == (1, [])


def test_saving_can_be_announced(hook, palace):
    auto_save.change_hook_settings(palace.store, silent_save=False)
    assert "saving" in hook("codex", {"transcript_path": os.devnull})["systemMessage"]
    auto_save.change_hook_settings(palace.store, silent_save=True)
    assert hook("codex", {"transcript_path": os.devnull}) == {}


@pytest.mark.parametrize(
    ("event", "told"),
    [
        ({"cwd": "/code/orchard/"}, {"quince"}),
        ({"cwd": "C:\\code\\orchard\\.claude\\worktrees\\fix"}, {"quince"}),
        ({"workspace_roots": ["/code/other", "/code/orchard"]}, {"quince"}),
        ({"cwd": "/code/dinghy"}, {"caulk"}),
        ({"cwd": "/code/new"}, {"quince", "caulk"}),
        ({"cwd": "/code/empty"}, {"quince", "caulk"}),
        ({"cwd": "/code/Health"}, {"quince", "caulk"}),
        ({"cwd": 7, "workspace_roots": None}, {"quince", "caulk"}),
    ],
)
def test_a_chat_in_a_project_starts_with_that_projects_rooms(hook, palace, event, told):
    subjects = {"orchard": "quince", "dinghy": "caulk", "Health": "biopsy"}
    for wing, word in subjects.items():
        import_chats(palace, chatgpt_chat(word, f"About the {word}", title=word), wing=wing)
    palace.wings.rename("dinghy", "Boat")
    palace.wings.create("empty")
    set_private(palace.store, "Health", True)
    reply = hook("claude-code", {"hook_event_name": "SessionStart"} | event)["hookSpecificOutput"]
    assert {word for word in subjects.values() if word in reply["additionalContext"]} == told


def test_a_chat_starts_with_the_wake_up_and_nothing_private(hook, queue, palace):
    palace.settings.update(Profile, about_me="I keep bees in Đà Lạt")
    import_chats(palace, chatgpt_chat("a", "Prune the quince", title="Quince"), wing="Garden")
    import_chats(palace, chatgpt_chat("b", "My biopsy result", title="Biopsy"), wing="Health")
    set_private(palace.store, "Health", True)
    reply = hook("claude-code", {"hook_event_name": "SessionStart", "transcript_path": "x"})["hookSpecificOutput"]
    text = reply["additionalContext"]
    assert "Đà Lạt" in text and "quince" in text.lower() and "biopsy" not in text.lower()
    assert hook("cursor", {"hook_event_name": "sessionStart"}) == {"additional_context": text}
    assert queue.waiting() == []
