"""One run: play, break things on a schedule, let the site recover, and check the store."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import aiohttp

from domain.games import TITLES
from services.play.clock import wall_clock
from services.store.store import Store, open_store
from tests.faults.checker import Verdict, check
from tests.faults.client import Client
from tests.faults.faults import Fault, Scene, faults_for, losing_every_message
from tests.faults.ledger import Ledger
from tests.faults.players import Players
from tests.faults.site import PATIENCE, Site, wait_until
from tests.faults.stores import STORES
from tests.support.insisting import insist

MOVES_BETWEEN = 10
"""The fewest moves from the end of one fault to the start of the next."""


@dataclass(frozen=True)
class Plan:
    moves: int
    faults: int | None
    """`None` for one round, which has every kind."""
    seed: int
    topology: str = "lone"
    own_broker: bool = True
    tables_a_game: int | None = None
    pause: float = 0
    """Seconds between a table's moves. A short run spends its time on faults, and not on play."""


class Report(NamedTuple):
    ledger: Ledger
    faults: Counter[str]
    verdict: Verdict
    seconds: float


def schedule(plan: Plan, kinds: list[Fault]) -> list[tuple[int, Fault]]:
    """Each fault, and the move from which it is due. They come in shuffled rounds."""
    rng, count = random.Random(plan.seed), len(kinds) if plan.faults is None else plan.faults
    rounds = (rng.sample(kinds, len(kinds)) for _ in range(0, count, len(kinds)))
    faults = [fault for each in rounds for fault in each][:count]
    return list(zip(sorted(rng.randrange(plan.moves) for _ in faults), faults, strict=True))


async def run(plan: Plan, say: Callable[[str], None] = print) -> Report:
    ledger, happened, started = Ledger(), Counter(), time.monotonic()

    def progress(text: str) -> None:
        say(f"{time.monotonic() - started:6.1f} s {ledger.moves:7} moves  {text}")

    async with (
        Site(STORES[plan.topology](), plan.own_broker) as site,
        open_store(site.store.url) as store,
    ):
        store.link.patience = PATIENCE
        async with session() as http, asyncio.TaskGroup() as tasks:
            players = Players(Client(http, site.urls, ledger), tasks, plan.seed, plan.pause)
            await players.start(plan.tables_a_game)
            try:
                await _break_things(plan, site, ledger, happened, progress)
                with losing_every_message(site):
                    await asyncio.wait_for(players.stop(), PATIENCE)
            except TimeoutError as error:
                ledger.find("stuck", str(error) or "A fault or a move never came about.")
                players.abandon()
            else:
                progress("waiting for the site to catch up")
                await come_to_rest(store, players)
        for service in site.services:
            if service.has_exited():
                ledger.find("service", f"{service.name} had stopped by itself.")
            service.kill()
            for error in service.errors():
                ledger.find("service", error)
        if ledger.setbacks["history changed"] and not site.store.replicas:
            ledger.find("socket", "A socket was told of a lost commit, by a lone Redis.")
        progress("checking")
        verdict = await check(store, await site.do(site.store.masters), ledger)
    return Report(ledger, happened, verdict, time.monotonic() - started)


def session() -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout(total=None))


async def _break_things(plan: Plan, site: Site, ledger: Ledger, happened, progress) -> None:
    scene = Scene(site, ledger, random.Random(plan.seed))

    async def play_until(move: int) -> None:
        await scene.moves(MOVES_BETWEEN)
        while ledger.moves < move:
            await scene.moves(1)

    for number, (move, fault) in enumerate(schedule(plan, faults_for(site)), 1):
        await play_until(move)
        progress(f"fault {number}: {(name := fault.__name__.replace('_', ' '))}")
        async with asyncio.timeout(2 * PATIENCE):
            await fault(scene)
        happened[name] += 1
    await play_until(plan.moves)
    await wait_until(lambda: ledger.games.keys() == TITLES.keys(), "a move in every game")


async def come_to_rest(store: Store, players: Players, patience: float = PATIENCE) -> None:
    """Wait for workers and sockets to catch up. This only reads, so it helps neither."""
    waiting = list(players.watchers)

    async def is_at_rest() -> bool:
        soon = wall_clock() + 60_000
        for _ in range(2):  # a deadline may turn into a commit between the two looks
            if await store.outbox.backlog() or await store.models.past_deadline(soon):
                return False
        for watcher in list(waiting):
            if watcher.hashes[-1:] == [(await store.journal.beside(watcher.table)).hash]:
                waiting.remove(watcher)
            elif watcher.is_over:  # it saw an ending that a failover took away
                players.watch(watcher)
        return not waiting

    try:
        async with asyncio.timeout(patience):
            while not await insist(is_at_rest):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    except TimeoutError:
        players.client.ledger.find("stuck", "The site did not catch up by itself.")
    players.abandon()
