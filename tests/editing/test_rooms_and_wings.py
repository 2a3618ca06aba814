import pytest

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.editing import adding, rooms, steps, wings
from palazzo.editing.adding import add_drawer
from palazzo.editing.steps import WouldExpose
from palazzo.knowledge.graph.facts import Facts
from tests.editing.chats import contents, soup, trip
from tests.exports import import_chats

CHANGES = {
    "create a wing": lambda store: wings.create(store, "Garden", private=True),
    "rename a wing": lambda store: wings.rename(store, "ChatGPT", "Chats"),
    "merge wings": lambda store: wings.merge(store, ["ChatGPT"], "Home"),
    "make private": lambda store: wings.set_private(store, ["ChatGPT", "Home"], True),
    "remove a wing": lambda store: wings.remove(store, ["Home"]),
    "move": lambda store: rooms.move(store, ["r1", "r2"], "Travel"),
    "sort": lambda store: rooms.sort_into(store, {"Travel": ["r1"], "Home": ["r2"]}),
    "rename": lambda store: rooms.rename(store, {"r1": "Lyon", "r2": "Leeks"}),
    "pin": lambda store: rooms.pin(store, ["r1"]),
    "archive": lambda store: rooms.set_state(store, ["r1", "r2"], "archived"),
    "trash": lambda store: rooms.set_state(store, ["r2"], "trashed"),
    "split": lambda store: rooms.split(store, "d3", "Taxi"),
    "merge into the earlier": lambda store: rooms.merge(store, ["r2"], "r1"),
    "merge into the later": lambda store: rooms.merge(store, ["r1"], "r2"),
    "note": lambda store: adding.write(store, "Buy leeks.", wing="Home"),
}


def everything(palace):
    return palace.wings.list(), palace.rooms.list(), contents(palace)


@pytest.mark.parametrize("name", CHANGES)
def test_a_step_outlives_a_reimport_and_is_undone_whole(palace, store, name):
    before = everything(palace)
    change = CHANGES[name](store)
    after = everything(palace)
    assert after != before
    assert import_chats(palace, trip(), soup()).unchanged == 2
    assert everything(palace) == after
    assert steps.undo(store).step_id == change.step_id
    assert everything(palace) == before


def test_a_run_of_steps_is_undone_in_reverse(palace, store):
    seen = []
    for name in ("split", "merge into the later", "pin r2", "note", "rename a wing", "merge renamed"):
        seen.append(everything(palace))
        if name == "pin r2":
            rooms.pin(store, ["r2"])
        elif name == "merge renamed":
            wings.merge(store, ["Chats"], "Home")
        else:
            CHANGES[name](store)
    for expected in reversed(seen):
        steps.undo(store)
        assert everything(palace) == expected


def test_sorting_leaves_what_the_user_placed_and_what_is_private(palace, store):
    rooms.move(store, ["r1"], "ChatGPT")
    wings.set_private(store, ["ChatGPT"], True)
    assert rooms.sort_into(store, {"Food": ["r1", "r2"]}).step_id is None
    wings.set_private(store, ["ChatGPT"], False)
    assert rooms.sort_into(store, {"Food": ["r1", "r2"]}).rooms == 1
    assert set(contents(palace)) == {("ChatGPT", "Trip"), ("Food", "Soup")}


@pytest.mark.parametrize(
    "step",
    [
        lambda store, **consent: rooms.move(store, ["r1"], "Home", **consent),
        lambda store, **consent: rooms.merge(store, ["r1"], "r2", **consent),
        lambda store, **consent: wings.merge(store, ["Vault"], "Home", **consent),
        lambda store, expose=False: steps.undo(store, expose=expose),
    ],
)
def test_nothing_leaves_privacy_without_consent(palace, store, assistant, step):
    wings.create(store, "Vault", private=True)
    rooms.move(store, ["r1"], "Vault")
    before = everything(palace)
    with pytest.raises(WouldExpose):
        step(store)
    assert everything(palace) == before
    assert not assistant.search("train").results
    step(store, expose=True)
    assert assistant.search("train").results


def test_what_is_made_from_a_private_room_is_private(store, assistant):
    wings.set_private(store, ["ChatGPT"], True)
    rooms.split(store, "d3")
    rooms.move(store, ["r1"], "New")
    wings.rename(store, "ChatGPT", "Chats")
    assert (contents(assistant), [wing.name for wing in assistant.wings.list()]) == ({}, ["Home"])


@pytest.mark.parametrize("name", ["move", "split", "merge into the later"])
def test_undo_leaves_what_was_made_private_later(palace, store, assistant, name):
    change = CHANGES[name](store)
    rooms.move(store, [change.room_id or "r1"], "Vault")
    wings.set_private(store, ["Vault"], True)
    hidden = {text for (wing, _), held in contents(palace).items() if wing == "Vault" for text in held}
    if name == "move":
        assert steps.undo(store, change.step_id).rooms_left == 1
    else:
        with pytest.raises(InvalidRequest, match="changed since"):
            steps.undo(store, change.step_id)
    assert hidden
    assert hidden.isdisjoint(text for held in contents(assistant).values() for text in held)


def test_an_assistant_finds_a_renamed_wing_and_room_by_their_old_names(palace, store, assistant):
    added = add_drawer(assistant.store, "Home", "Chores", "Sweep.", speaker="codex")
    wings.rename(store, "Home", "House")
    rooms.rename(store, {added.room_id: "Jobs"})
    add_drawer(assistant.store, "Home", "Chores", "Mop.", speaker="codex")
    assert contents(palace)["House", "Jobs"] == ("Sweep.", "Mop.")


def test_a_note_is_kept_exactly_and_found(palace, store):
    text = "  Gate code\r\n4711 <b>&\u00a0 "
    note = adding.write(store, text)
    assert contents(palace)["Notes", "Gate code"] == (text,)
    assert palace.search("4711").results[0].room_id == note.room_id
    steps.undo(store)
    rooms.restore(store, [note.room_id])
    assert contents(palace)["Notes", "Gate code"] == (text,)


@pytest.mark.parametrize(
    "step",
    [
        lambda store: rooms.move(store, ["r1", "r99"], "Home"),
        lambda store: rooms.move(store, ["r1"], " "),
        lambda store: rooms.rename(store, {"r1": "Fine", "r2": "x" * 501}),
        lambda store: rooms.split(store, "d1"),
        lambda store: rooms.merge(store, ["r1"], "r1"),
        lambda store: wings.create(store, "home"),
        lambda store: wings.rename(store, "Home", "chatgpt"),
        lambda store: wings.remove(store, ["Home", "ChatGPT"]),
        lambda store: adding.write(store, " \n"),
    ],
)
def test_a_refused_step_changes_nothing(palace, store, step):
    before = everything(palace)
    with pytest.raises((InvalidRequest, NotFound)):
        step(store)
    assert everything(palace) == before


def test_facts_follow_their_rooms_through_a_merge_and_back(store, assistant):
    Facts(store).add("Ana", "likes", "leeks", source_drawer_id="d5")
    rooms.merge(store, ["r2"], "r1")
    assert [fact.object for fact in Facts(assistant.store).current().items] == ["leeks"]
    steps.undo(store)
    rooms.move(store, ["r2"], "Home")
    assert Facts(assistant.store).current("Home").total == 1
