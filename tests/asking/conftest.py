from functools import partial

import pytest

from tests.app.conftest import launch  # noqa: F401 - a fixture
from tests.exports import START, chatgpt_chat, import_chats
from tests.search.rerank.conftest import server, vault  # noqa: F401 - fixtures


@pytest.fixture
def house(palace):
    later = chatgpt_chat("b", "The boiler service moved to March", "Noted.", title="Change", start=START + 86400)
    first = chatgpt_chat("a", "When is the boiler service?", "Every October, by Hearth Ltd.", title="Boiler")
    import_chats(palace, first, later, wing="House")
    return palace


@pytest.fixture
def turn_on(palace, server):  # noqa: F811
    server.says = "In March [3]."
    return partial(server.turn_on, palace.asking)
