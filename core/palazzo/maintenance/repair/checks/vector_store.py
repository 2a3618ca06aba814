"""The vector store against the vectors. Only the holder of the service's lock may call these."""

from collections.abc import Iterator
from pathlib import Path

from palazzo.base import disk
from palazzo.base.messages import Message
from palazzo.indexing.backends.chroma import ChromaBackend
from palazzo.indexing.backends.file_mirror import FileMirror
from palazzo.indexing.backends.settings import VectorStoreSettings, VectorStoreState
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings


def faults(store: Store) -> str:
    settings = PalaceSettings(store)
    if settings.read(VectorStoreSettings).is_sending:
        return settings.read(VectorStoreState).problem  # The service compares a server's ids whenever it connects.
    return Message("repair.bad_vector_store") if list(_unsound(store)) else ""


def repair(store: Store) -> None:
    """Delete the faulty files. The service makes them again from the stored vectors."""
    for files, seal in _unsound(store):
        seal.unlink(missing_ok=True)
        disk.remove_folder(files)


def _unsound(store: Store) -> Iterator[tuple[Path, Path]]:
    for (space,) in store.rows("SELECT id FROM spaces"):
        files = store.folder / "index" / f"chroma-{space}"
        seal = files.with_suffix(".seal")
        if files.exists() or seal.exists():
            mirror = FileMirror(store, space, ChromaBackend(files), seal)
            try:
                is_sound = mirror.is_sound()
            finally:
                mirror.close()
            if not is_sound:
                yield files, seal
