"""A client that does what the API asks after a 503: the same request again, with the same key."""

import asyncio
import itertools

from services.store.errors import StoreAway


class Insisting:
    """Stands in for an aiohttp client, as in `Sitting.open(Insisting(client))`."""

    def __init__(self, client):
        self._client = client
        self._keys = (f"key-{id(self)}-{n}" for n in itertools.count())
        self.ws_connect = client.ws_connect

    async def get(self, path, **options):
        return await self._insist(self._client.get, path, **options)

    async def post(self, path, headers=None, **options):
        headers = {"Idempotency-Key": next(self._keys)} | (headers or {})
        return await self._insist(self._client.post, path, headers=headers, **options)

    async def _insist(self, send, path, **options):
        async with asyncio.timeout(150):
            while (reply := await send(path, **options)).status == 503:
                assert reply.headers["Retry-After"]
                reply.release()
                await asyncio.sleep(0.1)
        return reply


async def insist(attempt):
    """The result of `attempt`, tried again for as long as the store is away."""
    async with asyncio.timeout(150):
        while True:
            try:
                return await attempt()
            except StoreAway:
                await asyncio.sleep(0.1)
