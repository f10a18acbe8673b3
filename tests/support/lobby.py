"""Short words for what people do in the lobby."""

from services.store.keys import SHARDS
from tests.support.hall import API, Sitting, eventually


async def settled(site):
    """Wait until the workers have nothing left to do."""
    await eventually(lambda: not any(site.redis.zcard(shard.behind) for shard in SHARDS))


async def look(client, path):
    reply = await client.get(API + path)
    assert reply.status == 200, await reply.text()
    return await reply.json()


async def listed(client, query=""):
    return [card["id"] for card in (await look(client, f"/tables?{query}"))["tables"]]


async def games_of(client, *seats):
    """A guest's games, from pairs of a table and the place of a token at it."""
    held = [{"table": table.id, "token": table.tokens[n]} for table, n in seats]
    reply = await client.post(f"{API}/account/games", json={"seats": held})
    assert reply.status == 200, await reply.text()
    return await reply.json()


async def do(table, seat, type, **fields):
    reply = await table.send(seat, {"type": type} | fields)
    assert reply.status == 200, await reply.text()
    return await reply.json()


async def ask(table, method, tail, seat, body=None):
    """The status and body of a reply from one of the table's routes."""
    headers = table.headers(seat)
    reply = await table.client.request(method, table.path(tail), json=body, headers=headers)
    return reply.status, await reply.json()


async def among(client, *devices, **terms):
    """A table at which these accounts have sat down, in this order."""
    table = await Sitting.open(client, (), **terms)
    for n, device in enumerate(devices):
        await device.sit(table, f"Player {n}")
        table.tokens.append((await device.api_token())["token"])
    return table
