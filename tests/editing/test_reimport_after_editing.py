import pytest

from palazzo.editing import drawers, rooms, steps, wings
from palazzo.importing.filing import history
from tests.editing.chats import SOUP, TRIP, contents, soup, trip
from tests.exports import chatgpt_chat, import_chats, write


def test_new_messages_follow_a_moved_and_renamed_room(palace, store):
    rooms.move(store, ["r1"], "Home")
    rooms.rename(store, {"r1": "Lyon"})
    import_chats(palace, trip("Thanks.", title="Trip to France"))
    assert contents(palace)["Home", "Lyon"] == (*TRIP, "Thanks.")


def test_new_chats_follow_a_renamed_and_merged_wing(palace, store):
    wings.rename(store, "ChatGPT", "Chats")
    wings.merge(store, ["Chats"], "Home")
    import_chats(palace, chatgpt_chat("new", "Hello."))
    assert [(wing.name, wing.rooms) for wing in palace.wings.list()] == [("Home", 3)]


@pytest.mark.parametrize("then", ["nothing", "its name is taken", "it is removed"])
def test_new_chats_of_a_renamed_private_wing_stay_private(palace, store, assistant, then):
    wings.set_private(store, ["ChatGPT"], True)
    wings.rename(store, "ChatGPT", "Vault")
    if then == "its name is taken":
        wings.create(store, "ChatGPT")
    elif then == "it is removed":
        rooms.move(store, ["r1", "r2"], "Safe")
        wings.remove(store, ["Vault"])
    assert import_chats(palace, chatgpt_chat("new", "Hello.")).added == 1
    assert contents(assistant) == {}


def test_new_messages_go_to_the_last_part_of_a_split(palace, store):
    rooms.split(store, "d3", "Taxi")
    import_chats(palace, trip("Thanks.", "Welcome."))
    assert contents(palace)["ChatGPT", "Trip"] == TRIP[:2]
    assert contents(palace)["ChatGPT", "Taxi"] == (*TRIP[2:], "Thanks.", "Welcome.")
    steps.undo(store)
    assert contents(palace) == {("ChatGPT", "Trip"): (*TRIP, "Thanks.", "Welcome."), ("ChatGPT", "Soup"): SOUP}


@pytest.mark.parametrize(("heir", "title"), [("r1", "Trip"), ("r2", "Soup")])
def test_new_messages_of_merged_chats_follow_their_own(palace, store, heir, title):
    rooms.merge(store, ["r1", "r2"], heir)
    import_chats(palace, trip("Thanks."), soup("Salt?"))
    assert contents(palace) == {("ChatGPT", title): (*TRIP, "Thanks.", *SOUP, "Salt?")}
    steps.undo(store)
    assert contents(palace) == {("ChatGPT", "Trip"): (*TRIP, "Thanks."), ("ChatGPT", "Soup"): (*SOUP, "Salt?")}


def test_a_message_that_was_moved_alone_draws_nothing_after_it(palace, store):
    rooms.split(store, "d3", "Taxi")
    drawers.update_drawer(store, "d4", wing="Home", room="Receipts")
    import_chats(palace, trip("Thanks."))
    assert contents(palace)["ChatGPT", "Taxi"] == ("And a taxi.", "Thanks.")


def test_a_message_reworded_at_the_start_of_a_private_part_stays_private(palace, store, assistant):
    wings.create(store, "Vault", private=True)
    rooms.move(store, [rooms.split(store, "d3", "Taxi").room_id], "Vault")
    import_chats(palace, chatgpt_chat("trip", *TRIP[:2], "And a limousine.", "Booked.", "Thanks.", title="Trip"))
    assert palace.search("limousine").results[0].wing == "Vault"
    assert contents(assistant)["ChatGPT", "Trip"] == TRIP[:2]


def test_a_changed_document_stays_merged(palace, store, tmp_path):
    palace.import_paths(write(tmp_path / "plan.txt", "The first plan."))
    rooms.merge(store, ["r3"], "r2")
    palace.import_paths(write(tmp_path / "plan.txt", "The better plan."))
    assert sorted(contents(palace)["ChatGPT", "Soup"]) == [*SOUP, "The better plan."]
    assert palace.status().rooms == 2


def test_an_import_is_undone_after_its_rooms_were_split_and_merged(palace, store):
    rooms.merge(store, [rooms.split(store, "d3").room_id], "r2")
    history.undo(store, history.newest_id(store))
    assert (store.rows("SELECT id FROM rooms"), store.rows("SELECT * FROM title_words")) == ([], [])
