from functools import cache

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from tests.web.passback.moodle import Moodle

read_key = cache(load_pem_private_key)


@pytest.fixture
def moodle(db):
    platform = Moodle().install()
    yield platform
    platform.close()


@pytest.fixture(autouse=True)
def no_turn_crashes(caplog):
    """A crash is only logged, so that other courses have their turn."""
    yield
    assert [each.exc_info for each in caplog.get_records("call") if each.name.startswith("pathloom.web.passback")] == []


@pytest.fixture(autouse=True)
def keys_are_read_once(monkeypatch):
    """Checking a private key as it is read would take half of these tests' time."""
    monkeypatch.setattr("jwt.algorithms.load_pem_private_key", read_key)
