import pytest

from tests.web.lms.platform import MockPlatform
from tests.web.rsa_keys import read_key


@pytest.fixture
def lms(db):
    platform = MockPlatform().install()
    yield platform
    platform.close()


@pytest.fixture(autouse=True)
def keys_are_read_once(monkeypatch):
    monkeypatch.setattr("jwt.algorithms.load_pem_private_key", read_key)
