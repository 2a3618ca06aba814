import pytest

from tests.mcp.clients import connected
from tests.palaces import InternalPalace


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """The user's side of a palace that a module's tests share, because a server takes a second to start."""
    with InternalPalace.open(tmp_path_factory.mktemp("shared") / "palace") as opened:
        yield opened


@pytest.fixture(scope="module")
def ask(shared):
    with connected(shared.store.folder, "--client", "codex") as assistant:
        yield assistant
