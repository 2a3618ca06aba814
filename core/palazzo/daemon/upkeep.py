"""Upkeep that the service does by itself. Each task returns at once when it has nothing to do."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from palazzo.base.errors import ModelUnavailable
from palazzo.base.logs import log_failure
from palazzo.daemon.pacing import lower_thread_priority
from palazzo.knowledge.topics.auto_sorting import sort_new_rooms
from palazzo.knowledge.topics.themes import EmbedThemes
from palazzo.maintenance.backup.schedule import back_up_if_due
from palazzo.maintenance.pending_erasure import resume_erasure
from palazzo.store.database import Store
from palazzo.store.drawer_blocks import pack_missing

log = logging.getLogger(__name__)

POLL_SECONDS = 5.0


class Upkeep:
    def __init__(self, store: Store, embed_themes: EmbedThemes) -> None:
        def sort_by_topic(store: Store) -> None:
            with suppress(ModelUnavailable):  # Another program runs the model, and has stopped. The rooms wait.
                sort_new_rooms(store, embed_themes)

        self._store = store
        self._tasks: list[Callable[[Store], object]] = [resume_erasure, sort_by_topic, pack_missing, back_up_if_due]
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="upkeep", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        lower_thread_priority()
        while not self._stopping.wait(POLL_SECONDS):
            for task in self._tasks:
                try:
                    task(self._store)
                except Exception as error:  # noqa: BLE001 - the boundary: one task must not stop the others
                    log_failure(log, f"{task.__name__} failed", error)
