"""The API key of a chosen provider."""

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.ipc.client import ServiceClient
from palazzo.ipc.keys import MAX_KEY_CHARACTERS, KeyStore
from palazzo.llm.addresses import address_of
from palazzo.llm.choice import LlmChoice


class Keys:
    def __init__(self, service: ServiceClient) -> None:
        self._store = KeyStore(service)

    def find(self, choice: LlmChoice) -> str:
        """The key, or an empty string."""
        return _checked(choice.key) if choice.key else self._store.find(choice.provider, address_of(choice))

    def save(self, choice: LlmChoice, key: str) -> bool:
        """Save the key. False if there is no keyring, so that it is held in memory only."""
        return self._store.save(choice.provider, address_of(choice), _checked(key))

    def forget(self, choice: LlmChoice) -> None:
        self._store.forget(choice.provider, address_of(choice))


def _checked(key: str) -> str:
    key = key.strip()
    if not 0 < len(key) <= MAX_KEY_CHARACTERS or not all("!" <= letter <= "~" for letter in key):
        raise InvalidRequest(Message("llm.not_a_key"))
    return key
