import pytest

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.editing.named_places import set_private
from palazzo.knowledge.graph.hallways import Hallways
from palazzo.knowledge.graph.traversal import Walk
from palazzo.knowledge.graph.tunnels import Tunnels
from palazzo.store import writing
from tests.daemon.test_server import wait_for


@pytest.fixture(autouse=True)
def rooms(note):
    note("Work", "Budget", "The totals went to Omar and Priya.")
    note("Work", "Hiring", "Omar met Priya about the vacancy.")
    note("Home", "budget", "Groceries are dearer.")
    note("Home", "Garden", "The roses need pruning.")
    note("Club", "Dinner", "I sat next to Omar.")


def test_a_tunnel_is_made_once_followed_both_ways_and_deleted(palace):
    tunnels = Tunnels(palace.store)
    made = tunnels.create("home", "garden", "Club", "r5", "flowers", target_drawer_id="d5")
    assert tunnels.create("Club", "Dinner", "Home", "Garden", "flowers", source_drawer_id="d5") == made
    assert (tunnels.page("Club").items, tunnels.page("Work").total) == ([made], 0)
    [out] = Walk(palace.store).follow("Home", "Garden").items
    assert (out.direction, out.connected_room, out.drawer_id, out.tunnel_id) == ("outgoing", "Dinner", "d5", made.id)
    assert Walk(palace.store).follow("Club", "Dinner").items[0].direction == "incoming"
    tunnels.delete(made.id)
    assert tunnels.page().total == 0
    with pytest.raises(NotFound):
        tunnels.delete(made.id)


def test_a_tunnel_needs_two_rooms_and_their_own_drawers(palace):
    tunnels = Tunnels(palace.store)
    with pytest.raises(InvalidRequest):
        tunnels.create("Home", "Garden", "Home", "Garden")
    with pytest.raises(InvalidRequest):
        tunnels.create("Home", "Garden", "Club", "Dinner", source_drawer_id="d1")
    with pytest.raises(NotFound):
        tunnels.create("Home", "Dinner", "Club", "Dinner")


def test_shared_titles_and_names_imply_tunnels(palace):
    walk = Walk(palace.store)
    assert [(b.room.lower(), b.kind, b.wings, b.count) for b in walk.find().items] == [
        ("budget", "room", ["Home", "Work"], 2),
        ("omar", "entity", ["Club", "Work"], 3),
    ]
    assert [bridge.room for bridge in walk.find("Club", "work").items] == ["Omar"]
    assert walk.find("Club", "Home").total == 0
    steps = walk.traverse("r3", 3).items
    assert [(step.room, step.hop) for step in steps] == [("budget", 0), ("Budget", 1), ("Dinner", 2), ("Hiring", 3)]
    assert steps[2].connected_via == ["Omar"]
    assert walk.traverse("BUDGET", 0).total == 2
    stats = walk.stats()
    assert (stats.total_rooms, stats.total_room_instances, stats.tunnel_rooms, stats.total_edges) == (4, 5, 4, 2)


def test_a_dismissed_hallway_stays_away(palace, note):
    hallways = Hallways(palace.store)
    [hallway] = hallways.page("Work").items
    assert (hallway.entity_a, hallway.entity_b, hallway.rooms) == ("Omar", "Priya", ["Hiring", "Budget"])
    assert hallways.page("Club").total == 0
    hallways.dismiss(hallway.id)
    note("Work", "Review", "I asked Priya and Omar.")
    assert hallways.page().total == 0


def test_no_link_leads_into_a_private_wing(palace, assistant):
    tunnel = Tunnels(palace.store).create("Home", "Garden", "Work", "Hiring", "secret")
    [hallway] = Hallways(palace.store).page().items
    set_private(palace.store, "Work", True)
    walk = Walk(assistant)
    assert Tunnels(assistant).page().total == Hallways(assistant).page().total == walk.find().total == 0
    assert walk.follow("Home", "Garden").total == walk.stats().total_connections == 0
    assert walk.traverse("budget").total == 1
    for attempt in (
        lambda: Tunnels(assistant).delete(tunnel.id),
        lambda: Tunnels(assistant).create("Home", "Garden", "Work", "Hiring", "secret"),
        lambda: Hallways(assistant).dismiss(hallway.id),
        lambda: walk.traverse("Hiring"),
        lambda: walk.find("Work"),
    ):
        with pytest.raises(NotFound):
            attempt()


def test_a_tunnel_goes_with_its_room(palace):
    Tunnels(palace.store).create("Home", "Garden", "Club", "Dinner")
    with palace.store.writing() as db:
        writing.delete_room(db, 5)
    assert palace.store.value("SELECT count(*) FROM tunnels") == 0


def test_many_missing_closets_are_made_by_another_process_and_join_the_graph(palace, monkeypatch):
    monkeypatch.setattr("palazzo.api.graph.MOST_CLOSETS_AT_ONCE", 2)
    assert [bridge.room.lower() for bridge in palace.graph.walk().find().items] == ["budget"]
    assert palace.graph.unread_rooms() == 5
    wait_for(lambda: "Omar" in [bridge.room for bridge in palace.graph.walk().find().items])
    assert palace.graph.unread_rooms() == 0
