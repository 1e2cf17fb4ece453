import pytest

from tests.web.clients.games import Game, let_in


@pytest.fixture
def player(school):
    let_in(school)
    return Game(school.student)


@pytest.fixture
def server(school):
    return Game(school.teacher)
