"""Palazzo's own output, come back in a saved chat, is not a memory."""

import json

import pytest

from palazzo.api.exports import bundle
from palazzo.maintenance.repair import doctor
from palazzo.store.echoes.calls import is_own_tool, runs_palazzo
from palazzo.store.echoes.marking import mark_stored
from palazzo.store.origins import CLEARED
from tests.exports import chatgpt_chat, exported, import_chats, texts, write
from tests.importing import chat_files as files
from tests.maintenance.erase.scanning import SECRET, holders, room_titled
from tests.privacy import saved_chats

SAID, KEPT = f"The pergola biopsy found {SECRET} cells", "The pergola needs a new quince"
each_writer = pytest.mark.parametrize("writer", saved_chats.WRITERS, ids=lambda writer: writer.__name__)


@pytest.fixture
def source(palace):
    import_chats(palace, chatgpt_chat("s", SAID, "I am sorry.", title="Clinic"), chatgpt_chat("k", KEPT, title="Trees"))
    return room_titled(palace, "Clinic")


@pytest.fixture
def saved(ask, source, tmp_path):
    """Calls a tool, and returns the file of the chat in which that happened."""

    def write_chat(writer=saved_chats.claude_code, tool="search", prefix="palace_", **arguments):
        arguments = arguments or {"query": "pergola"}
        result = ask.reply(tool, **arguments).content[0].text
        name, content = writer(prefix + tool, arguments, result)
        return write(tmp_path / name, content)

    return write_chat


def heard(ask, palace):
    """All that an assistant can read, by room and by drawer."""
    rooms = exported(palace)
    replies = [ask.reply("read_conversation", room_id=room["room_id"]) for room in rooms]
    replies += [ask.reply("get_drawer", drawer_id=d["drawer_id"]) for room in rooms for d in room["drawers"]]
    replies += [ask.reply(name) for name in ("list_drawers", "wake_up", "scan_closets", "status")]
    return json.dumps([reply.structured_content for reply in replies]).lower()


def found(palace, query):
    return [hit.text for hit in palace.search(query, 20, per="drawer").results]


@each_writer
@pytest.mark.parametrize("prefix", ["palace_", "mempalace_"])
def test_a_result_is_never_a_hit_and_goes_to_no_assistant(palace, ask, source, saved, writer, prefix):
    assert palace.import_paths(saved(writer, prefix=prefix)).added == 1
    assert sorted(found(palace, "pergola")) == sorted([SAID, KEPT])
    palace.rooms.make_private([source])
    assert SECRET not in (told := heard(ask, palace)) and saved_chats.ANSWERED.lower() in told


@each_writer
@pytest.mark.parametrize("is_late", [False, True], ids=["saved first", "erased first"])
def test_erasing_clears_copies_even_those_that_come_later(palace, source, saved, writer, is_late):
    file = saved(writer)
    if not is_late:
        palace.import_paths(file)
    palace.trash.erase([source])
    palace.import_paths(file)
    assert holders(palace.folder, SECRET) == []
    assert saved_chats.ANSWERED in [text for room in exported(palace) for text in texts(room)]
    assert palace.import_paths(file).unchanged == 1


def test_the_owner_keeps_it_as_written_and_an_erasure_takes_only_its_own_lines(palace, source, saved):
    palace.import_paths(file := saved())
    result = json.loads(file.read_text("utf-8").splitlines()[2])["message"]["content"][0]["content"][0]["text"]
    assert result in texts(exported(palace)[-1], kind="tool")
    palace.trash.erase([source])
    cleared = json.loads(texts(exported(palace)[-1], kind="tool")[-1])
    assert sorted(hit["text"] for hit in cleared["results"]) == [CLEARED, KEPT]
    assert doctor.examine(palace.folder).healthy


@pytest.mark.parametrize("tool", ["get_drawer", "check_duplicate", "add_drawer"])
def test_what_a_call_itself_holds_is_cleared_too(palace, source, saved, tool):
    arguments = {
        "get_drawer": {"drawer_id": "d1"},
        "check_duplicate": {"content": SAID},
        "add_drawer": {"wing": "Notes", "room": "Health", "content": f"Remember:\n{SAID}"},
    }[tool]
    palace.import_paths(saved(tool=tool, **arguments))
    palace.trash.erase([room.room_id for room in palace.rooms.list() if room.title in ("Clinic", "Health")])
    assert holders(palace.folder, SECRET) == []


@pytest.mark.parametrize("has_closing_line", [True, False], ids=["now", "as 0.1 copied"])
def test_pasted_passages_are_left_out_and_the_question_around_them_stays(palace, ask, source, has_closing_line):
    copied = bundle(palace.exports.quotes([source]), 5000).text
    copied = copied if has_closing_line else copied.rpartition("\n\n")[0]
    import_chats(palace, chatgpt_chat("p", pasted := f"{copied}\n\nShould I worry about wombats?", title="Worry"))
    assert texts(exported(palace)[-1]) == [pasted]
    assert found(palace, SECRET) == [SAID] and found(palace, "wombats") == ["Should I worry about wombats?"]
    palace.rooms.make_private([source])
    assert SECRET not in (told := heard(ask, palace)) and "wombats" in told
    assert "wombats" in ask("search", query="wombats")["results"][0]["text"]
    palace.trash.erase([source])
    assert holders(palace.folder, SECRET) == [] and found(palace, "wombats")


def test_a_wake_up_is_left_out(palace, ask, source, tmp_path):
    wake_up = ask.wake_up()
    assert SECRET in wake_up
    reminder = f"<system-reminder>\nSessionStart hook additional context: {wake_up}\n</system-reminder>"
    lines = [files.code_line("a", None, "user", reminder), files.code_line("b", "a", "user", "Good morning")]
    palace.import_paths(write(tmp_path / "session.jsonl", files.jsonl(lines)))
    assert found(palace, SECRET) == [SAID]
    palace.trash.erase([source])
    assert holders(palace.folder, SECRET) == []


def test_another_tools_result_is_a_memory_like_any_other(palace, source, tmp_path):
    name, content = saved_chats.claude_code("search", {"query": "palace_search"}, result := "Hampton Court has a maze")
    palace.import_paths(write(tmp_path / name, content.replace("mcp__palazzo__", "mcp__web__")))
    palace.trash.erase([source])
    assert found(palace, "maze") == [result]


def test_an_upgrade_marks_what_is_stored_and_deletes_nothing(palace, source, saved, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr("palazzo.store.echoes.marking.arriving", lambda *_: {})
        palace.import_paths(saved())
    before = exported(palace)
    assert len(found(palace, SECRET)) == 2
    with palace.store.writing() as db:
        mark_stored(db)
    assert found(palace, SECRET) == [SAID] and exported(palace) == before
    assert doctor.examine(palace.folder).healthy


def test_every_tool_is_known_by_name(ask):
    assert all(
        is_own_tool(f"mcp__memory__{prefix}{tool}") for tool in ask.tools for prefix in ("palace_", "mempalace_")
    )
    assert not any(map(is_own_tool, ["palace_tour", "mcp__hotels__caesars_palace_search", "search"]))


@pytest.mark.parametrize(
    ("command", "is_own"),
    [
        ("palazzo search 'knee' --json", True),
        ("cd ~ && python -m palazzo --palace /data/p wake-up | head", True),
        ('bash -lc "palazzo show r12"', True),
        ("grep -r palazzo search.py", False),
        ("palazzo --version", False),
    ],
)
def test_the_command_in_a_shell_is_known(command, is_own):
    assert runs_palazzo(command) == is_own
