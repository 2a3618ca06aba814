"""The order in which waiting work is done: rooms' headings, people's own words, the rest, then rooms' contents.

Within each, the newest comes first. What is added meanwhile joins by priority, so a fresh note waits behind no backlog.
"""

import heapq
import time
from collections.abc import Callable
from functools import partial
from itertools import islice

from palazzo.indexing import queue
from palazzo.indexing.embedding import embed_drawers
from palazzo.indexing.room_embedding import average_contents, embed_headings
from palazzo.models.embedder import Embedder
from palazzo.store.database import Store

# About a second of one core: enough passages to sort by length, and little to lose in a crash.
CHARACTERS_PER_JOB = 40_000
DRAWER_CHARACTERS = 20  # What a drawer costs besides its text.
ROOMS_PER_JOB = 50
MEASURED_SECONDS = 5


class Backlog:
    def __init__(self, store: Store, space: int, embedder: Embedder, between_batches: Callable[[], None]) -> None:
        self._store, self._space, self._embedder, self._between_batches = store, space, embedder, between_batches
        self._rooms: list[tuple[float, int]] = []
        self._drawers: list[tuple[bool, float, int, int]] = []
        self._newest_room = self._newest_drawer = 0
        self._characters_left = self._characters_taken = 0
        self._began_at = 0.0

    def __bool__(self) -> bool:
        return bool(self._rooms or self._drawers)

    def refresh(self) -> None:
        """Take in the rooms and drawers that are new since the last call."""
        store, space = self._store, self._space
        with store.reading():
            for ended, room in queue.pending_rooms(store, space, "opening", self._newest_room):
                heapq.heappush(self._rooms, (-ended, -room))
            for own_words, written, drawer, length in queue.pending(store, space, self._newest_drawer):
                heapq.heappush(self._drawers, (not own_words, -written, -drawer, length))
                self._characters_left += length + DRAWER_CHARACTERS
            *_, self._newest_room, self._newest_drawer = store.revision()

    def seconds_left(self) -> int | None:
        """At the speed so far. None until that has been measured for a few seconds."""
        elapsed = time.monotonic() - self._began_at
        if not self._characters_taken or elapsed < MEASURED_SECONDS:
            return None
        return round(elapsed * self._characters_left / self._characters_taken)

    def next_job(self) -> Callable[[], None]:
        """Work for one thread. Several jobs may run at once."""
        if self._rooms:
            embed, ids = embed_headings, self._next_rooms()
        else:
            embed, ids = embed_drawers, self._next_drawers()  # type: ignore[assignment]
        return partial(embed, self._store, self._space, self._embedder, ids, self._between_batches)

    def finish(self) -> None:
        """Average the rooms' contents. Call it once every job has ended."""
        rooms = (room for _, room in queue.pending_rooms(self._store, self._space, "content"))
        while some := list(islice(rooms, ROOMS_PER_JOB)):
            self._between_batches()
            average_contents(self._store, self._space, some)

    def _next_rooms(self) -> list[int]:
        return [-heapq.heappop(self._rooms)[1] for _ in range(min(len(self._rooms), ROOMS_PER_JOB))]

    def _next_drawers(self) -> list[int]:
        drawers, characters = [], 0
        while self._drawers and characters < CHARACTERS_PER_JOB:
            _, _, negated, length = heapq.heappop(self._drawers)
            drawers.append(-negated)
            characters += length + DRAWER_CHARACTERS
        self._began_at = self._began_at or time.monotonic()
        self._characters_left -= characters
        self._characters_taken += characters
        return drawers
