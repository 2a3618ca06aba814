"""A server's password or key: in the system's keyring, or else in the service's memory. It goes to one address."""

from contextlib import suppress
from pathlib import Path

from palazzo.errors import InvalidRequest, ServiceUnavailable
from palazzo.service.client import ServiceClient

# What Windows can store.
MAX_KEY_CHARACTERS = 1280


class ServerKey:
    """Its calls may wait for the keyring to be unlocked."""

    def __init__(self, folder: Path, palace_id: str, address: str) -> None:
        self._service, self._address = ServiceClient(folder), address
        self._provider = f"vector store {palace_id}"

    def find(self) -> str | None:
        import keyring

        with suppress(ServiceUnavailable):
            if held := self._service.call_if_running("find_key", provider=self._provider, address=self._address):
                return str(held)
        with suppress(Exception):  # Backends raise their own errors besides keyring's.
            return keyring.get_password(f"Palazzo {self._provider}", self._address)
        return None

    def save(self, key: str) -> bool:
        """Whether the keyring took it. If not, it is held until the service stops."""
        import keyring

        if len(key) > MAX_KEY_CHARACTERS or not key.isprintable():
            raise InvalidRequest("That does not look like a password or key.", "Copy it again, with nothing around it.")
        try:
            keyring.set_password(f"Palazzo {self._provider}", self._address, key)
        except Exception:  # noqa: BLE001 - backends raise their own errors besides keyring's
            self._service.call("hold_key", provider=self._provider, address=self._address, key=key)
            return False
        # A service that an assistant started may have no way to the keyring.
        self._service.call_if_running("hold_key", provider=self._provider, address=self._address, key=key)
        return True

    def forget(self) -> None:
        import keyring

        with suppress(ServiceUnavailable):
            self._service.call_if_running("hold_key", provider=self._provider, address=self._address, key="")
        with suppress(Exception):  # There may be no keyring, or no such key.
            keyring.delete_password(f"Palazzo {self._provider}", self._address)
