"""What the window does, through the commands and through Python."""

import json

import pytest

from palazzo import Palace, PalaceError
from tests.exports import chatgpt_chat, import_chats, write
from tests.waiting import wait_for


@pytest.fixture
def ask(cli):
    def run(*arguments):
        result = cli(*arguments, "--json")
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    return run


@pytest.fixture
def room(palace):
    import_chats(palace, chatgpt_chat("a", "Where do herons nest?", "In tall trees.", title="Herons"), wing="Birds")
    return palace.rooms.list()[0].room_id


def titles_that_assistants_see(palace):
    with Palace.open(palace.folder, as_assistant=True) as shared:
        return [room.title for room in shared.rooms.list()]


def test_a_wing_is_hidden_renamed_and_shared(ask, palace, room):
    assert ask("wing", "list") == {"wings": [{"name": "Birds", "private": False, "rooms": 1}]}
    assert ask("wing", "private", "birds")["wings"][0]["private"]
    assert ask("wing", "rename", "Birds", "鸟") == {"wings": [{"name": "鸟", "private": True, "rooms": 1}]}
    assert titles_that_assistants_see(palace) == []
    ask("wing", "share", "鸟")
    assert titles_that_assistants_see(palace) == ["Herons"]


def test_an_import_is_private_from_the_start(ask, cli, palace, tmp_path):
    export = write(tmp_path / "conversations.json", [chatgpt_chat("a", "my diagnosis")])
    assert (cli("import", export, "--private").returncode, palace.rooms.list()) == (2, [])
    assert ask("import", export, "--wing", "Health", "--private")["added"] == 1
    assert titles_that_assistants_see(palace) == []


def test_every_room_is_listed_and_one_is_shown_as_its_export_line(ask, cli, palace, room):
    import_chats(palace, *(chatgpt_chat(f"c{number}", "hello") for number in range(120)))
    assert len(ask("rooms")["rooms"]) == 121
    [listed] = ask("rooms", "--wing", "Birds")["rooms"]
    assert (listed["room_id"], listed["room"], listed["wing"]) == (room, "Herons", "Birds")
    assert ask("show", room) == json.loads(cli("export").stdout.splitlines()[0])
    assert "\nIn tall trees.\n" in cli("show", room).stdout


def test_moving_out_of_a_private_wing_says_so_and_is_undone(ask, cli, palace, room):
    palace.wings.create("Open")
    palace.wings.set_private(["Birds"], True)
    assert "Assistants can now read" in cli("move", room, "--wing", "Open").stderr
    assert palace.rooms.get(room).wing == "Open"
    assert ask("undo")["rooms"] == 1
    assert titles_that_assistants_see(palace) == []


def test_rooms_and_drawers_go_to_the_trash_and_come_back(ask, palace, room):
    first, second = palace.rooms.drawers(room)
    ask("trash", first.drawer_id)
    assert palace.rooms.drawers(room) == [second]
    ask("trash", room)
    assert ask("rooms") == {"rooms": []}
    ask("untrash", room, first.drawer_id)
    assert [each.room_id for each in palace.rooms.list()] == [room]
    assert palace.rooms.drawers(room) == [first, second]


def test_a_note_is_kept_word_for_word_and_undone(ask, palace):
    text = "  Gate code 4471\n\t“side door” {0}"
    [drawer] = palace.rooms.drawers(ask("note", text)["room_id"])
    assert (drawer.text, palace.search("gate").results[0].wing) == (text, "Notes")
    ask("undo")
    assert palace.search("gate").results == []


def test_facts_and_activity_are_listed(ask, palace, room):
    palace.facts.add("Heron", "nests_in", "trees", valid_from="2026")
    palace.assistants.activity.record("codex", "search", "nest", [palace.rooms.drawers(room)[0].drawer_id])
    assert [fact["object"] for fact in ask("facts")["facts"]] == ["trees"]
    [record] = ask("activity")["activity"]
    assert (record["client"], record["asked"], record["received"][0]["title"]) == ("codex", "nest", "Herons")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["wing", "private", "Nowhere"], 1),
        (["wing", "rename", "Birds", " "], 2),
        (["rooms", "--wing", "Nowhere"], 1),
        (["show", "r99"], 1),
        (["move", "r1", "r99", "--wing", "Elsewhere"], 1),
        (["trash", "r1", "nonsense"], 1),
        (["note", " "], 2),
        (["undo"], 1),
    ],
)
def test_a_refusal_is_plain_and_changes_nothing(cli, palace, room, arguments, status):
    before = palace.revision(), palace.wings.list()
    refused = cli(*arguments, "--json")
    assert (refused.returncode, list(json.loads(refused.stdout))) == (status, ["error"])
    assert (palace.revision(), palace.wings.list()) == before


def test_python_imports_backs_up_undoes_and_restores(palace, tmp_path):
    export = write(tmp_path / "conversations.json", [chatgpt_chat("a", "heron")])
    assert palace.imports.add(export, "Birds").added == 1
    backup = palace.backups.create()
    assert palace.backups.list() == [backup]
    assert palace.imports.undo(palace.imports.list()[0].id) == 1
    assert palace.rooms.list() == []
    palace.backups.restore(backup.path)
    [room] = palace.rooms.list("Birds")
    palace.undo(palace.rooms.move([room.room_id], "Other").step_id)
    assert palace.rooms.list() == [room]
    with pytest.raises(PalaceError) as refusal:
        palace.rooms.get("r99")
    assert refusal.value.code and refusal.value.params == {"name": "r99"}


def test_a_write_wakes_the_indexer(model, palace):
    palace.rooms.add_note("The boiler is broken")
    wait_for(lambda: palace.status().index.state == "ready")
    assert palace.status().index.done == 1


def test_python_connects_an_assistant(palace):
    assert palace.assistants.connect("cursor").connected
    assert [each.assistant for each in palace.assistants.list() if each.connected] == ["cursor"]
    assert not palace.assistants.disconnect("cursor").connected
