import pytest

from tests.web.school import build_school


@pytest.fixture
def school(db):
    return build_school()
