import pytest

from palazzo.llm.gateway import Gateway
from tests.llm.providers import KEY, Providers


class OneKey:
    def find(self, _):
        return KEY


@pytest.fixture
def server():
    providers = Providers()
    providers.says = "Ferns like shade, 蕨类\u2028too."
    yield providers
    providers.close()


@pytest.fixture
def consents():
    return set()


@pytest.fixture
def gateway(tmp_path, consents):
    return Gateway(tmp_path, OneKey(), lambda: consents)


@pytest.fixture
def ask(gateway, consents):
    """Agrees, then calls the gateway's method of that name."""

    def agreed(method, choice, prompt):
        if destination := gateway.destination(choice):
            consents.add(destination.identity)
        return getattr(gateway, method)(choice, destination, prompt, "question")

    return agreed
