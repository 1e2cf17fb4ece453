import pytest

from tests.web.reading.shelf import stock


@pytest.fixture
def school(school):
    return stock(school)
