"""Which vector store a palace uses. Front ends write the choice, and the service follows it and reports back."""

import hashlib
import os
import re
import secrets
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

import msgspec

from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.base.messages import Message, pack, unpack
from palazzo.base.settings import Restored, Section, Values
from palazzo.indexing.backends.keys import ServerKey
from palazzo.ipc.client import ServiceClient
from palazzo.store.database import Store
from palazzo.store.layout import DATABASE_NAME
from palazzo.store.settings import PalaceSettings

Kind = Literal["chroma", "sqlite_exact", "chroma_server", "qdrant", "pgvector"]

MAX_ADDRESS_CHARACTERS = 500
EXAMPLE_ADDRESSES: dict[Kind, str] = {
    "chroma_server": "http://localhost:8000",
    "qdrant": "http://localhost:6333",
    "pgvector": "postgresql://user@localhost:5432/database",
}
_EXTRAS: dict[Kind, tuple[str, ...]] = {"qdrant": ("qdrant_client",), "pgvector": ("psycopg", "pgvector")}
# These leave no room for a password, or for a second host beside the one that the user agreed to.
_HOST = r"([\w.-]+|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?"
_WEB = re.compile(rf"https?://{_HOST}(/[\w.~-]+)*", re.ASCII)
_POSTGRES = re.compile(rf"postgres(ql)?://([\w.%-]+@)?{_HOST}(/[\w.%-]+)?(\?sslmode=[a-z-]+)?", re.ASCII)


class Collection(msgspec.Struct, frozen=True):
    """A palace's own place on a server."""

    kind: Kind
    address: str
    name: str
    folder: bytes = b""

    def belongs_to_another(self, folder: Path) -> bool:
        """Whether the palace that made it still exists elsewhere, so that `folder` is a copy and not a move."""
        maker = Path(os.fsdecode(self.folder))
        return maker != folder and (maker / DATABASE_NAME).exists()


class VectorStoreSettings(Section, frozen=True):
    """A palace setting. `chosen_at` makes the service connect afresh, as after a new key."""

    section = "vector_store"
    backend: Kind = "chroma"
    address: str = ""
    consented_to: str = ""
    palace_id: str = ""
    chosen_at: float = 0

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """Never go back to a server: the user must agree to it again."""
        backend = "sqlite_exact" if backup.get("backend") == "sqlite_exact" else "chroma"
        had_server = any(str(values.get("backend")) in EXAMPLE_ADDRESSES for values in (backup, present))
        kept = {"backend": backend, "palace_id": present.get("palace_id", "")}
        return Restored(kept, "vector_server" if had_server else None)

    def __post_init__(self) -> None:
        if self.address:
            checked_address(self.backend, self.address)

    @property
    def is_sending(self) -> bool:
        return is_server(self.backend) and self.consented_to == self.address != ""

    def collection(self, folder: Path, space: int) -> Collection:
        """The palace's collection for a space. Its name differs for each folder and each address."""
        owner = hashlib.sha256(os.fsencode(f"{self.palace_id} {self.backend} {self.address} {folder}")).hexdigest()
        return Collection(self.backend, self.address, f"palazzo_{owner[:16]}_{space}", os.fsencode(folder))


class VectorStoreState(Section, frozen=True):
    """The service's report. `copies` may hold vectors: the one in use, and those still to be removed."""

    section = "vector_store_state"
    held: int = 0
    problem: str = ""
    packed_problem: Any = None  # Kept beside `problem`, which version 0.1 reads and writes as plain text.
    copies: tuple[Collection, ...] = ()

    def __post_init__(self) -> None:
        if (message := unpack(self.packed_problem)) == self.problem:
            msgspec.structs.force_setattr(self, "problem", message)

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """Keep the list of collections that the service has yet to remove from servers."""
        return Restored(present)


def is_server(kind: Kind) -> bool:
    return kind in EXAMPLE_ADDRESSES


def is_encrypted(address: str) -> bool:
    return address.startswith("https://") or address.endswith(("=require", "=verify-ca", "=verify-full"))


def require_installed(kind: Kind) -> None:
    if not all(map(find_spec, _EXTRAS.get(kind, ()))):
        raise PalaceError(Message("vector_store.missing_extra", extra=kind))


def checked_address(kind: Kind, address: str) -> str:
    """The address, trimmed and validated. Errors never repeat it, because it may hold a password."""
    if not is_server(kind):
        return ""
    pattern = _POSTGRES if kind == "pgvector" else _WEB
    address = address.strip().rstrip("/")
    if len(address) > MAX_ADDRESS_CHARACTERS or not pattern.fullmatch(address):
        raise InvalidRequest(Message("vector_store.bad_address", example=EXAMPLE_ADDRESSES[kind]))
    return address


def choose(store: Store, kind: Kind, address: str = "", *, key: str = "", consented_to: str = "") -> bool:
    """Choose a store. Returns False if there is no keyring, so that the key is only held in memory.

    A server needs `consented_to`, the address that the user was shown. An empty `key` keeps the saved one.
    """
    require_installed(kind)
    address = checked_address(kind, address)
    if consented_to != address:
        raise InvalidRequest(Message("vector_store.no_consent"))
    settings = PalaceSettings(store)
    is_kept = True
    if address:
        with store.writing():
            palace_id = settings.read(VectorStoreSettings).palace_id
            palace_id = palace_id or settings.update(VectorStoreSettings, palace_id=secrets.token_hex(16)).palace_id
        is_kept = not key or ServerKey(store.folder, palace_id, address).save(key)
    with store.writing():
        settings.update(VectorStoreSettings, backend=kind, address=address, consented_to=address, chosen_at=time.time())
        save_state(store, 0, "")
    ServiceClient(store.folder).call_if_running("wake")
    return is_kept


def save_state(store: Store, held: int, problem: str) -> None:
    PalaceSettings(store).update(VectorStoreState, held=held, problem=str(problem), packed_problem=pack(problem))


def old_copies(store: Store) -> list[Collection]:
    settings = PalaceSettings(store)
    chosen = settings.read(VectorStoreSettings)
    copies = settings.read(VectorStoreState).copies
    return [copy for copy in copies if (copy.kind, copy.address) != (chosen.backend, chosen.address)]


def record_copy(store: Store, copy: Collection) -> None:
    settings = PalaceSettings(store)
    with store.writing():
        if copy not in (copies := settings.read(VectorStoreState).copies):
            settings.update(VectorStoreState, copies=(*copies, copy))


def forget_copy(store: Store, copy: Collection) -> None:
    """Take a copy off the list, and forget its key unless that is still needed."""
    settings = PalaceSettings(store)
    with store.writing():
        copies = [other for other in settings.read(VectorStoreState).copies if other != copy]
        settings.update(VectorStoreState, copies=copies)
        chosen = settings.read(VectorStoreSettings)
    if copy.address not in (chosen.address, *(other.address for other in copies)):
        ServerKey(store.folder, chosen.palace_id, copy.address).forget()
