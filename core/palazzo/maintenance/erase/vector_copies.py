"""Dropping every copy of the vectors outside the database: the service's memory, `index/`, and servers.

None of them can be trusted to forget one vector, so each is dropped whole and made again from the database.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from palazzo.asking.settings import AskSettings
from palazzo.base import disk
from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message
from palazzo.indexing.backends.keys import ServerKey, keyring_entry
from palazzo.indexing.backends.settings import Collection, VectorStoreSettings, VectorStoreState
from palazzo.ipc import endpoint
from palazzo.ipc.client import ServiceClient
from palazzo.llm.addresses import address_of
from palazzo.maintenance import pending_erasure
from palazzo.maintenance.service_lock import without_service
from palazzo.search.rerank.settings import RerankSettings
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

STOP_SECONDS = 60


def drop_all(store: Store) -> None:
    with _service_stopped(store) as keys:
        disk.remove_folder(store.folder / "index")
        copies = PalaceSettings(store).read(VectorStoreState).copies
        _empty_servers(store, [copy for copy in copies if not copy.belongs_to_another(store.folder)], keys)


def retry_servers(store: Store) -> None:
    if pending_erasure.waiting_servers(store):
        with _service_stopped(store) as keys:
            _empty_servers(store, pending_erasure.waiting_servers(store), keys)


def _empty_servers(store: Store, copies: list[Collection], keys: dict[tuple[str, str], str]) -> None:
    palace_id = PalaceSettings(store).read(VectorStoreSettings).palace_id
    left = []
    for copy in copies:
        key = (
            keys.get(keyring_entry(palace_id, copy.address)) or ServerKey(store.folder, palace_id, copy.address).find()
        )
        if not _is_emptied(copy, key):
            left.append(copy.name)
    pending_erasure.update(store, servers=left)


def _is_emptied(copy: Collection, key: str | None) -> bool:
    from palazzo.indexing.backends.base import BackendFailure
    from palazzo.indexing.backends.server_connection import ServerConnection

    with suppress(BackendFailure), closing(ServerConnection(copy, lambda: key)) as connection:
        connection.call("removing the collection, for an erasure", lambda server: server.destroy())
        return True
    return False


@contextmanager
def _service_stopped(store: Store) -> Iterator[dict[tuple[str, str], str]]:
    """Stop the service and yield the keys that it held. The next one gets them back, as there may be no keyring."""
    service = ServiceClient(store.folder)
    status = service.call_if_running("status")
    was_running = endpoint.is_locked(store.folder)
    held = {
        (provider, address): key
        for provider, address in _key_places(store)
        if (key := service.call_if_running("find_key", provider=provider, address=address))
    }
    try:
        with without_service(store.folder, STOP_SECONDS, Message("erase.restart_computer")):
            yield held
    finally:
        with suppress(PalaceError):  # Whoever next needs the service is told why it cannot start.
            if was_running or pending_erasure.waiting_servers(store):
                service.start()
                for (provider, address), key in held.items():
                    service.call("hold_key", provider=provider, address=address, key=key)
            if status and status["state"] == "downloading":
                service.call("fetch_model")


def _key_places(store: Store) -> set[tuple[str, str]]:
    settings = PalaceSettings(store)
    chosen = settings.read(VectorStoreSettings)
    addresses = {chosen.address, *(copy.address for copy in settings.read(VectorStoreState).copies)} - {""}
    places = {keyring_entry(chosen.palace_id, address) for address in addresses}
    for feature in (RerankSettings, AskSettings):
        with suppress(PalaceError):
            if (choice := feature.choice(store)).is_on:
                places.add((choice.provider, address_of(choice)))
    return places
