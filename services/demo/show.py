"""What a demo hall holds: of each game, one that has ended and one that is being played."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager

import structlog

from domain.games import TITLES
from domain.packs import Pack
from domain.title import Title
from services.background import in_background
from services.catalogue import Corrected, offered_pack
from services.demo.troupe import Troupe, Venue
from services.play.commands import Commands
from services.play.doors import Doors
from services.play.tables import Tables
from services.store.store import Store

log = structlog.get_logger()

PAUSE_SECONDS = 3.0
"""Between the moves of a game that is being played."""
OPENING_MOVES = 16
"""Made at once, so that a board has something on it. The dispute is of the last."""
PAST_SEATS, LIVE_SEATS = 2, 3
GAMES = 20
"""Of each title. Then its bots rest, so that a forgotten demo cannot fill the memory."""


@asynccontextmanager
async def demo_games(
    store: Store, corrected: Corrected, pause: float = PAUSE_SECONDS
) -> AsyncIterator[None]:
    """On entry, every game is being played and the disputed one has ended. The rest end soon."""
    tables, key = Tables(store), await store.server_key()
    venue = Venue(tables, Commands(tables, key), Doors(tables, key))
    first, *rest = games = [(title, offered_pack(title, corrected)) for title in TITLES.values()]
    disputed = await Troupe.sit_down(venue, *first, PAST_SEATS)
    if move := await disputed.play(OPENING_MOVES):
        await disputed.dispute(move)
    await disputed.finish()
    playing = [await Troupe.sit_down(venue, *game, LIVE_SEATS) for game in games]
    for troupe in playing:
        await troupe.play(OPENING_MOVES)

    async def play_out() -> None:
        for game in rest:
            await (await Troupe.sit_down(venue, *game, PAST_SEATS)).finish()

    async def play_on(troupe: Troupe, game: tuple[Title, Pack]) -> None:
        await troupe.finish(pause)
        for _ in range(GAMES - 1):
            await (await Troupe.sit_down(venue, *game, LIVE_SEATS)).finish(pause)

    async with in_background(*map(_logged, (play_out(), *map(play_on, playing, games)))):
        yield


async def _logged(work: Awaitable[None]) -> None:
    try:
        await work
    except Exception:
        log.exception("demo game failed")
