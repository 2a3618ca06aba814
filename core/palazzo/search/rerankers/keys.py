"""API keys: in the system's keyring, or else in memory. A key belongs to one address, and is sent to no other."""

import os
from contextlib import suppress

from palazzo.errors import InvalidRequest, ServiceUnavailable
from palazzo.search.rerankers.addresses import address_of
from palazzo.search.rerankers.choice import Choice
from palazzo.service.client import ServiceClient

# What Windows can store.
MAX_KEY_CHARACTERS = 1280


class KeyHolder:
    """One process's keys. The service has one too, for assistants, which often start with no way to the keyring."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, str], str] = {}

    def hold(self, provider: str, address: str, key: str) -> bool:
        self._held[provider, address] = key
        return True

    def find(self, provider: str, address: str) -> str:
        import keyring

        with suppress(Exception):  # Backends raise their own errors besides keyring's.
            if stored := keyring.get_password(_service_name(provider), address):
                return self._held.get((provider, address)) or stored
        return self._held.get((provider, address), "")


class Keys:
    """Its calls may wait for the keyring to be unlocked."""

    def __init__(self, service: ServiceClient) -> None:
        self._service = service
        self._own = KeyHolder()

    def find(self, choice: Choice) -> str:
        """Empty if there is none."""
        if choice.from_environment and (key := os.environ.get("PALAZZO_RERANK_KEY")):
            return _checked(key)
        place = {"provider": choice.provider, "address": address_of(choice)}
        key = self._own.find(**place)
        with suppress(ServiceUnavailable):
            if key:
                self._service.call_if_running("hold_key", key=key, **place)
            else:
                key = self._service.call_if_running("find_key", **place) or ""
        return key

    def save(self, choice: Choice, key: str) -> bool:
        """Whether the keyring took it. If not, it is held until Palazzo and its service have stopped."""
        import keyring

        key, place = _checked(key), {"provider": choice.provider, "address": address_of(choice)}
        try:
            keyring.set_password(_service_name(choice.provider), place["address"], key)
        except Exception:  # noqa: BLE001 - backends raise their own errors besides keyring's
            self._own.hold(key=key, **place)
            self._service.call("hold_key", key=key, **place)
            return False
        self._own.hold(key="", **place)
        self._service.call_if_running("hold_key", key=key, **place)
        return True

    def forget(self, choice: Choice) -> None:
        import keyring

        place = {"provider": choice.provider, "address": address_of(choice)}
        self._own.hold(key="", **place)
        self._service.call_if_running("hold_key", key="", **place)
        with suppress(Exception):  # There may be no keyring, or no such key. Any other failure shows below.
            keyring.delete_password(_service_name(choice.provider), place["address"])
        if self._own.find(**place):
            raise InvalidRequest("The keyring would not remove the key.", "Unlock it, then try again.")


def _service_name(provider: str) -> str:
    return f"Palazzo {provider}"


def _checked(key: str) -> str:
    key = key.strip()
    if not 0 < len(key) <= MAX_KEY_CHARACTERS or not all("!" <= letter <= "~" for letter in key):
        raise InvalidRequest("That does not look like an API key.", "Copy it again, with nothing around it.")
    return key
