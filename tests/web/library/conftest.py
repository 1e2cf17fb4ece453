import pytest

from tests.web.library.shelf import Shelf


@pytest.fixture
def shelf(school, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "site"
    return Shelf(school)
