from functools import partial

import keyring
import pytest
from filelock import FileLock
from keyring.backend import KeyringBackend
from keyring.backends import fail

from palazzo.models import downloads
from palazzo.models.catalogue import reranker_model
from tests.app.conftest import launch, search  # noqa: F401 - fixtures
from tests.exports import chatgpt_chat, import_chats
from tests.llm.providers import Providers


class MemoryKeyring(KeyringBackend):
    priority = -1

    def __init__(self):
        self.saved = {}

    def get_password(self, service, username):
        return self.saved.get((service, username))

    def set_password(self, service, username, password):
        self.saved[service, username] = password

    def delete_password(self, service, username):
        del self.saved[service, username]


@pytest.fixture(autouse=True)
def vault():
    keyring.set_keyring(backend := MemoryKeyring())
    yield backend
    keyring.set_keyring(fail.Keyring())


@pytest.fixture(autouse=True)
def server(monkeypatch):
    providers = Providers()
    monkeypatch.setenv("OLLAMA_HOST", providers.address)
    yield providers
    providers.close()


@pytest.fixture
def garden(palace):
    texts = ["The hose leaks", "A green hose for the roses", "Roll the hose up before the frost comes in November"]
    import_chats(palace, *(chatgpt_chat(f"g{n}", text, title=f"Plot {n}") for n, text in enumerate(texts)), wing="Yard")
    return palace


@pytest.fixture
def turn_on(palace, server):
    return partial(server.turn_on, palace.reranking)


@pytest.fixture
def reranker(model, downloaded_models):
    with FileLock(downloaded_models / "lock"):
        if not downloads.is_installed(reranker_model(), downloaded_models):
            downloads.download(reranker_model(), downloaded_models, lambda _: None)
