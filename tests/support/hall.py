"""Playing over the API, as a client would."""

import asyncio
import inspect
import random
import time
from dataclasses import dataclass, field

from services.store.keys import PULSE

API = "/api/v1"


class Clock:
    """The wall clock, with a hand that a test can push."""

    def __init__(self):
        self._ahead = 0
        self._stopped = None

    def __call__(self):
        return (self._stopped or time.time_ns() // 1_000_000) + self._ahead

    def stop(self):
        """From now on, only `skip` moves it."""
        self._stopped = time.time_ns() // 1_000_000

    def skip(self, seconds):
        self._ahead += seconds * 1000


async def eventually(look):
    """The first truthy result of `look`."""
    async with asyncio.timeout(60):
        while True:
            result = look()
            if result := (await result if inspect.isawaitable(result) else result):
                return result
            await asyncio.sleep(0.01)


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


@dataclass
class Sitting:
    """A table, and the tokens of those who joined it."""

    client: object
    id: str
    invite: str
    tokens: list = field(default_factory=list)
    rng: random.Random = field(default_factory=lambda: random.Random(1))

    @classmethod
    async def open(cls, client, people=("Ann", "Bo"), **terms):
        reply = await client.post(f"{API}/tables", json={"game": "ravens", "seats": 2} | terms)
        assert reply.status == 201, await reply.text()
        created = await reply.json()
        table = cls(client, created["id"], created["invite"])
        for name in people:
            joined = await table.join(name, nonce=f"nonce-of-{name}")
            assert joined.status == 201, await joined.text()
            table.tokens.append((await joined.json())["token"])
        return table

    def through(self, client):
        """The same table at another gateway."""
        return Sitting(client, self.id, self.invite, self.tokens)

    def path(self, tail=""):
        return f"{API}/tables/{self.id}{tail}"

    def headers(self, seat, key=None):
        token = None if seat is None else self.tokens[seat]
        return bearer(token) | ({"Idempotency-Key": key} if key else {})

    async def join(self, name, key=None, **more):
        body = {"name": name, "invite": self.invite} | more
        return await self.client.post(
            self.path("/seats"), json=body, headers=self.headers(None, key)
        )

    async def get(self, tail="", seat=None):
        return await self.client.get(self.path(tail), headers=self.headers(seat))

    async def read(self, tail="", seat=None):
        reply = await self.get(tail, seat)
        assert reply.status == 200, await reply.text()
        return await reply.json()

    async def send(self, seat, command, prompt=None, key=None):
        body = {"command": command} | ({"prompt": prompt} if prompt else {})
        headers = self.headers(seat, key)
        return await self.client.post(self.path("/commands"), json=body, headers=headers)

    async def any_command(self, seat, prompt):
        option = self.rng.choice(prompt["options"])
        while option["draft"]:
            body, headers = {"command": option["command"]}, self.headers(seat)
            reply = await self.client.post(self.path("/options"), json=body, headers=headers)
            option = self.rng.choice((await reply.json())["options"])
        return option["command"]

    async def move(self):
        """One random move by a person who is waited for. Gives the reply, or `None`."""
        waiting = [n for n in (await self.read(seat=0))["waiting_on"] if n < len(self.tokens)]
        if not waiting:
            return None
        seat = waiting[0]
        prompt = (await self.read(seat=seat))["prompt"]
        reply = await self.send(seat, await self.any_command(seat, prompt), prompt["id"])
        assert reply.status == 200, await reply.text()
        return await reply.json()

    async def play(self, moves=100_000):
        """Random moves until the game ends, or there have been this many."""
        for _ in range(moves):
            if not await self.move():
                return

    async def log(self, seat=None):
        commits, more = [], True
        while more:
            page = await self.read(f"/log?after={len(commits)}", seat)
            commits, more = commits + page["commits"], page["more"]
        return commits

    async def seq(self):
        return len(await self.log())

    def live(self, seat=None, after=0):
        return self.client.ws_connect(self.path(f"/live?after={after}"), headers=self.headers(seat))


async def updates_until(ws, seq):
    """The messages of a live socket, up to the one that reaches `seq`."""
    updates = [await ws.receive_json(timeout=60)]
    while updates[-1]["seq"] < seq:
        updates.append(await ws.receive_json(timeout=60))
    return updates


def seqs_in(updates):
    return [commit["seq"] for update in updates for commit in update["commits"]]


def dump(client, pattern="*"):
    """The contents of the matching keys, from a plain Redis client. The pulse never rests."""
    readers = {
        b"string": client.get,
        b"hash": client.hgetall,
        b"list": lambda key: client.lrange(key, 0, -1),
        b"set": client.smembers,
        b"zset": lambda key: client.zrange(key, 0, -1, withscores=True),
        b"stream": client.xrange,
    }
    keys = set(client.keys(pattern)) - {PULSE.encode()}
    return {key: readers[client.type(key)](key) for key in sorted(keys)}
