import pytest

from tests.web.school import person


@pytest.fixture
def ada(db):
    return person("ada", is_teacher=True)


@pytest.fixture
def ben(db):
    return person("ben", is_teacher=True)
