from datetime import date, datetime
from threading import Event

from palazzo.editing import rooms, wings
from palazzo.knowledge.closets.cache import rooms_without_closets, spawn_backfill
from palazzo.knowledge.diaries import Diaries
from palazzo.knowledge.graph.palace_map import activity, crossings_of, map_of
from palazzo.knowledge.graph.tunnels import Tunnels
from tests.exports import chatgpt_chat, import_chats


def test_the_atlas_has_sizes_local_days_and_tunnels_but_not_the_trash(palace):
    midnight = datetime(2025, 3, 2).astimezone().timestamp()
    import_chats(palace, chatgpt_chat("a", "I met Orsolya", "Nice", "Yes", start=midnight - 1), wing="Work")
    import_chats(palace, chatgpt_chat("b", "Dinner with Orsolya", start=midnight), wing="Home")
    import_chats(palace, chatgpt_chat("c", "Packing", start=midnight), chatgpt_chat("d", "Gone"), wing="Trip")
    Tunnels(palace.store).create("Work", "r1", "Trip", "r3", "Conference")
    rooms.set_state(palace.store, ["r4"], "trashed")
    palace_map = map_of(palace.store)
    assert [(wing.name, wing.drawers) for wing in palace_map.wings] == [("Work", 3), ("Home", 1), ("Trip", 1)]
    assert activity(palace_map.rooms) == {date(2025, 3, 1): 1, date(2025, 3, 2): 3}
    assert spawn_backfill(palace.store, Event())
    assert rooms_without_closets(palace.store) == []
    crossings = crossings_of(palace.store)
    assert [(pair, [each[:2] for each in found]) for pair, found in crossings.items()] == [
        (("Trip", "Work"), [("Conference", True)]),
        (("Home", "Work"), [("Orsolya", False)]),
    ]


def test_writers_of_diaries_leave_out_a_chat_of_that_title(palace):
    import_chats(palace, chatgpt_chat("a", "Help me keep one", "Gladly", title="Diary"))
    diaries = Diaries(palace.store)
    for agent in ("Code Reviewer", "code reviewer", "Claude"):
        diaries.write(agent, "Notes")
    assert [(each.agent, each.entries) for each in diaries.writers()] == [("Claude", 1), ("code reviewer", 2)]


def test_a_diary_outlives_new_names_for_its_room_and_wing(palace):
    diaries = Diaries(palace.store)
    first = diaries.write("Claude", "Before", wing="Shop")
    rooms.rename(palace.store, {first.room_id: "Logbook"})
    wings.rename(palace.store, "Shop", "Store")
    diaries.write("Claude", "After", wing="Shop")
    assert [entry.content for entry in diaries.read("Claude", "Shop").items] == ["After", "Before"]
    assert [each.entries for each in diaries.writers()] == [2]
