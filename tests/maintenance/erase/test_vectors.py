"""With the real model, the real service and real ChromaDB."""

import pytest

from palazzo.indexing.backends import settings
from palazzo.indexing.backends.keys import ServerKey
from palazzo.indexing.backends.settings import VectorStoreSettings, VectorStoreState
from palazzo.maintenance import pending_erasure
from palazzo.maintenance.erase import erasing
from palazzo.maintenance.erase.erasing import erase
from tests.indexing.backends.parts import ChromaServer
from tests.maintenance.erase.scanning import SECRET, TITLE, fill, holders, vector_needles
from tests.waiting import wait_for


def own_vectors(palace, room):
    """Those that no other room shares, by id."""
    return dict(
        palace.store.rows(
            "SELECT v.id, vector FROM vectors v JOIN passages p ON p.vector_id = v.id JOIN drawers d"
            " ON d.id = drawer_id GROUP BY v.id HAVING min(room_id) = ?1 AND max(room_id) = ?1",
            int(room[1:]),
        )
    )


def test_no_file_holds_its_vectors_and_shared_ones_stay(palace, model, cli):
    room, folder = fill(palace), palace.store.folder
    palace.wait_until_indexed()
    palace.search(SECRET)
    own, count = own_vectors(palace, room), palace.store.value("SELECT count(*) FROM vectors")
    needles = [SECRET, TITLE, *vector_needles(own.values())]
    assert len(own) == 1 and any(name.startswith("index/") for name in holders(folder, *needles))
    old_service = palace.service.running().pid

    assert cli("erase", room, "--yes").returncode == 0

    assert holders(folder, *needles) == []
    assert palace.service.running().pid != old_service
    index = palace.wait_until_indexed().index
    assert index.done == index.total == 12
    assert palace.store.value("SELECT count(*) FROM vectors") == count - 1
    assert "quince" in palace.search("cutting back fruit plants", mode="semantic").results[0].text
    palace.service.stop()
    assert holders(folder, *needles) == [] and any((folder / "index").iterdir())


def test_a_running_service_has_an_abandoned_erasure_finished(palace, model):
    room = fill(palace)
    palace.wait_until_indexed()
    needles = [SECRET, TITLE, *vector_needles(own_vectors(palace, room).values())]
    pending_erasure.update(palace.store, rooms=[int(room[1:])])
    wait_for(lambda: not erasing.unfinished(palace.store), 120)
    with pending_erasure.lock(palace.store):
        assert holders(palace.store.folder, *needles) == []


@pytest.fixture
def server(tmp_path_factory):
    place = ChromaServer(tmp_path_factory.mktemp("server"))
    place.start()
    yield place
    place.stop()


@pytest.mark.parametrize("is_down", [False, True])
def test_a_server_loses_them_too_even_if_it_is_down_at_the_time(palace, model, server, is_down):
    room, store = fill(palace), palace.store
    settings.choose(store, server.kind, server.address, key="held in memory", consented_to=server.address)
    palace.wait_until_indexed()
    [copy], own = palace.settings.read(VectorStoreState).copies, own_vectors(palace, room)
    before = set(server.ids(copy))
    assert before > own.keys()
    if is_down:
        server.stop()

    erased = erase(store, [room])

    assert (erased.problem, erased.servers) == (None, [server.address] * is_down)
    assert len(erasing.unfinished(store)) == is_down
    server.start()
    wait_for(lambda: not erasing.unfinished(store))
    wait_for(lambda: set(server.ids(copy)) == before - own.keys())
    palace_id = palace.settings.read(VectorStoreSettings).palace_id
    assert ServerKey(store.folder, palace_id, server.address).find() == "held in memory"
