"""A palace with chats in it, plain and encrypted."""

import pytest

from palazzo.api import encryption
from tests.encrypted import CODE, PASSWORD
from tests.maintenance.erase.scanning import fill


@pytest.fixture
def plain(palace):
    fill(palace)
    return palace


@pytest.fixture
def unlocked(plain):
    encryption.encrypt(plain.folder, PASSWORD, CODE)
    return plain
