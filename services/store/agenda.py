"""The errands that are owed to players, such as a mail to send, and when each is next due.

They are kept here and not in the broker, whose messages only name them. So a lost or repeated
message neither loses nor repeats an errand.
"""

from typing import Final, NamedTuple

from services.store.keys import AGENDA, errand_key
from services.store.link import Link, Script

LEASE_MS: Final = 120_000
"""How long a worker has for an errand before another may take it."""
RESEND_MS: Final = 5000
BATCH: Final = 100

_OWE, _BEGIN, _END = (Script(f"errand_{step}") for step in ("owe", "begin", "end"))


class Errand(NamedTuple):
    """One that a worker has to itself, until `lease`."""

    name: str
    body: bytes
    tries: int
    """With this one."""
    lease: int

    @property
    def facts(self) -> list[str]:
        """A name is a kind and some facts, with colons between."""
        return self.name.split(":")[1:]


class Agenda:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def owe(self, name: str, at: int, body: bytes = b"") -> None:
        """Have the errand run at this time, or earlier if it was already owed. One that is under
        way runs again afterwards."""
        await self._link.run(_OWE, (AGENDA, errand_key(name)), (name, at, body))

    async def due(self, now: int) -> list[str]:
        """Some errands whose time has come. They are not given again for a while."""
        names = await self._link.call("ZRANGEBYSCORE", AGENDA, "-inf", now, "LIMIT", 0, BATCH)
        if names:
            later = (part for name in names for part in (now + RESEND_MS, name))
            await self._link.call("ZADD", AGENDA, "XX", *later)
        return [name.decode() for name in names]

    async def begin(self, name: str, now: int) -> Errand | None:
        """`None` if it is done, under way elsewhere, or waiting to be tried again."""
        lease = now + LEASE_MS
        reply = await self._link.run(_BEGIN, (AGENDA, errand_key(name)), (name, now, lease))
        return Errand(name, reply[0], reply[1], lease) if reply else None

    async def finish(self, errand: Errand, again_at: int | None) -> None:
        await self._end(errand, "finish", again_at)

    async def retry(self, errand: Errand, at: int) -> None:
        """Nothing brings it forward from this time."""
        await self._end(errand, "retry", at)

    async def _end(self, errand: Errand, how: str, at: int | None) -> None:
        args = (errand.name, errand.lease, how, "" if at is None else at)
        await self._link.run(_END, (AGENDA, errand_key(errand.name)), args)
