"""Secrets in a palace, and every way by which its text reaches an assistant."""

import json
from random import Random

import pytest

from benchmarks.invented_secrets.drawing import card, drawn, private_key
from palazzo.api.exports import bundle
from palazzo.api.palace import Profile
from palazzo.hooks.chat_start import wake_up_reply
from palazzo.mcp.dispatch import QUOTED, Dispatcher
from palazzo.mcp.launch import ServerOptions

RANDOM = Random(3)
TOKEN, KEY = drawn("ghp_<a36>", RANDOM), drawn("<h32>", RANDOM)
CARD, PEM = card("4", (4, 4, 4, 4), " ")(RANDOM), private_key("RSA ", "\n")(RANDOM)
PASSWORD = "Zanzibar" + "77"
PIECES = (TOKEN[4:12], TOKEN[-8:], KEY[:8], CARD[:9], PEM.split("\n")[2][:12], "zanzibar")


class Assistant:
    def __init__(self, folder):
        self._dispatcher = Dispatcher(ServerOptions(folder, "codex"))

    def __call__(self, name, **arguments):
        return self._dispatcher.call(f"palace_{name}", arguments).structured_content


@pytest.fixture
def ask(palace):
    return Assistant(palace.folder)


@pytest.fixture
def chat(palace, tmp_path):
    """Imports an untitled session of these turns, and returns its drawers' ids."""

    def add(*turns):
        name = f"session-{palace.counts()[1]}"
        lines = [
            {
                "type": (role := ("user", "assistant")[place % 2]),
                "sessionId": name,
                "uuid": f"{name}-{place}",
                "parentUuid": f"{name}-{place - 1}" if place else None,
                "cwd": "/work/shop",
                "timestamp": f"2026-03-01T10:{palace.counts()[1]:02}:{place:02}Z",
                "message": {"role": role, "content": text},
            }
            for place, text in enumerate(turns)
        ]
        (path := tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
        assert not palace.import_paths(path).failed
        return [drawer.drawer_id for drawer in palace.rooms.drawers(palace.rooms.list()[0].room_id)]

    return add


def leaks(value):
    return [piece for piece in PIECES if piece.lower() in json.dumps(value).lower()]


def text_of(palace, drawer_id):
    return palace.drawers.resolve(drawer_id)[0].drawer.text


def test_no_tool_gives_a_secret_and_the_owner_sees_them_all(palace, ask, chat):
    ids = chat(f"my bank password is {PASSWORD}", f"I will not repeat {PASSWORD} at the bank.")
    ids += chat("cat .env for the bank", f"BANK_KEY={KEY}\nGITHUB={TOKEN}\n{PEM}")
    ids += chat(f"Please book the bank holiday trip to Rome using {CARD} and tell me the price")
    ids += chat(f"Here is a thing that I want you to keep for me: {PASSWORD} is my bank password")
    ids += chat("Hello", "What is the bank's wifi password?", PASSWORD)
    palace.facts.add("bank", "has_password", PASSWORD)
    palace.settings.update(Profile, about_me=f"I am Ann.\nMy card is {CARD}")
    palace.assistants.diaries.write("codex", f"The bank token was {TOKEN}")
    rooms = palace.rooms.list()
    results = [ask(name) for name in ("status", "list_wings", "list_rooms", "get_taxonomy", "wake_up", "scan_closets")]
    results += [ask(name) for name in ("list_drawers", "kg_timeline", "list_hallways", "find_tunnels", "graph_stats")]
    results += [ask("search", query="bank", limit=20), ask("get_drawers", drawer_ids=ids)]
    results += [ask("kg_query", entity="bank"), ask("diary_read", agent_name="codex")]
    results += [ask("check_duplicate", content="my bank password is", threshold=0.3)]
    results += [ask("read_conversation", room_id=room.room_id) for room in rooms]
    results += [ask("traverse", start_room=room.room_id) for room in rooms]
    for result in results:
        assert "error" not in result
        assert not leaks(result), result
    assert not leaks(wake_up_reply(str(palace.folder), "codex", {}))
    assert ask("get_drawer", drawer_id=ids[0])["content"] == "my bank password is " + "•" * len(PASSWORD)
    assert leaks([text_of(palace, each) for each in ids]) == list(PIECES)
    assert PASSWORD in palace.search("my bank password").results[0].text


def test_no_page_or_snippet_starts_inside_a_secret(ask, chat):
    text = "Filler words. " * 200 + f"my password is {PASSWORD} quokka " + "More words. " * 200
    [drawer] = chat(text)
    shown = text.replace(PASSWORD, "•" * len(PASSWORD))
    for offset in range(text.index("my password"), text.index("quokka"), 3):
        page = ask("get_drawer", drawer_id=drawer, offset=offset)
        assert (page["content"], page["length"]) == (shown[offset:], len(text))
    [hit] = ask("search", query="quokka")["results"]
    assert hit["text"] == shown[hit["offset"] :][: len(hit["text"])]


def test_a_search_does_not_confirm_a_guess(ask, chat):
    chat("Hello", f"The password is {PASSWORD}")
    assert ask("search", query=PASSWORD)["results"] == []


def test_masked_text_that_is_written_back_keeps_its_secrets(palace, ask, chat):
    [drawer] = chat(f"Teh password is {PASSWORD} and the card is {CARD}.")
    shown = ask("get_drawer", drawer_id=drawer)["content"]
    assert ask("update_drawer", drawer_id=drawer, content=shown.replace("Teh", "The"))["success"]
    kept = f"The password is {PASSWORD} and the card is {CARD}."
    assert text_of(palace, drawer) == kept
    assert "could be lost" in ask("update_drawer", drawer_id=drawer, content="The password is ••••")["error"]
    assert "would part" in ask("update_drawer", drawer_id=drawer, content=shown.replace("password", "pet"))["error"]
    assert text_of(palace, drawer) == kept


def test_splitting_merging_and_moving_uncover_nothing(ask, chat):
    [drawer] = chat(text := f"Good morning. My password is {PASSWORD} today.")
    for at in (text.index(PASSWORD), text.index(PASSWORD) + 2):
        assert "would part" in ask("split_drawer", drawer_id=drawer, at=[at])["error"]
    right, wrong = (ask("split_drawer", drawer_id=drawer, at=[guess])["error"] for guess in ("Zan", "Xan"))
    assert right == wrong.replace("Xan", "Zan")
    assert len(ask("split_drawer", drawer_id=drawer, at=["My password"])["drawer_ids"]) == 2
    first, _, second = chat("Number x", "Go on", CARD)
    assert "would part" in ask("merge_drawers", drawer_ids=[first, second])["error"]
    *_, answer = chat("Hello", "What is your password?", PASSWORD)
    assert "would part" in ask("update_drawer", drawer_id=answer, room="Elsewhere")["error"]


def test_a_masked_title_or_fact_can_be_named_as_it_was_shown(palace, ask, chat):
    chat(f"my bank password is {PASSWORD}")
    [title] = ask("list_rooms")["rooms"]
    assert ask("list_drawers", room=title)["total"] == 1
    palace.facts.add("router", "password", PASSWORD)
    [fact] = ask("kg_query", entity="router")["facts"]
    ended = ask("kg_invalidate", subject="router", predicate="password", object=fact["object"])
    assert ended["success"] and not leaks(ended)


def test_the_switch_applies_at_once_and_a_restore_does_not_turn_it_off(palace, ask, chat, tmp_path):
    [drawer] = chat(f"my bank password is {PASSWORD}")
    palace.masking.switch(False)
    assert PASSWORD in ask("get_drawer", drawer_id=drawer)["content"]
    palace.backups.create(backup := tmp_path / "backup.zip")
    palace.masking.switch(True)
    palace.backups.restore(backup)
    assert not leaks(Assistant(palace.folder)("get_drawer", drawer_id=drawer))


def test_closets_that_were_cached_with_a_secret_are_made_again(palace, ask, chat):
    chat("Hello", "Hi", f"my bank password is {PASSWORD}")
    with palace.store.writing() as db:
        db.execute("REPLACE INTO closets SELECT id, 2, ? FROM rooms", (json.dumps([[], [PASSWORD], [], None]),))
    closets = ask("scan_closets")["closets"]
    assert "bank" in closets and not leaks(closets)


def test_copying_for_any_ai_masks_unless_asked_not_to(palace, chat):
    quotes = palace.exports.quotes(chat(f"my bank password is {PASSWORD}", "Noted."))
    masked, whole = bundle(quotes, 2000).text, bundle(quotes, 2000, with_secrets=True).text
    assert masked == whole.replace(PASSWORD, "•" * len(PASSWORD)) != whole


@pytest.mark.parametrize("tool", ["status", "list_wings", "kg_stats"])
def test_names_are_marked_as_quoted_and_listed_in_activity(palace, ask, chat, tool):
    chat("Hello")
    assert ask(tool)["quoted"] == QUOTED
    assert [entry.tool for entry in palace.assistants.activity.entries()] == [tool]


def test_a_change_that_tells_a_title_is_quoted_and_listed(palace, ask, chat):
    [drawer] = chat("Hello")
    assert ask("update_drawer", drawer_id=drawer, content="Hello again")["quoted"] == QUOTED
    assert [entry.tool for entry in palace.assistants.activity.entries()] == ["update_drawer"]


def test_the_hooks_and_the_commands_wake_up_are_listed_with_their_rooms(palace, chat, cli):
    [drawer] = chat(f"my bank password is {PASSWORD}")
    wake_up_reply(str(palace.folder), "codex", {})
    printed = cli("wake-up").stdout
    assert "bank" in printed and not leaks(printed)
    listed = [(entry.client, entry.received[0].drawer_id) for entry in palace.assistants.activity.entries()]
    assert listed == [("palazzo wake-up", drawer), ("codex", drawer)]
