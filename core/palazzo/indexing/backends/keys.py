"""The password or key of a palace's vector server."""

from pathlib import Path

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.ipc.client import ServiceClient
from palazzo.ipc.keys import MAX_KEY_CHARACTERS, KeyStore


def keyring_entry(palace_id: str, address: str) -> tuple[str, str]:
    return f"vector store {palace_id}", address


class ServerKey:
    def __init__(self, folder: Path, palace_id: str, address: str) -> None:
        self._store = KeyStore(ServiceClient(folder))
        self._place = keyring_entry(palace_id, address)

    def find(self) -> str | None:
        return self._store.find(*self._place) or None

    def save(self, key: str) -> bool:
        """Save the key, and return whether the keyring took it. If not, it is held until the service stops."""
        if len(key) > MAX_KEY_CHARACTERS or not key.isprintable():
            raise InvalidRequest(Message("vector_store.bad_key"))
        return self._store.save(*self._place, key)

    def forget(self) -> None:
        self._store.forget(*self._place)
