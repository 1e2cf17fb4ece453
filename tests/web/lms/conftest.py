import pytest

from tests.web.lms.platform import MockPlatform


@pytest.fixture
def lms(db):
    platform = MockPlatform().install()
    yield platform
    platform.close()
