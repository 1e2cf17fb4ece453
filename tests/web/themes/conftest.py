import pytest

from tests.web.school import client_of, person, published_class
from tests.web.themes.sample import garden, saved_theme


@pytest.fixture
def teacher(db):
    return person("teacher", is_teacher=True)


@pytest.fixture
def klass(teacher):
    return published_class(teacher, garden())


@pytest.fixture
def client(teacher):
    return client_of(teacher)


@pytest.fixture
def saved(teacher, klass):
    return saved_theme(teacher, klass)
