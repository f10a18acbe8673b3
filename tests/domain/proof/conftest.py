import pytest

from domain.games import TITLES
from tests.support.exports import short_game


@pytest.fixture(params=TITLES)
def title(request):
    return TITLES[request.param]


@pytest.fixture
def game(title):
    return short_game(title)
