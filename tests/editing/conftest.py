import pytest

from palazzo.editing import wings
from palazzo.store.audience import Audience
from tests.editing.chats import soup, trip
from tests.exports import import_chats
from tests.palaces import InternalPalace


@pytest.fixture
def store(palace):
    import_chats(palace, trip(), soup())
    wings.create(palace.store, "Home")
    return palace.store


@pytest.fixture
def assistant(store):
    with InternalPalace.open_for(Audience.ASSISTANT, store.folder) as opened:
        yield opened
