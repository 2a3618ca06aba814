from functools import partial

import pytest

from palazzo.indexing import queue
from palazzo.indexing.embedding import embed_drawers
from palazzo.indexing.room_embedding import average_contents, embed_headings
from palazzo.knowledge.topics import auto_sorting, proposals
from palazzo.knowledge.topics.themes import ThemeVectors, descriptions
from palazzo.models.catalogue import default_model
from palazzo.models.runtimes import load_embedder
from tests.exports import import_chats


@pytest.fixture(scope="session")
def embedder(downloaded_models):
    return load_embedder(default_model(), downloaded_models)


@pytest.fixture
def add(palace, embedder):
    """Imports chats and embeds all that wait, with the real model and no service to sort them meanwhile."""

    def add_chats(*chats, wing=None):
        if chats:
            import_chats(palace, *chats, wing=wing)
        space = queue.ensure_space(palace.store, default_model().name)
        waiting = [drawer for _, _, drawer, _ in queue.pending(palace.store, space, 0)]
        embed_drawers(palace.store, space, embedder, waiting, lambda: None)
        rooms = [room for _, room in queue.pending_rooms(palace.store, space, "content")]
        embed_headings(palace.store, space, embedder, rooms, lambda: None)
        average_contents(palace.store, space, rooms)

    return add_chats


@pytest.fixture(scope="session")
def described(embedder):
    return embedder.embed_passages(descriptions(), lambda: None)


@pytest.fixture
def embed(palace, embedder, described):
    """Does what the service does for sorting."""

    def embed_themes(names):
        named = embedder.embed_passages(names, lambda: None) if names else described[:0]
        return ThemeVectors(queue.find_space(palace.store, default_model().name), True, described, named)

    return embed_themes


@pytest.fixture
def propose(palace, embed):
    return partial(proposals.propose, palace.store, embed)


@pytest.fixture
def sort_new_rooms(palace, embed):
    return partial(auto_sorting.sort_new_rooms, palace.store, embed)
