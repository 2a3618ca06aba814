"""Keys and passwords: in the system's keyring, or else in memory. Each belongs to one address, and goes to no other."""

from contextlib import suppress

from palazzo.base.errors import InvalidRequest, ServiceUnavailable
from palazzo.base.messages import Message
from palazzo.ipc.client import ServiceClient

# What Windows can store.
MAX_KEY_CHARACTERS = 1280


class KeyHolder:
    """One process's keys. The service has one too, for assistants, which often start with no way to the keyring."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, str], str] = {}

    def hold(self, provider: str, address: str, key: str) -> bool:
        self._held[provider, address] = key
        return True

    def held(self) -> dict[tuple[str, str], str]:
        return dict(self._held)

    def find(self, provider: str, address: str) -> str:
        import keyring

        if held := self._held.get((provider, address)):
            return held
        with suppress(Exception):  # Backends raise their own errors besides keyring's.
            return keyring.get_password(_service_name(provider), address) or ""
        return ""


class KeyStore:
    """Keeps keys in the keyring, and shares them with the service. Calls may wait for the keyring to be unlocked."""

    def __init__(self, service: ServiceClient) -> None:
        self._service = service
        self._own = KeyHolder()

    def find(self, provider: str, address: str) -> str:
        """The key, or an empty string."""
        key = self._own.find(provider, address)
        with suppress(ServiceUnavailable):
            if key:
                self._tell_service(provider, address, key)
            else:
                key = self._service.call_if_running("find_key", provider=provider, address=address) or ""
        return key

    def save(self, provider: str, address: str, key: str) -> bool:
        """Save a key, and return whether the keyring took it. If not, it is held until Palazzo and its service stop."""
        import keyring

        try:
            keyring.set_password(_service_name(provider), address, key)
        except Exception:  # noqa: BLE001 - backends raise their own errors besides keyring's
            self._own.hold(provider, address, key)
            self._service.call("hold_key", provider=provider, address=address, key=key)
            return False
        self._own.hold(provider, address, "")
        self._tell_service(provider, address, key)
        return True

    def forget(self, provider: str, address: str) -> None:
        import keyring

        self._own.hold(provider, address, "")
        self._tell_service(provider, address, "")
        with suppress(Exception):  # There may be no keyring, or no such key. Any other failure shows below.
            keyring.delete_password(_service_name(provider), address)
        if self._own.find(provider, address):
            raise InvalidRequest(Message("service.key_not_removed"))

    def _tell_service(self, provider: str, address: str, key: str) -> None:
        self._service.call_if_running("hold_key", provider=provider, address=address, key=key)


def _service_name(provider: str) -> str:
    return f"Palazzo {provider}"
