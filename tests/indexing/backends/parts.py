"""A palace with made-up vectors, and the servers that its stores are tested on."""

import hashlib
import socket
import subprocess
import sys
from contextlib import closing, suppress

import numpy as np

from palazzo.indexing import queue
from palazzo.indexing.backends import settings
from palazzo.indexing.backends.active_store import ActiveStore
from palazzo.indexing.backends.server_connection import ServerConnection
from palazzo.indexing.backends.settings import Collection, VectorStoreState
from palazzo.indexing.embedding import STORED_AS
from palazzo.indexing.semantic_index import SemanticIndex
from palazzo.indexing.vector_table import VectorTable
from tests.exports import chatgpt_chat, import_chats
from tests.waiting import wait_for


class Rig:
    """What the service holds. Each drawer has one vector, and the two have the same number."""

    def __init__(self, palace):
        self.palace, self.store = palace, palace.store
        self.space = queue.ensure_space(self.store, "made up")
        self.chosen = ActiveStore(self.store, self.space)
        self.vectors = {}

    def add(self, wing, count):
        key = f"{wing}-{len(self.vectors)}"
        import_chats(self.palace, chatgpt_chat(key, *(f"Words of {key}, {n}" for n in range(count))), wing=wing)
        added = list(range(len(self.vectors) + 1, len(self.vectors) + count + 1))
        with self.store.writing() as db:
            for number in added:
                vector = np.random.default_rng(number).normal(size=16).astype(np.float32)
                vector = self.vectors[number] = vector / np.linalg.norm(vector)
                row = (number, self.space, hashlib.sha256(vector).digest(), vector.astype(STORED_AS).tobytes())
                db.execute("INSERT INTO vectors VALUES (?, ?, ?, ?)", row)
                db.execute("INSERT INTO passages VALUES (NULL, ?, ?, 0, 5, ?)", (number, self.space, number))
        return added

    def use(self, place):
        settings.choose(self.store, place.kind, place.address, key=place.key, consented_to=place.address)
        return self.sync()

    def sync(self):
        """Returns how many batches were written."""
        steps = []
        self.chosen.apply_settings()
        self.chosen.catch_up(lambda: steps.append(1))
        return len(steps)

    def restart(self):
        self.chosen.close()
        self.chosen = ActiveStore(self.store, self.space)
        return self.sync()

    def finds(self, number):
        table = VectorTable(self.store, self.space)
        table.catch_up()
        everything = np.ones(len(self.vectors) + 1, bool)
        return number in SemanticIndex(None, table, self.chosen).nearest_drawers(self.vectors[number], everything, 4)

    @property
    def state(self):
        return self.palace.settings.read(VectorStoreState)


class Place:
    address = key = ""

    def __init__(self, kind):
        self.kind = kind

    def call(self, copy: Collection, action):
        with closing(ServerConnection(copy, lambda: self.key or None)) as connection:
            return connection.call("looking", action)

    def ids(self, copy):
        return self.call(copy, lambda server: sorted(number for page in server.id_pages() for number in page))


class LocalQdrant(Place):
    """Qdrant's client in its local mode, which stands in for a server."""

    def __init__(self, monkeypatch):
        from qdrant_client import QdrantClient

        super().__init__("qdrant")
        self.address = f"http://127.0.0.1:{free_port()}"
        self._client, self._is_up = QdrantClient(":memory:"), True
        monkeypatch.setattr("palazzo.indexing.backends.qdrant.connect", lambda *_: self)

    def __getattr__(self, name):
        if not self._is_up:
            raise ConnectionRefusedError
        return getattr(self._client, name)

    def close(self):
        pass

    def start(self):
        self._is_up = True

    def stop(self):
        self._is_up = False


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class ChromaServer(Place):
    def __init__(self, folder):
        super().__init__("chroma_server")
        self._folder, self._port, self.process = folder, free_port(), None
        self.address = f"http://127.0.0.1:{self._port}"

    def start(self):
        if self.process:
            return
        program = [sys.executable, "-c", "from chromadb.cli.cli import app; app()"]
        arguments = ["run", "--path", self._folder, "--host", "127.0.0.1", "--port", str(self._port)]
        self.process = subprocess.Popen([*program, *arguments], cwd=self._folder, stdout=subprocess.DEVNULL)
        wait_for(self._answers)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def _answers(self):
        assert self.process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)):
            return True
