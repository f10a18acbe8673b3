"""Games played here beforehand, and stored up to any commit. What follows is then a script: the
server has the same seed, so the same commands stay legal, and a driver needs no options."""

import asyncio
import hashlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from domain.chance import Chance
from domain.commits import Entry
from domain.messages import Command
from domain.secrecy import Seat
from domain.table import commands, matters
from domain.table.aggregate import Table
from domain.table.terms import Terms
from domain.title import Title, Variant
from services.catalogue import shipped_pack
from services.play.clock import wall_clock
from services.play.credentials import digest, new_table_id
from services.play.texts import new_name
from services.store.imports import store_whole
from services.store.journal import Pass, opening_fields, pass_field, text_field
from services.store.store import Store


def token_of(seat: Seat | None) -> str:
    return f"seat-{seat}"


class Game:
    """People sit at every seat, and a bot has chosen their moves."""

    def __init__(
        self, title: Title, variant: Variant, key: str, seed: int, *, listed: bool = False
    ) -> None:
        secret, pack = hashlib.sha256(b"%d" % seed).digest(), shipped_pack(title)
        self.table, self.entries = Table(new_table_id(), title, pack, secret), list[Entry]()
        self.beside = opening_fields(title.id, pack.hash, secret, bytes(32))
        self._whim = Chance(secret[::-1])
        terms = Terms(game=title.id, variant=variant.id, seats=variant.max_seats, listed=listed)
        self._send(None, commands.OpenTable(terms, (), key))
        for seat in range(terms.seats):
            name = new_name(f"Player {seat + 1}")
            seq = self._send(None, commands.TakeSeat(name.hashed(), None))
            self.beside |= text_field(seq, name) | pass_field(
                digest(token_of(seat)), Pass(seat, seq)
            )

    def play(self, bot: str = "random", until: int | None = None) -> "Game":
        choose = self.table.title.bots[bot]
        while (waiting := self.table.state.waiting_on) and len(self.entries) != until:
            self._send(waiting[0], choose(self.table.sight(waiting[0]), self._whim))
        return self

    def pad(self, commits: int) -> "Game":
        """Lengthen the history and leave the position: a proposal, withdrawn, again and again."""
        for _ in range(commits // 2):
            motion = self._send(0, commands.Propose(matters.Abandon()))
            self._send(0, commands.Vote(motion, agree=False))
        return self

    def _send(self, seat: Seat | None, command: Command) -> int:
        self.entries.append(self.table.execute(seat, command, wall_clock()))
        return len(self.entries)


def longest_game(title: Title, key: str, seeds: int, bots: Sequence[str]) -> Game:
    """Among every variant at its most seats."""
    games = (
        Game(title, variant, key, seed).play(bot)
        for variant in title.variants
        for bot in bots
        for seed in range(seeds)
    )
    return max(games, key=lambda game: len(game.entries))


class Move(NamedTuple):
    seq: int
    token: str
    body: bytes


class Stocked(NamedTuple):
    id: str
    to_come: Iterator[Move]

    @property
    def path(self) -> str:
        return f"/api/v1/tables/{self.id}"


async def stock(store: Store, game: Game, until: int | None = None) -> Stocked:
    """Returns once the workers have built its read models.

    Only a whole game has its own id. A part is a copy, which plays on but would not verify.
    """
    id, stored = game.table.id if until is None else new_table_id(), game.entries[:until]
    await store.keep_pack(game.table.pack)
    await store_whole(store.link, id, stored, game.beside, sweep_at=0)
    async with asyncio.timeout(120):
        while not (head := await store.models.head(id)).body or head.seq < len(stored):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    moves = [
        Move(commit.seq, token_of(commit.seat), msgspec.json.encode({"command": commit.command}))
        for commit, _, _ in game.entries[len(stored) :]
    ]
    return Stocked(id, iter(moves))
