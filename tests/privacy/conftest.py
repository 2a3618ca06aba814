from contextlib import closing

import pytest

from tests.privacy.walk.assistant import InProcess


@pytest.fixture
def ask(palace):
    """Calls an MCP tool as an assistant."""
    with closing(InProcess(palace.folder)) as assistant:
        yield assistant
