import pytest

from tests.services.conftest import Site
from tests.support.redis_server import RedisServer


@pytest.fixture(scope="session")
def spare_url():
    with RedisServer() as server:
        yield server.url


@pytest.fixture
async def spare(spare_url, real_site):
    """An empty store on another Redis, with the same clock."""
    site = Site.at(spare_url)
    site.redis.flushall()
    site.clock = real_site.clock
    async with site.stack:
        yield site


@pytest.fixture
def path(tmp_path):
    return tmp_path / "hall.backup"
