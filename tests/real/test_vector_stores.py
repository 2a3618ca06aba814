"""The conformance suite on PostgreSQL with pgvector and on a Chroma server, both on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import psycopg
import pytest

from palazzo.base.errors import PalaceError
from palazzo.editing.named_places import set_private
from palazzo.indexing.backends import settings
from palazzo.indexing.backends.postgres import PostgresBackend
from palazzo.indexing.backends.server_connection import check_connection
from palazzo.indexing.backends.settings import VectorStoreState
from tests.exports import chatgpt_chat, import_chats
from tests.indexing.backends.parts import ChromaServer, Place, free_port
from tests.indexing.backends.test_conformance import AnyServer
from tests.waiting import wait_for


class Postgres(Place):
    key = "a made-up pässword"

    def __init__(self, folder):
        super().__init__("pgvector")
        self._folder, self._port, self._is_up = folder, free_port(), False
        self.address = f"postgresql://owner@127.0.0.1:{self._port}/postgres"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.getuid() == 0 else None
        (folder / "password").write_text(self.key, "utf-8")
        for path in (folder, folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        self._run("initdb", "-Uowner", "--pwfile=password", "--auth=scram-sha-256", "-EUTF8", "--no-locale", "-N")

    def start(self):
        if not self._is_up:
            options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
            self._run("pg_ctl", "start", "--log=log", "-o", options)
            self._is_up = True

    def stop(self):
        if self._is_up:
            self._run("pg_ctl", "stop", "--mode=fast")
            self._is_up = False

    def _run(self, *command):
        subprocess.run([*command, "-D", "data"], cwd=self._folder, user=self._user, check=True, timeout=120)


@pytest.fixture(scope="module")
def postgres():
    if not shutil.which("initdb"):
        pytest.skip("PostgreSQL is not on PATH")
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        server = Postgres(Path(folder))
        yield server
        server.stop()


@pytest.fixture(scope="module")
def chroma(tmp_path_factory):
    server = ChromaServer(tmp_path_factory.mktemp("chroma"))
    yield server
    server.stop()


class TestPostgres(AnyServer):
    @pytest.fixture
    def place(self, postgres, monkeypatch):
        keys = {}
        monkeypatch.setattr("keyring.set_password", lambda *entry: keys.update({entry[:2]: entry[2]}))
        monkeypatch.setattr("keyring.get_password", lambda *name: keys.get(name))
        monkeypatch.setattr("keyring.delete_password", lambda *name: keys.pop(name))
        postgres.start()
        return postgres

    @pytest.mark.parametrize(("ending", "key", "said"), [("", "wrong", "password"), ("x", Postgres.key, "no such")])
    def test_mistakes_are_explained(self, palace, place, ending, key, said):
        with pytest.raises(PalaceError, match=said):
            check_connection(palace.store, "pgvector", place.address + ending, key)


@pytest.mark.parametrize("dimensions", [2000, 2001, 4000, 4096])
def test_postgres_takes_wide_vectors_and_uses_an_index_where_there_is_one(postgres, dimensions):
    postgres.start()
    vectors = np.random.default_rng(0).normal(size=(20, dimensions)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    address, table = f"{postgres.address}?options=-cenable_seqscan%3Doff", f"wide_{dimensions}"
    with closing(PostgresBackend(address, table, postgres.key)) as backend:
        backend.upsert(np.arange(1, 21), vectors)
        assert backend.nearest(vectors[6], 1) == [7]
    with psycopg.connect(postgres.address, password=postgres.key, autocommit=True) as db:
        sql = "SELECT idx_scan FROM pg_stat_user_indexes WHERE indexrelname = %s"
        wait_for(lambda: db.execute(sql, [f"{table}_embedding_idx"]).fetchall() == [(1,)] * (dimensions <= 4000))


def test_with_no_keyring_the_password_is_held_in_memory_and_in_no_file(palace, model, postgres, home):
    postgres.start()
    import_chats(palace, chatgpt_chat("pet", "Our puppy keeps chewing the sofa"))
    assert not settings.choose(
        palace.store, "pgvector", postgres.address, key=postgres.key, consented_to=postgres.address
    )
    palace.wait_until_indexed()
    (copy,) = palace.settings.read(VectorStoreState).copies
    assert postgres.ids(copy) == [1]
    palace.service.stop()
    palace.wait_until_indexed()
    assert "password" in palace.settings.read(VectorStoreState).problem
    palace.close()
    files = [path for folder in (palace.store.folder, home) for path in folder.rglob("*") if path.is_file()]
    assert not [path for path in files if b"a made-up p" in path.read_bytes()]


class TestChromaServer(AnyServer):
    @pytest.fixture
    def place(self, chroma):
        chroma.start()
        return chroma

    def test_the_running_service_follows_the_choice_through_an_outage(self, palace, model, place):
        def state():
            return palace.settings.read(VectorStoreState)

        import_chats(palace, chatgpt_chat("pet", "Our puppy keeps chewing the sofa", "Walk him."), wing="Home")
        import_chats(palace, chatgpt_chat("tax", "When is the deadline?"), wing="Money")
        palace.wait_until_indexed()
        settings.choose(palace.store, place.kind, place.address, consented_to=place.address)
        palace.wait_until_indexed()
        (copy,) = state().copies
        assert len(place.ids(copy)) == 3
        set_private(palace.store, "Home", True)
        wait_for(lambda: len(place.ids(copy)) == 1)

        place.stop()
        import_chats(palace, chatgpt_chat("bread", "My sourdough comes out flat"), wing="Kitchen")
        assert palace.wait_until_indexed().index.state == "ready" and "cannot be reached" in state().problem
        assert palace.search("loaf fails to rise").results[0].conversation_id == "bread"
        place.start()
        wait_for(lambda: (state().problem, state().held) == ("", 2))

        settings.choose(palace.store, "chroma")
        palace.wait_until_indexed()
        assert place.ids(copy) == [] and state().copies == ()
        assert "withdrawing 2 vectors" in (palace.store.folder / "logs/service.log").read_text("utf-8")
