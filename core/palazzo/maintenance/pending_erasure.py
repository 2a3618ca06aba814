"""What an erasure still has to do. It is saved in the palace, holds only ids, and outlives any crash."""

import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from palazzo.base.errors import StorageError
from palazzo.base.processes import spawn_detached
from palazzo.base.settings import Section
from palazzo.indexing.backends.settings import Collection, VectorStoreState
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

if TYPE_CHECKING:
    from filelock import BaseFileLock

RETRY_SECONDS = 60

Stage = Literal["indexes", "database", "wal"]
STAGES: tuple[Stage, ...] = ("indexes", "database", "wal")


class Pending(Section, frozen=True):
    section = "erasure"
    rooms: tuple[int, ...] = ()
    drawers: tuple[int, ...] = ()
    stages: tuple[Stage, ...] = ()
    servers: tuple[str, ...] = ()  # Names of collections that could not be emptied.

    @property
    def has_local_work(self) -> bool:
        return bool(self.rooms or self.drawers or self.stages)


def read(store: Store) -> Pending:
    return PalaceSettings(store).read(Pending)


def update(store: Store, **changes: object) -> None:
    PalaceSettings(store).update(Pending, **changes)


def waiting_servers(store: Store) -> list[Collection]:
    """Collections that still hold erased vectors. The service makes a new seal only after it has emptied one."""
    names = read(store).servers
    return [
        copy
        for copy in PalaceSettings(store).read(VectorStoreState).copies
        if copy.name in names and not (store.folder / "index" / f"{copy.name}.seal").exists()
    ]


def lock(store: Store) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(store.folder / "erase.lock", mode=0o600)


def retry_mark(store: Store) -> Path:
    """A file whose time is that of the last attempt to resume. A full disk may refuse anything more."""
    return store.folder / "erase.retry"


def resume_erasure(store: Store) -> None:
    """Have an erasure that was cut short finished by a process of its own, since it restarts the service."""
    with suppress(StorageError, OSError):  # That includes a lock that is taken: the erasure is still running.
        if not read(store).has_local_work:
            return
        mark = retry_mark(store)
        with lock(store).acquire(blocking=False):
            if mark.exists() and abs(time.time() - mark.stat().st_mtime) < RETRY_SECONDS:
                return
            mark.touch(0o600)
        spawn_detached(store.folder, "erase", "--finish")
