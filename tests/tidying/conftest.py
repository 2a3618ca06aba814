import pytest

from palazzo.palace import InternalPalace
from palazzo.store.audience import Audience
from palazzo.tidying import wings
from tests.exports import import_chats
from tests.tidying.chats import soup, trip


@pytest.fixture
def store(palace):
    import_chats(palace, trip(), soup())
    wings.create(palace.store, "Home")
    return palace.store


@pytest.fixture
def assistant(store):
    with InternalPalace.open_for(Audience.ASSISTANT, store.folder) as opened:
        yield opened
