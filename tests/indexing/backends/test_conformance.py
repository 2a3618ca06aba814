"""What every vector store must do. tests/real runs the same classes on PostgreSQL and a Chroma server."""

import logging
import shutil

import pytest

from palazzo.base.errors import PalaceError
from palazzo.editing.named_places import set_private
from palazzo.indexing.backends import settings
from palazzo.indexing.backends.server_connection import check_connection
from palazzo.indexing.backends.settings import VectorStoreSettings
from tests.indexing.backends.parts import LocalQdrant, Place, Rig
from tests.palaces import InternalPalace


class AnyStore:
    @pytest.fixture
    def rig(self, palace, place, monkeypatch):
        monkeypatch.setattr("palazzo.indexing.semantic_index.EXACT_PASSAGES", 0)
        monkeypatch.setattr("palazzo.indexing.backends.server_mirror.ROWS_PER_CALL", 25)
        monkeypatch.setattr("palazzo.indexing.backends.server_mirror.FIRST_RETRY_SECONDS", 0)
        monkeypatch.setattr("palazzo.indexing.backends.server_mirror.SEARCH_SECONDS", 15)
        made = Rig(palace)
        made.add("Open", 60)
        yield made
        made.chosen.close()

    def test_it_finds_the_nearest_vector(self, rig, place):
        rig.use(place)
        assert not rig.chosen.is_behind() and rig.state.problem == ""
        assert all(map(rig.finds, (1, 30, 60)))
        offered, last = rig.chosen.nearest(rig.vectors[30], 5)
        if place.kind == "sqlite_exact":
            assert last == 0
        else:
            assert (len(offered), offered[0], last) == (5, 30, 60)

    def test_new_vectors_are_found_before_and_after_they_are_copied(self, rig, place):
        rig.use(place)
        rig.add("Open", 3)
        assert rig.finds(62)
        assert rig.sync() <= 1 and rig.finds(62)

    def test_a_restart_copies_nothing(self, rig, place):
        rig.use(place)
        assert rig.restart() == 0 and rig.finds(7)

    def test_a_deleted_vector_leaves(self, rig, place):
        rig.use(place)
        with rig.store.writing() as db:
            db.execute("DELETE FROM drawers WHERE id = 7")
            db.execute("DELETE FROM vectors WHERE id = 7")
        rig.sync()
        assert 7 not in rig.chosen.nearest(rig.vectors[7], 5)[0] and rig.finds(8)

    def test_ids_that_stand_for_other_vectors_after_a_restore_are_copied_again(self, rig, place):
        rig.use(place)
        rig.vectors[60] = -rig.vectors[60]
        with rig.store.writing() as db:
            changed = rig.vectors[60].astype("<f2").tobytes()
            db.execute("UPDATE vectors SET text_hash = x'00', vector = ? WHERE id = 60", [changed])
        rig.restart()
        assert rig.finds(60)

    def test_switching_removes_the_old_copy(self, rig, place):
        index = rig.store.folder / "index"
        rig.use(Place("chroma"))
        rig.use(place)
        assert bool(list(index.glob("chroma*"))) == (place.kind == "chroma")
        copies = rig.state.copies
        assert [len(place.ids(copy)) for copy in copies] == [60] * settings.is_server(place.kind)
        rig.use(Place("sqlite_exact"))
        assert not any(map(place.ids, copies)) and not rig.state.copies and not list(index.iterdir())
        assert rig.finds(7)


class AnyServer(AnyStore):
    def test_ids_are_listed_in_pages(self, rig, place, monkeypatch):
        module = {"pgvector": "postgres"}.get(place.kind, place.kind)
        monkeypatch.setattr(f"palazzo.indexing.backends.{module}.IDS_PER_PAGE", 7)
        rig.use(place)
        assert place.ids(rig.state.copies[0]) == list(range(1, 61)) and rig.restart() == 0

    def test_nothing_is_sent_without_consent_to_that_address(self, rig, place, caplog):
        caplog.set_level(logging.INFO, "palazzo")
        with pytest.raises(PalaceError, match="agree"):
            settings.choose(rig.store, place.kind, place.address, consented_to=place.address + "0")
        rig.palace.settings.update(
            VectorStoreSettings, backend=place.kind, address=place.address, consented_to=place.address + "0"
        )
        assert rig.sync() == 0 and rig.finds(7)
        assert not caplog.messages and not rig.state.copies

    def test_private_wings_are_never_sent_and_still_found(self, rig, place):
        secret = rig.add("Secret", 10)
        set_private(rig.store, "Secret", True)
        rig.use(place)
        (copy,) = rig.state.copies
        assert place.ids(copy) == list(range(1, 61)) and all(map(rig.finds, secret))
        set_private(rig.store, "Secret", False)
        set_private(rig.store, "Open", True)
        rig.sync()
        assert place.ids(copy) == secret and rig.finds(7)

    def test_a_wing_that_turns_private_during_the_copy_is_withdrawn(self, rig, place, caplog):
        caplog.set_level(logging.INFO, "palazzo")
        caplog.clear()
        settings.choose(rig.store, place.kind, place.address, key=place.key, consented_to=place.address)
        rig.chosen.apply_settings()
        private = iter([False, True])
        rig.chosen.catch_up(lambda: set_private(rig.store, "Open", next(private)))
        assert caplog.text.count("sending") == 1 and place.ids(rig.state.copies[0]) == []

    def test_switching_away_stops_the_copy_and_the_searches_at_once(self, rig, place, caplog):
        rig.use(place)
        rig.add("Open", 30)
        caplog.set_level(logging.INFO, "palazzo")
        caplog.clear()
        rig.chosen.catch_up(lambda: settings.choose(rig.store, "sqlite_exact"))
        assert rig.finds(7) and "sending" not in caplog.text

    def test_an_outage_loses_nothing_and_only_the_difference_is_sent(self, rig, place):
        rig.use(place)
        place.stop()
        assert rig.finds(7)
        rig.add("Open", 3)
        rig.sync()
        assert rig.finds(62) and rig.state.problem and not rig.chosen.is_behind()
        place.start()
        assert rig.sync() == 1
        assert (rig.state.problem, rig.state.held, len(place.ids(rig.state.copies[0]))) == ("", 63, 63)

    def test_a_copy_is_removed_once_its_server_is_back(self, rig, place):
        rig.use(place)
        place.stop()
        rig.use(Place("sqlite_exact"))
        (copy,) = settings.old_copies(rig.store)
        place.start()
        rig.restart()
        assert place.ids(copy) == [] and not settings.old_copies(rig.store)

    def test_a_collection_that_vanished_is_filled_again(self, rig, place):
        rig.use(place)
        (copy,) = rig.state.copies
        place.call(copy, lambda server: server.destroy())
        assert rig.finds(7)
        rig.sync()
        assert len(place.ids(copy)) == 60

    def test_two_palaces_share_a_server(self, rig, place, tmp_path):
        rig.use(place)
        with InternalPalace.open(tmp_path / "other") as palace:
            other = Rig(palace)
            other.add("Open", 5)
            other.use(place)
            assert len(place.ids(other.state.copies[0])) == 5
            other.use(Place("sqlite_exact"))
        assert len(place.ids(rig.state.copies[0])) == 60

    def test_a_copied_palace_leaves_the_original_collection_alone(self, rig, place, tmp_path):
        rig.use(place)
        with InternalPalace.open(shutil.copytree(rig.store.folder, tmp_path / "copy")) as palace:
            twin = Rig(palace)
            twin.sync()
            twin.use(Place("sqlite_exact"))
        assert len(place.ids(rig.state.copies[0])) == 60

    def test_each_call_is_logged_without_words_or_keys(self, rig, place, caplog):
        caplog.set_level(logging.INFO, "palazzo")
        rig.use(place)
        rig.finds(7)
        sent = [message.rpartition(": ")[2] for message in caplog.messages if place.address in message]
        assert sent[-4:] == [*["sending 25 vectors"] * 2, "sending 10 vectors", "sending the vector of a search"]
        kept = caplog.text + str(rig.store.rows("SELECT json FROM settings"))
        assert "Words" not in kept and not (place.key and place.key in kept)

    def test_the_test_button_tells_a_working_server_from_a_stopped_one(self, palace, place):
        check_connection(palace.store, place.kind, place.address, place.key)
        place.stop()
        with pytest.raises(PalaceError, match="The server"):
            check_connection(palace.store, place.kind, place.address, place.key)


class TestOnThisComputer(AnyStore):
    @pytest.fixture(params=["chroma", "sqlite_exact"])
    def place(self, request):
        return Place(request.param)


class TestQdrantInLocalMode(AnyServer):
    @pytest.fixture
    def place(self, monkeypatch):
        return LocalQdrant(monkeypatch)
