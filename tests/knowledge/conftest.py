from contextlib import closing

import pytest

from palazzo.editing.adding import add_drawer
from palazzo.store.audience import Audience
from palazzo.store.database import Store


@pytest.fixture
def assistant(palace):
    with closing(Store(palace.store.folder, Audience.ASSISTANT)) as store:
        yield store


@pytest.fixture
def note(palace):
    return lambda wing, room, text: add_drawer(palace.store, wing, room, text, speaker="You", role="user")
