from contextlib import AsyncExitStack
from io import StringIO

import pytest

from services.store.topology import topology_at
from tests.services.conftest import Site
from tests.support.redis_server import RedisServer


@pytest.fixture
def server():
    """A Redis for one test alone to misuse."""
    with RedisServer() as running:
        yield running


@pytest.fixture
async def site_at():
    """Makes a site that connects as the commands do. Ask for it after the Redis's own fixture."""
    async with AsyncExitStack() as stack:

        async def make(url, replicas=0, patience=60):
            site = Site(StringIO, lambda: topology_at(url))  # with no plain client of its own
            site.replicas, site.patience = replicas, patience
            await stack.enter_async_context(site.stack)
            return site

        yield make
