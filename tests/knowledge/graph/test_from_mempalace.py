from contextlib import closing

import pytest

from palazzo.editing.named_places import set_private
from palazzo.importing.filing import history
from palazzo.knowledge.graph.facts import Facts
from palazzo.knowledge.graph.tunnels import Tunnels
from palazzo.store import writing
from palazzo.store.connection import sqlite
from tests.exports import write
from tests.importing.formats.test_mempalace import old_home, snapshot

TUNNEL = {
    "source": {"wing": "home", "room": "garden", "drawer_id": "short"},
    "target": {"wing": "wing_scribe", "room": "diary"},
    "label": "hens in the beds",
    "created_at": "2026-02-04T10:00:00+00:00",
}
HENS = ("t1", "ada", "keeps", "hens", "2020-04-01", None, None)
PEAR = ("t2", "ada", "grows", "pears", None, None, "long_chunk_000001")
BEES = ("t3", "ada", "keeps", "bees", None, "2019-05-31", "deleted there")


def write_graph(file, *triples):
    file.unlink(missing_ok=True)
    with closing(sqlite.connect(file)) as db, db:
        db.executescript(
            "CREATE TABLE entities (id, name); INSERT INTO entities VALUES ('ada', 'Ada');"
            "CREATE TABLE triples (id, subject, predicate, object, valid_from, valid_to, source_drawer_id);"
        )
        db.executemany("INSERT INTO triples VALUES (?, ?, ?, ?, ?, ?, ?)", triples)


@pytest.fixture
def root(tmp_path):
    root = old_home(tmp_path / "old")
    write_graph(root / ".mempalace/knowledge_graph.sqlite3", HENS, PEAR)
    write_graph(root / ".config/mempalace/palace/knowledge_graph.sqlite3", BEES)
    write(root / ".config/mempalace/tunnels.json", [TUNNEL, TUNNEL | {"kind": "topic", "label": "derived"}])
    return root


def known(store):
    return {fact.object: fact.current for fact in Facts(store).query("Ada").items}


def test_both_graphs_and_the_tunnels_come_once(palace, assistant, root):
    before = snapshot(root)
    receipt = palace.import_paths([root])
    assert (receipt.failed, "3 facts and 1 link added." in receipt.notices) == ([], True)
    assert known(assistant) == {"hens": True, "pears": True, "bees": False}
    [tunnel] = Tunnels(assistant).all()
    assert (tunnel.target.room, tunnel.created_at) == ("diary", TUNNEL["created_at"])
    assert palace.drawers.get(tunnel.source.drawer_id).text == "Water at dusk."
    assert "3 facts and 1 link already here." in palace.import_paths([root]).notices
    assert (len(history.past_imports(palace.store)), snapshot(root)) == (1, before)
    set_private(palace.store, "home", True)
    assert known(assistant).keys() == {"hens", "bees"}


def test_importing_again_follows_an_end_there_and_undoes_nothing_here(palace, root):
    palace.import_paths([root])
    Facts(palace.store).invalidate("Ada", "grows", "pears")
    Tunnels(palace.store).delete(Tunnels(palace.store).all()[0].id)
    write_graph(root / ".mempalace/knowledge_graph.sqlite3", (*HENS[:5], "2024-01-01", None), PEAR)
    assert "1 fact brought up to date." in palace.import_paths([root]).notices
    assert (known(palace.store), Tunnels(palace.store).all()) == ({"hens": False, "pears": False, "bees": False}, [])


def test_what_was_drawn_from_an_erased_room_does_not_come_back(palace, root):
    palace.import_paths([root])
    with palace.store.writing() as db:
        db.execute("INSERT INTO tombstones SELECT origin FROM rooms WHERE id = 1")
        writing.delete_room(db, 1)
    assert any(notice.startswith("1 fact and 1 link left out") for notice in palace.import_paths([root]).notices)
    assert "pears" not in known(palace.store)


def test_undo_takes_only_what_that_import_brought(palace, root):
    Facts(palace.store).add("Ada", "likes", "tea")
    palace.import_paths([root])
    write_graph(root / ".mempalace/knowledge_graph.sqlite3", ("t4", "ada", "keeps", "goats", None, None, None))
    palace.import_paths([root])
    second, first = history.past_imports(palace.store)
    assert second.can_undo
    history.undo(palace.store, second.id)
    assert known(palace.store).keys() == {"tea", "hens", "pears", "bees"}
    history.undo(palace.store, first.id)
    assert (known(palace.store), Tunnels(palace.store).all(), palace.counts()) == ({"tea": True}, [], (0, 0, 0))


@pytest.mark.parametrize("tunnels", ["[{", "7", [{"source": 1}]])
def test_what_is_damaged_is_named_and_the_rest_is_kept(palace, root, tunnels):
    write(root / ".config/mempalace/tunnels.json", tunnels)
    write_graph(root / ".mempalace/knowledge_graph.sqlite3", HENS, ("t9", "ada", "met", "bo", "spring", None, None))
    failed = palace.import_paths([root]).failed
    assert [failure.source for failure in failed] == ["knowledge_graph.sqlite3", "tunnels.json"]
    assert known(palace.store).keys() == {"hens", "bees"}
