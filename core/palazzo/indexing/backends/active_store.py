"""The vector store that the palace's setting names. It changes with the setting, and leaves no old copy behind."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from palazzo.base.disk import make_private_folder
from palazzo.indexing.backends import settings
from palazzo.indexing.backends.base import BackendFailure, Shortlist, VectorStore
from palazzo.indexing.backends.chroma import ChromaBackend
from palazzo.indexing.backends.file_mirror import FileMirror
from palazzo.indexing.backends.keys import ServerKey
from palazzo.indexing.backends.server_connection import ServerConnection
from palazzo.indexing.backends.server_mirror import Retry, ServerMirror
from palazzo.indexing.backends.settings import Collection, VectorStoreSettings, VectorStoreState
from palazzo.models.embedder import Vectors
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

log = logging.getLogger(__name__)


class _Switched(Exception):
    """The setting changed during a copy."""


class ActiveStore(VectorStore):
    """Delegates to the chosen store. It scans exactly until `apply_settings` is first called."""

    def __init__(self, store: Store, space: int) -> None:
        self._store, self._space = store, space
        self._settings = PalaceSettings(store)
        self._chosen: VectorStoreSettings | None = None
        self._current = VectorStore()
        self._collection: Collection | None = None
        self._removal: Retry | None = None
        self._reported: object = None

    def apply_settings(self) -> None:
        """Switch stores if the setting changed, and remove old copies. It is cheap when nothing changed."""
        chosen = self._settings.read(VectorStoreSettings)
        if chosen != self._chosen:
            self._switch(chosen)
        if self._removal and self._removal.is_due():
            self._remove_old_copies(self._removal, chosen)
        if self._collection:
            self.check()

    def check(self) -> None:
        if not (self._collection and self.is_outdated()):
            self._current.check()
            self._report()

    def is_behind(self) -> bool:
        return self._current.is_behind()

    def catch_up(self, between_steps: Callable[[], None]) -> None:
        def step() -> None:
            between_steps()
            if self.is_outdated():
                raise _Switched
            self._report()

        with suppress(_Switched):
            if not self.is_outdated():
                self._current.catch_up(step)
            self._report()

    def nearest(self, query: Vectors, count: int) -> Shortlist:
        current = self._current
        if isinstance(current, ServerMirror) and self.is_outdated():
            return [], 0
        return current.nearest(query, count)

    def close(self) -> None:
        self._current.close()

    def is_outdated(self) -> bool:
        return self._settings.read(VectorStoreSettings) != self._chosen

    def _switch(self, chosen: VectorStoreSettings) -> None:
        old, self._current, self._collection = self._current, VectorStore(), None
        old.close()
        files, seal = ChromaBackend(self._path(f"chroma-{self._space}")), self._path(f"chroma-{self._space}.seal")
        if (
            chosen.backend == "chroma" and not self._store.is_encrypted
        ):  # Vectors give text away, and its files are plain.
            self._current = FileMirror(self._store, self._space, files, seal)
        else:
            seal.unlink(missing_ok=True)
            files.destroy()
        if chosen.is_sending:
            collection = self._collection = chosen.collection(self._store.folder, self._space)
            # Recorded before anything is sent, so that no crash can leave a copy that nobody knows of.
            settings.record_copy(self._store, collection)
            connection = self._connection_to(collection, chosen)
            self._current = ServerMirror(self._store.folder, self._space, connection, self._seal_of(collection))
        self._chosen, self._removal, self._reported = chosen, Retry(), None
        self._report()

    def _remove_old_copies(self, retry: Retry, chosen: VectorStoreSettings) -> None:
        self._removal = None
        for copy in self._settings.read(VectorStoreState).copies:
            if copy == self._collection:
                continue
            connection = self._connection_to(copy, chosen)
            try:
                self._seal_of(copy).unlink(missing_ok=True)
                if not copy.belongs_to_another(self._store.folder):
                    connection.call("removing the collection", lambda server: server.destroy())
            except BackendFailure as error:
                log.warning("The copy at %s is not removed yet. %s", copy.address, error.cause)
                self._removal = retry
            else:
                settings.forget_copy(self._store, copy)
            finally:
                connection.close()
        retry.back_off()

    def _report(self) -> None:
        server = self._current
        state = (server.held, server.problem) if isinstance(server, ServerMirror) else (0, "")
        if state != self._reported:
            saved = self._settings.read(VectorStoreState)
            if state != (saved.held, saved.problem):
                settings.save_state(self._store, *state)
            self._reported = state

    def _connection_to(self, copy: Collection, chosen: VectorStoreSettings) -> ServerConnection:
        return ServerConnection(copy, ServerKey(self._store.folder, chosen.palace_id, copy.address).find)

    def _seal_of(self, collection: Collection) -> Path:
        return self._path(f"{collection.name}.seal")

    def _path(self, name: str) -> Path:
        return make_private_folder(self._store.folder / "index") / name
