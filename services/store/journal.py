"""The write side: each table's stream of commits, and what is kept beside it."""

from collections.abc import AsyncIterator, Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from domain.commits import Entry
from domain.receipts import Receipt
from domain.table.state import Party
from domain.table.texts import Text
from services.store.archive import Stored, unpacked
from services.store.errors import StoreAway
from services.store.keys import SHARDS, table_keys
from services.store.link import Call, Link, Script
from services.store.outbox import SWEEP_AFTER_MS

_APPEND = Script("append")


class Retry(NamedTuple):
    """An idempotency key, scoped to a seat, with a digest of the request that used it."""

    key: str
    fingerprint: str


class Earlier(NamedTuple):
    """The commit that a key has already made."""

    seq: int
    fingerprint: str


class Pass(NamedTuple):
    """What a token stands for. The table's state says whether it still holds."""

    party: Party
    since: int


class Beside(NamedTuple):
    """What a table keeps outside its stream: secret, or erasable."""

    hash: str
    """Of the latest commit."""
    game: str
    pack: str
    seed: bytes
    pepper: bytes
    """Makes the invite and the tokens. Unlike the seed, it is never revealed."""
    texts: dict[int, Text]
    passes: dict[str, Pass]
    """By the hash of each token."""
    seal: Receipt | None = None
    """Only an imported table has one: its last receipt, signed by the server that it came from."""
    entrants: Mapping[int, str] = {}
    """The ids of the accounts that took their seats as such, by `joined`. These never change."""


_TEXT, _PASS = msgspec.json.Decoder(Text), msgspec.json.Decoder(Pass)


def opening_fields(game: str, pack: str, seed: bytes, pepper: bytes) -> dict[str, str]:
    return {"game": game, "pack": pack, "seed": seed.hex(), "pepper": pepper.hex()}


def text_field(seq: int, text: Text | None) -> dict[str, str]:
    return {f"text:{seq}": msgspec.json.encode(text).decode()} if text else {}


def pass_field(token_hash: str, given: Pass) -> dict[str, str]:
    return {f"token:{token_hash}": msgspec.json.encode(given).decode()}


def entrant_field(seq: int, account: str | None) -> dict[str, str]:
    return {f"entrant:{seq}": account} if account else {}


def seal_field(seal: Receipt) -> dict[str, str]:
    return {"seal": msgspec.json.encode(seal).decode()}


class Journal:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def append(
        self,
        table: str,
        previous: str,
        entry: Entry,
        retry: Retry,
        request: str,
        beside: Mapping[str, str],
    ) -> bool | Earlier:
        """True once the commit is stored. False if `previous` is no longer the latest hash.

        The key is checked before the version, so a retry never looks like a lost race.
        """
        keys, commit = table_keys(table), entry.commit
        shard, own = keys.shard, (keys.commits, keys.archive, keys.beside, keys.retries)
        reply = await self._link.run(
            _APPEND,
            (*own, shard.outbox, shard.behind, shard.tables),
            (
                *(table, commit.seq, previous if commit.seq > 1 else "", entry.body, entry.hash),
                *(*retry, request, commit.at + SWEEP_AFTER_MS, keys.moves),
                *(part for field in beside.items() for part in field),
            ),
        )
        return _earlier(reply) if isinstance(reply, bytes) else bool(reply)

    async def recall(self, table: str, key: str) -> Earlier | None:
        """What it finds leads to a receipt, so the replicas must have it too."""
        call = ("HGET", table_keys(table).retries, key)
        if (record := await self._link.call(*call)) and self._link.replicas:
            (record,) = await self._link.calls([call], confirm=True)
        return _earlier(record) if record else None

    async def read(self, table: str, after: int, until: int | None = None) -> list[Stored]:
        """The commits past `after`, up to and including `until`."""
        if until is not None and until <= after:
            return []
        entries = await self._link.call(*_range(table, after, until))
        return await self._whole(table, after, until, entries)

    async def beside(self, table: str) -> Beside | None:
        return beside_in(await self._link.call("HGETALL", table_keys(table).beside))

    async def keep_beside(self, table: str, fields: Mapping[str, str]) -> None:
        parts = (part for field in fields.items() for part in field)
        await self._link.call("HSET", table_keys(table).beside, *parts)

    async def erase_beside(
        self, table: str, *, texts: Iterable[int] = (), passes: Iterable[str] = ()
    ) -> None:
        fields = [f"text:{seq}" for seq in texts] + [f"token:{hash}" for hash in passes]
        if fields:
            keys = table_keys(table)
            await self._link.call("HDEL", keys.beside, *fields)
            await self._link.call("PUBLISH", keys.moves, "")

    async def news(
        self, table: str, seq: int, hash: str, until: int | None = None
    ) -> tuple[list[Stored] | None, Beside | None]:
        """The commits that follow this one, and what is beside them, which is at least as new.

        `None` for the commits if the stream has no such commit, as after a failover that lost it.
        """
        after = max(seq - 1, 0)
        calls = [_range(table, after, until), ("HGETALL", table_keys(table).beside)]
        entries, fields = await self._link.calls(calls)
        stored = await self._whole(table, after, until, entries)
        if seq and not (stored and stored.pop(0)[1] == hash):
            return None, beside_in(fields)
        return stored, beside_in(fields)

    async def confirm(self, table: str, seq: int, hash: str) -> None:
        """Before signing for a commit that was only read: the replicas must have it too."""
        if self._link.replicas:
            (entries,) = await self._link.calls([_range(table, seq - 1, seq)], confirm=True)
            stored = await self._whole(table, seq - 1, seq, entries)
            if [stored_hash for _, stored_hash in stored] != [hash]:
                raise StoreAway("Redis has just changed its master.")

    async def exists(self, table: str) -> bool:
        return bool(await self._link.call("EXISTS", table_keys(table).beside))

    async def count(self) -> int:
        return sum(await self._link.calls([("SCARD", shard.tables) for shard in SHARDS]))

    async def tables(self) -> AsyncIterator[str]:
        for shard in SHARDS:
            for table in sorted(await self._link.call("SMEMBERS", shard.tables)):
                yield table.decode()

    async def _whole(
        self, table: str, after: int, until: int | None, entries: list[Any]
    ) -> list[Stored]:
        """What the stream gave for this range, unless it has been compacted."""
        is_whole = entries and entries[0][0] == b"%d-0" % (after + 1)
        if not is_whole and (archive := await self._link.call("GET", table_keys(table).archive)):
            return unpacked(archive)[after:until]
        return _stored(entries)


def _range(table: str, after: int, until: int | None) -> Call:
    return ("XRANGE", table_keys(table).commits, after + 1, "+" if until is None else until)


def _stored(entries: list[Any]) -> list[Stored]:
    """A damaged entry is read too, so that the audit can say which it is."""
    return [
        (fields.get(b"body", b""), fields.get(b"hash", b"").decode(errors="replace"))
        for _, fields in entries
    ]


def _earlier(record: bytes) -> Earlier:
    seq, fingerprint = record.decode().split()
    return Earlier(int(seq), fingerprint)


def beside_in(stored: dict[bytes, bytes]) -> Beside | None:
    if not stored:
        return None
    fields = {key.decode(): value.decode() for key, value in stored.items()}
    texts, passes, entrants = {}, {}, {}
    for key, value in fields.items():
        kind, _, which = key.partition(":")
        if kind == "text":
            texts[int(which)] = _TEXT.decode(value)
        elif kind == "token":
            passes[which] = _PASS.decode(value)
        elif kind == "entrant":
            entrants[int(which)] = value
    seed, pepper = bytes.fromhex(fields["seed"]), bytes.fromhex(fields["pepper"])
    seal = msgspec.json.decode(fields["seal"], type=Receipt) if "seal" in fields else None
    return Beside(
        fields["hash"], fields["game"], fields["pack"], seed, pepper, texts, passes, seal, entrants
    )
