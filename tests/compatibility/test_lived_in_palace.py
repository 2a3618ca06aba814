"""A home folder in which version 0.1.0 was used: its palace, its backup and its assistants all still work."""

import json
import os
import shutil
import subprocess
import sys
import time
import tomllib
from importlib import import_module
from pathlib import Path

import msgspec
import pytest
from ruamel.yaml import YAML

import palazzo
from palazzo import Palace
from palazzo.base import folders
from palazzo.base.settings import UserSettings
from palazzo.base.text import to_json
from palazzo.editing import steps
from palazzo.importing.filing import history
from palazzo.integrations.activity import Activity
from palazzo.integrations.connections.catalogue import ASSISTANTS
from palazzo.integrations.connections.connector import Connector
from palazzo.knowledge.graph.facts import Facts
from tests.compatibility import lived_in
from tests.compatibility.lived_in import narrowed
from tests.exports import exported, write
from tests.importing.chat_files import AGENT_LINES, jsonl
from tests.palaces import InternalPalace, settings_sections

PRIVATE_WORDS, ERASED_WORDS = ("inhaler", "molar"), ("zeppelin", "marzipan")
HIT_KEYS = ("drawer_id", "text", "speaker", "authored_at", "wing", "room", "room_id", "source")
PARSERS = {".json": json.loads, ".toml": tomllib.loads, ".yaml": YAML(typ="safe").load}

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the assistants' files are those of Linux")


@pytest.fixture
def released(home):
    return lived_in.unpack(home)


@pytest.fixture
def palace(released):
    with InternalPalace.open(released["palace"]) as opened:
        yield opened


def assert_same(value, as_released):
    assert narrowed(json.loads(to_json(value)), as_released) == as_released


def run(released, *arguments):
    command = [sys.executable, "-m", "palazzo", "--palace", released["palace"], "--json", *arguments]
    return json.loads(subprocess.run(command, capture_output=True, timeout=300, check=True).stdout)


def read_sections(settings, names):
    """Each section by the name that it is saved under, whichever module declares it now."""
    root = Path(palazzo.__file__).parents[2]
    for package in (root / "core", root / "app"):
        for file in package.rglob("*.py"):
            if b'    section = "' in file.read_bytes():
                import_module(".".join(file.relative_to(package).with_suffix("").parts))
    kinds = {kind.section: kind for kind in settings_sections() if kind.__module__.startswith("palazzo")}
    return {name: msgspec.to_builtins(settings.read(kinds[name])) for name in names}


def hits(results):
    return [{key: hit[key] for key in HIT_KEYS} for hit in json.loads(to_json(results))]


def assert_secrets_kept(palace):
    with Palace.open(palace.folder, as_assistant=True) as assistant:
        for word in PRIVATE_WORDS:
            assert [hit.wing for hit in palace.search(word, mode="keyword").results] == ["Health"]
            assert assistant.search(word, mode="keyword").results == []
    files = [file.read_bytes() for file in palace.folder.glob("palace.sqlite3*") if not file.name.endswith("-shm")]
    assert [word for word in ERASED_WORDS if any(word.encode() in content for content in files)] == []


def test_it_opens_whole(palace, released):
    assert_same(exported(palace), released["export"])
    assert_same(Facts(palace._store).timeline().items, released["facts"])
    assert_same(history.past_imports(palace._store), released["imports"])
    assert_same(Activity(palace._store).entries(), released["activity"])
    assert_same(read_sections(palace.settings, released["palace_settings"]), released["palace_settings"])


def test_the_users_settings_are_read(home, released):
    write(folders.config_folder() / "settings.json", (home / ".config/palazzo/settings.json").read_bytes())
    assert_same(read_sections(UserSettings(), released["user_settings"]), released["user_settings"])


@linux_only
def test_it_is_still_the_users_own_palace(released):
    with Palace.open() as palace:
        assert palace.folder == Path(released["palace"]).resolve()


def test_searches_find_the_same_with_the_vectors_it_has(model, palace, released):
    """The ranking may improve, so only keywords must find the very same drawers."""
    index = palace.status().index
    assert index.done == index.total > 0  # Only the vectors of whole rooms are still to be made.
    for old in released["searches"]:
        answer = palace.search(old["query"], mode=old["mode"])
        assert (answer.mode, answer.notices) == (old["mode"], [])
        if old["mode"] == "keyword":
            assert sorted(hits(answer.results), key=str) == sorted(hits(old["results"]), key=str)
        else:
            assert hits(old["results"])[0] in hits(answer.results)[:2]


def test_importing_the_exports_again_doubles_and_reveals_nothing(palace, released):
    assert_secrets_kept(palace)
    receipts = [palace.import_paths(file, wing) for file, wing in released["exports"]]
    assert [(receipt.added, receipt.updated, receipt.messages) for receipt in receipts] == [(0, 0, 0)] * len(receipts)
    assert (receipts[0].erased, receipts[0].erased_messages) == (1, 1)
    assert_same(exported(palace), released["export"])
    assert_secrets_kept(palace)


def test_its_steps_are_undone_as_the_release_undoes_them(palace, released):
    last = steps.undo(palace._store)
    assert_same({"step_id": last.step_id, "name": last.name, "export": exported(palace)}, released["undone"])
    while palace._store.value("SELECT 1 FROM steps WHERE actor IS NULL AND undone_at IS NULL"):
        steps.undo(palace._store)
    assert_same(exported(palace), released["all_undone"])


def test_doctor_finds_it_healthy(released):
    report = run(released, "doctor")
    assert report["healthy"]
    assert {check["state"] for check in report["checks"]} == {"sound"}


def test_its_backup_restores_whole(released):
    assert Path(released["backup"]) in [Path(each["path"]) for each in run(released, "backup", "--list")["backups"]]
    shutil.rmtree(released["palace"])
    assert run(released, "restore", released["backup"])["switched_off"] == ["watching", "import_folders"]
    original = lived_in.as_written()
    with InternalPalace.open(released["palace"]) as palace:
        assert_same(exported(palace), original["export"])
        assert_same(history.past_imports(palace._store), original["imports"])
        assert_same(Activity(palace._store).entries(), original["activity"])
        kept = {name: original["palace_settings"][name] for name in ("profile", "hooks", "model", "topics")}
        assert_same(read_sections(palace.settings, kept), kept)
        assert_secrets_kept(palace)


def server_entry(released, assistant):
    file = Path(released["assistants"][assistant]["servers"])
    [servers] = [
        value for key, value in PARSERS[file.suffix](file.read_text("utf-8")).items() if "servers" in key.lower()
    ]
    return servers["palazzo"]


def run_hook(released, assistant, event, **details):
    """Run Palazzo's command line for an event through the shell, as the assistant does."""
    groups = json.loads(Path(released["assistants"][assistant]["hooks"]).read_bytes())["hooks"][event]
    [line] = [hook["command"] for group in groups for hook in group.get("hooks", [group]) if hook["command"] != "true"]
    message = json.dumps({"hook_event_name": event, **details}).encode()
    bare = {"HOME": os.environ["HOME"]}
    done = subprocess.run(line, shell=True, input=message, env=bare, capture_output=True, timeout=60, check=True)
    assert done.stderr == b""
    return json.loads(done.stdout)


@linux_only
def test_every_assistant_is_connected_and_up_to_date(model, released):
    for key, files in released["assistants"].items():
        state = Connector(Path(released["palace"])).state(ASSISTANTS[key])
        assert (state.config, state.connected, state.outdated, state.problem) == (files["servers"], True, False, None)
        assert state.auto_save == state.wake_up == bool(files["hooks"])


@linux_only
@pytest.mark.parametrize("assistant", ["claude-code", "codex", "hermes"])
def test_the_entry_in_each_kind_of_settings_file_serves_the_palace(released, assistant):
    entry = server_entry(released, assistant)
    for other in released["assistants"]:
        assert server_entry(released, other)["args"] == [*entry["args"][:-1], other]
    with lived_in.mcp_client(entry["command"], entry["args"], entry["env"]) as ask:
        assert ask("search", query="heron")["results"][0]["room"] == "Walks"
        assert ask("search", query="inhaler")["results"] == []
        assert {fact["object"] for fact in ask("kg_query", entity="Ana")["facts"]} == {"Porto", "Braga"}
        assert ("palace_add_drawer" in ask.tools()) == (assistant != "hermes")


@linux_only
@pytest.mark.parametrize("assistant", ["claude-code", "codex", "gemini-cli", "cursor"])
def test_the_hook_gives_the_wake_up(released, assistant):
    if assistant == "cursor":
        text = run_hook(released, assistant, "sessionStart")["additional_context"]
    else:
        text = run_hook(released, assistant, "SessionStart")["hookSpecificOutput"]["additionalContext"]
    assert "I bake on Sundays." in text and "Braga" in text
    assert not any(word in text for word in PRIVATE_WORDS)


@linux_only
def test_the_hooks_save_chats(home, palace, released):
    before = palace.status().drawers
    events = {"claude-code": "Stop", "codex": "Stop", "gemini-cli": "AfterAgent", "cursor": "stop"}
    for assistant, event in events.items():
        lines = jsonl(AGENT_LINES[assistant.replace("-", "_")]).replace("mill", "forge").replace("3f2b8c1e", "4a3c9d2f")
        transcript = write(home / "transcripts" / f"{assistant}.jsonl", lines)
        reply = run_hook(released, assistant, event, transcript_path=str(transcript))
        assert reply == {"systemMessage": "Palazzo is saving this chat."}
    deadline = time.monotonic() + 60
    while palace.status().drawers < before + 2 * len(events) and time.monotonic() < deadline:
        time.sleep(0.1)
    saved = [room for room in exported(palace) if any("forge" in drawer["text"] for drawer in room["drawers"])]
    assert len(saved) == len(events)
