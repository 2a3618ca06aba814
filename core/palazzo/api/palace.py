"""`Palace`, the one entry point of every front end."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Self

from palazzo.base.processes import return_freed_memory
from palazzo.base.settings import Settings, default_palace_folder
from palazzo.base.times import parse_moment
from palazzo.ipc.client import ServiceClient
from palazzo.maintenance.pending_erasure import resume_erasure
from palazzo.maintenance.upgrade import open_store
from palazzo.store import browsing
from palazzo.store.audience import Audience
from palazzo.store.database import Revision, Store
from palazzo.store.settings import PalaceSettings, Profile

if TYPE_CHECKING:
    from palazzo.api.asking import Asking, AskResult
    from palazzo.api.assistants import Assistants
    from palazzo.api.attachments import Attachments
    from palazzo.api.backups import Backups
    from palazzo.api.closets import Closets
    from palazzo.api.drawers import Drawers
    from palazzo.api.exports import Exports
    from palazzo.api.facts import Facts
    from palazzo.api.graph import Graph
    from palazzo.api.history import Change, History
    from palazzo.api.imports import Imports, Receipt
    from palazzo.api.index import Index, IndexStatus
    from palazzo.api.masking import Masking
    from palazzo.api.mining import AssistantImports
    from palazzo.api.models import Models
    from palazzo.api.reading import Reading
    from palazzo.api.reranking import Reranking
    from palazzo.api.rooms import Rooms
    from palazzo.api.searches import Answer, Mode, Per, Searches, Sort
    from palazzo.api.topics import Topics
    from palazzo.api.trash import Trash
    from palazzo.api.vector_store import VectorStore
    from palazzo.api.watching import Watching
    from palazzo.api.wings import Wings

__all__ = ["Palace", "Profile", "Revision", "Status"]

PathLike = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class Status:
    wings: int
    rooms: int
    drawers: int
    index: "IndexStatus"


def _part(name: str) -> Any:
    """A part that is imported on first use, because the window, the MCP server and hooks must start quickly."""
    return cached_property(lambda palace: resolve_name(f"palazzo.api.{name}")(palace._store, palace._service))


class Palace:
    """A palace on disk. Any number of threads and processes may use one at once."""

    wings: "Wings" = _part("wings:Wings")
    rooms: "Rooms" = _part("rooms:Rooms")
    facts: "Facts" = _part("facts:Facts")
    imports: "Imports" = _part("imports:Imports")
    backups: "Backups" = _part("backups:Backups")
    assistants: "Assistants" = _part("assistants:Assistants")

    # The parts below serve Palazzo's own front ends, and may change in any release.
    asking: "Asking" = _part("asking:Asking")
    attachments: "Attachments" = _part("attachments:Attachments")
    closets: "Closets" = _part("closets:Closets")
    drawers: "Drawers" = _part("drawers:Drawers")
    exports: "Exports" = _part("exports:Exports")
    graph: "Graph" = _part("graph:Graph")
    history: "History" = _part("history:History")
    index: "Index" = _part("index:Index")
    masking: "Masking" = _part("masking:Masking")
    mining: "AssistantImports" = _part("mining:AssistantImports")
    models: "Models" = _part("models:Models")
    reading: "Reading" = _part("reading:Reading")
    reranking: "Reranking" = _part("reranking:Reranking")
    searches: "Searches" = _part("searches:Searches")
    topics: "Topics" = _part("topics:Topics")
    trash: "Trash" = _part("trash:Trash")
    vector_store: "VectorStore" = _part("vector_store:VectorStore")
    watching: "Watching" = _part("watching:Watching")

    def __init__(self, store: Store) -> None:
        self._store = store
        self._service = ServiceClient(store.folder)
        self.settings: Settings = PalaceSettings(store)
        store.on_key_dropped = self.release_memory

    @classmethod
    def open(
        cls,
        folder: PathLike | None = None,
        *,
        as_assistant: bool = False,
        on_upgrade: Callable[[int, int], object] | None = None,
    ) -> Self:
        """Open the palace in `folder`, or the user's own. A folder that does not exist is created.

        Opened `as_assistant`, it holds only what assistants may see. While an older format is upgraded,
        `on_upgrade` is called with the drawers done and their total, which is 0 during the backup that comes first.
        While an encrypted palace is locked, this and every later call raise a `PalaceError`.
        """
        audience = Audience.ASSISTANT if as_assistant else Audience.OWNER
        return cls(open_store(default_palace_folder() if folder is None else Path(folder), audience, on_upgrade))

    @property
    def folder(self) -> Path:
        return self._store.folder

    @property
    def is_encrypted(self) -> bool:
        return self._store.is_encrypted

    def close(self) -> None:
        """Close the database. The background service goes on until it is idle."""
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def import_paths(self, paths: Iterable[PathLike] | PathLike, wing: str | None = None) -> "Receipt":
        """Import files and folders. Their text is found by keyword at once; bad input is named in `failed`."""
        return self.imports.add(paths, wing)

    def search(
        self,
        query: str,
        limit: int = 10,
        *,
        wing: str | None = None,
        room: str | None = None,
        source: str | None = None,
        speaker: str | None = None,
        since: datetime | str | None = None,
        before: datetime | str | None = None,
        per: "Per" = "room",
        mode: "Mode" = "hybrid",
        sort: "Sort" = "relevance",
        now: datetime | str | None = None,
    ) -> "Answer":
        """Find messages by words and meaning, or by words alone with no model. "Last month" counts from `now`."""
        from palazzo.api.searches import SearchRequest

        since, before, now = (None if at is None else parse_moment(at).isoformat() for at in (since, before, now))
        filters: dict[str, Any] = {"source": source, "speaker": speaker, "since": since, "before": before}
        return self.searches.run(
            SearchRequest(query, limit, wing, room, per=per, mode=mode, sort=sort, now=now, **filters)
        )

    def ask(
        self,
        question: str,
        evidence_only: bool = False,
        tokens: int = 4000,
        wing: str | None = None,
        now: datetime | str | None = None,
    ) -> "AskResult":
        """Gather the passages that answer a question, within `tokens`. A chosen language model then answers it."""
        from palazzo.api.asking import Question

        moment = None if now is None else parse_moment(now).isoformat()
        return self.asking.ask(Question(question, evidence_only, tokens, wing, moment))

    def undo(self, step_id: str | None = None) -> "Change":
        """Take back a step by the id that its change has, or the user's latest."""
        return self.history.undo(step_id)

    def resume_erasure(self) -> None:
        """If an erasure was cut short, have it finished in the background."""
        resume_erasure(self._store)

    def release_memory(self) -> None:
        """Drop what was loaded to make reads quick. The next one loads it again."""
        for part in filter(None, map(vars(self).get, ("searches", "asking", "graph"))):
            part.release_memory()
        self._store.release_memory()
        return_freed_memory()

    def counts(self) -> tuple[int, int, int]:
        """How many wings, rooms and drawers there are."""
        return browsing.counts(self._store)

    def revision(self) -> Revision:
        """A value that changes whenever rooms or drawers do, in any process."""
        return self._store.revision()

    def status(self) -> Status:
        return Status(*self.counts(), self.index.status())

    def wait_until_indexed(self, on_progress: "Callable[[IndexStatus], None] | None" = None) -> Status:
        """Fetch the model if needed, end any pause, and wait until everything can be found by meaning."""
        self.index.wait(on_progress)
        return self.status()
