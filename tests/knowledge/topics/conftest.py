import pytest

from palazzo.indexing import queue
from palazzo.indexing.embedding import embed_drawers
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

    return add_chats
