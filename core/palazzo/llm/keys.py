"""The API key of a chosen reranker."""

import os

from palazzo.base.errors import InvalidRequest
from palazzo.ipc.client import ServiceClient
from palazzo.ipc.keys import MAX_KEY_CHARACTERS, KeyStore
from palazzo.llm.addresses import address_of
from palazzo.llm.choice import LlmChoice


class Keys:
    def __init__(self, service: ServiceClient) -> None:
        self._store = KeyStore(service)

    def find(self, choice: LlmChoice) -> str:
        """Empty if there is none."""
        if choice.from_environment and (key := os.environ.get("PALAZZO_RERANK_KEY")):
            return _checked(key)
        return self._store.find(choice.provider, address_of(choice))

    def save(self, choice: LlmChoice, key: str) -> bool:
        """Whether the keyring took it."""
        return self._store.save(choice.provider, address_of(choice), _checked(key))

    def forget(self, choice: LlmChoice) -> None:
        self._store.forget(choice.provider, address_of(choice))


def _checked(key: str) -> str:
    key = key.strip()
    if not 0 < len(key) <= MAX_KEY_CHARACTERS or not all("!" <= letter <= "~" for letter in key):
        raise InvalidRequest("That does not look like an API key.", "Copy it again, with nothing around it.")
    return key
