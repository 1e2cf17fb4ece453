import pytest

from tests.web.scenarios.editing import Editor
from tests.web.school import person


@pytest.fixture
def editor(db):
    return Editor(person("author", is_teacher=True))
