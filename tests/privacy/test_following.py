"""What continues something private is private."""

import json

import pytest

from palazzo.api.imports import ImportOptions
from tests.exports import chatgpt_chat, import_chats, write
from tests.importing import chat_files as files
from tests.importing.whatsapp_exports import CHAT, LATER, Phone
from tests.maintenance.erase.scanning import holders

FORK = "9d1c2b3a-0000-4d10-9c3e-0b6f5d2a9e42"
FIRST = "5b0e7d52-1111-4c6a-8a3f-2f6d1c9b7e10"


def visible(ask):
    return json.dumps([ask("list_drawers", limit=100), ask("get_taxonomy"), ask("wake_up"), ask("kg_timeline")])


def hide_all(palace):
    return palace.rooms.make_private([room.room_id for room in palace.rooms.list()])


@pytest.fixture
def session(palace, tmp_path):
    """Imports a Claude Code session, its fork or its subagent."""
    opening = [
        files.code_line(FIRST, None, "user", "Draft my divorce letter"),
        files.code_line("b", FIRST, "assistant", "Sure"),
    ]
    later = files.code_line("c", "b", "user", "Mention the wombats", sessionId=FORK)
    lines = {
        "parent": (f"{files.SESSION}.jsonl", opening),
        "fork": (f"{FORK}.jsonl", [*opening, later]),
        "relabelled fork": (f"{FORK}.jsonl", [*({**line, "sessionId": FORK} for line in opening), later]),
        "subagent": (
            f"{files.SESSION}/subagents/agent-a1.jsonl",
            [files.code_line("s", None, "user", "Look up wombats", isSidechain=True, agentId="a1")],
        ),
    }
    return lambda which: palace.import_paths(write(tmp_path / lines[which][0], files.jsonl(lines[which][1])))


@pytest.fixture
def whatsapp(palace, tmp_path):
    (folder := tmp_path / "exports").mkdir()
    return lambda chat, phone=None, **options: palace.imports.run(
        [(phone or Phone()).export(folder, chat)], ImportOptions(**options)
    )


relatives = pytest.mark.parametrize("relative", ["fork", "relabelled fork", "subagent"])


@relatives
@pytest.mark.parametrize("is_erased", [False, True])
def test_a_private_sessions_relative_arrives_private(palace, ask, session, relative, is_erased):
    session("parent")
    hide_all(palace)
    if is_erased:
        palace.trash.erase([palace.rooms.list()[0].room_id])
    assert "private too" in " ".join(session(relative).notices)
    assert palace.search("wombats").results and "wombats" not in visible(ask) and "divorce" not in visible(ask)


@relatives
def test_hiding_a_session_takes_its_relatives_along_and_undo_returns_them(palace, ask, session, relative):
    session("parent")
    [parent] = palace.rooms.list()
    session(relative)
    change = palace.rooms.make_private([parent.room_id])
    assert "wombats" not in visible(ask)
    palace.undo(change.step_id)
    assert "wombats" in visible(ask)


def test_a_codex_fork_follows_the_session_that_it_names(palace, ask, tmp_path):
    palace.import_paths(write(tmp_path / "a.jsonl", files.jsonl([files.CODEX_HEADER, files.codex_item("user", "Hi")])))
    hide_all(palace)
    header = files.codex_line("session_meta", id=FORK, forked_from_id=files.SESSION, cwd="/work")
    palace.import_paths(write(tmp_path / "b.jsonl", files.jsonl([header, files.codex_item("user", "On wombats", 9)])))
    assert palace.search("wombats").results and "wombats" not in visible(ask)


def test_an_unrelated_chat_that_opens_alike_stays_open(palace, ask):
    import_chats(palace, chatgpt_chat("a", "Hi", "Hello! How can I help?", "My diagnosis"))
    hide_all(palace)
    import_chats(palace, chatgpt_chat("b", "Hi", "Hello! How can I help?", "On wombats", start=1_760_000_000))
    assert "wombats" in visible(ask)


@pytest.mark.parametrize("phone", [Phone(), Phone("Ana Lima", renamed={"Ana": "Ana Lima"}, shift=60)])
@pytest.mark.parametrize("wing", [None, "Inbox"])
def test_a_private_contacts_new_day_is_private(palace, ask, whatsapp, phone, wing):
    whatsapp(CHAT)
    hide_all(palace)
    whatsapp(CHAT + LATER, phone, wing=wing)
    assert palace.search("wombats").results and ask("status")["total_drawers"] == 0
    assert "Ana" not in visible(ask)


def test_one_private_day_does_not_hide_the_days_after_an_open_one(palace, ask, whatsapp):
    whatsapp(CHAT)
    palace.rooms.make_private([palace.rooms.list()[-1].room_id])
    whatsapp(CHAT + LATER)
    assert "wombats" in visible(ask)


@pytest.mark.parametrize("name", ["Ana Lima", "ana lima", "Ana", "Ana's sister"])
def test_a_fact_with_no_source_is_as_private_as_its_person(palace, ask, whatsapp, name):
    whatsapp(CHAT, Phone("Ana Lima"))
    palace.facts.add(name, "is treated for", "lupus")
    palace.facts.add("Anatol", "keeps", "bees")
    assert "lupus" in visible(ask)
    palace.wings.set_private(["Ana Lima"], True)
    assert "lupus" not in visible(ask) + json.dumps(ask("kg_query", entity=name)) and "bees" in visible(ask)
    assert len(palace.facts.list()) == 2


@pytest.mark.parametrize("how", ["room", "wing", "erased"])
def test_a_private_diary_stays_so_when_its_agent_writes_again(palace, ask, how):
    first = ask("diary_write", agent_name="scout", entry="The user is anxious")
    palace.wings.set_private(["wing_scout"], True) if how == "wing" else hide_all(palace)
    if how == "erased":
        palace.trash.erase([palace.rooms.list()[0].room_id])
    second = ask("diary_write", agent_name="Scout", entry="More on wombats")
    assert second.keys() == first.keys() and "rivate" not in json.dumps(second)
    assert palace.search("wombats").results
    assert "wombats" not in visible(ask) + json.dumps(ask("diary_read", agent_name="scout"))


@pytest.mark.parametrize("has_company", [False, True])
def test_a_private_chat_that_is_brought_back_is_private(palace, ask, tmp_path, has_company):
    chats = [chatgpt_chat("a", "On wombats"), *[chatgpt_chat("b", "On quolls")] * has_company]
    palace.import_paths(file := write(tmp_path / "conversations.json", chats))
    hide_all(palace)
    palace.trash.erase([palace.search("wombats").results[0].room_id])
    assert palace.imports.run([file], ImportOptions(bring_back=True)).added == 1
    assert "wombats" not in visible(ask)


@pytest.mark.parametrize("fork", ["fork", "relabelled fork"])
def test_a_later_fork_does_not_bring_an_erased_message_back(palace, session, fork):
    session("parent")
    palace.trash.erase([palace.search("divorce").results[0].drawer_id])
    assert session(fork).erased_messages == 1
    assert palace.search("wombats").results and holders(palace.folder, "divorce") == []


def test_erasing_a_message_offers_its_copy_in_a_fork(palace, session):
    session("parent")
    chosen = [palace.search("divorce").results[0].drawer_id]
    session("fork")
    [copy] = palace.trash.repeats(chosen).places
    palace.trash.erase(chosen, including=[copy])
    assert holders(palace.folder, "divorce") == []


def test_a_title_does_not_quote_a_message_that_is_trashed_or_erased(palace, ask, session):
    session("fork")
    change = palace.rooms.trash([palace.search("divorce").results[0].drawer_id])
    assert "divorce" not in visible(ask)
    palace.undo(change.step_id)
    assert palace.rooms.list()[0].title == "Draft my divorce letter"
    palace.rooms.trash([palace.search("divorce").results[0].drawer_id])
    palace.trash.erase([palace.search("wombats").results[0].drawer_id])
    assert holders(palace.folder, "wombats") == []
