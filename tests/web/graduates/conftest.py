import pytest

from tests.web.school import client_of, person


@pytest.fixture
def staff(db):
    return client_of(person("registrar", is_staff_member=True))
