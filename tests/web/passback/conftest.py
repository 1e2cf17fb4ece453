import pytest

from tests.web.lms.conftest import keys_are_read_once  # noqa: F401
from tests.web.passback.moodle import Moodle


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
