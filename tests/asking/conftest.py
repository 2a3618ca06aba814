import pytest

from tests.app.conftest import launch  # noqa: F401 - a fixture
from tests.exports import START, chatgpt_chat, import_chats
from tests.llm.providers import KEY
from tests.search.rerank.conftest import server, vault  # noqa: F401 - fixtures


@pytest.fixture
def house(palace):
    later = chatgpt_chat("b", "The boiler service moved to March", "Noted.", title="Change", start=START + 86400)
    first = chatgpt_chat("a", "When is the boiler service?", "Every October, by Hearth Ltd.", title="Boiler")
    import_chats(palace, first, later, wing="House")
    return palace


@pytest.fixture
def turn_on(palace, server):  # noqa: F811
    def with_consent(provider, model="small"):
        choice, asking = server.choice(provider, model), palace.asking
        if choice.kind.is_cloud:
            asking.keys.save(choice, KEY)
        if destination := asking.destination(choice):
            asking.agree(destination)
        asking.turn_on(choice)
        server.says = "In March [3]."
        return choice

    return with_consent
