"""What a demo hall holds: of each game, one that has ended and one that is being played."""

import asyncio
from collections.abc import AsyncIterator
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
GAMES = 20
"""Of each title. Then its bots rest, so that a forgotten demo cannot fill the memory."""


@asynccontextmanager
async def demo_games(
    store: Store, corrected: Corrected, pause: float = PAUSE_SECONDS
) -> AsyncIterator[None]:
    """Every table is there on entry, and bots play on until the block ends."""
    tables, key = Tables(store), await store.server_key()
    venue = Venue(tables, Commands(tables, key), Doors(tables, key))
    packs = {title: offered_pack(title, corrected) for title in TITLES.values()}
    playing = {}
    for number, (title, pack) in enumerate(packs.items()):
        past = await Troupe.sit_down(venue, title, pack)
        if number == 0 and (move := await past.play(OPENING_MOVES)):
            await past.dispute(move)
        await past.finish()
        playing[title] = await Troupe.sit_down(venue, title, pack)
        await playing[title].play(OPENING_MOVES)
    shows = (_play_on(venue, title, pack, playing[title], pause) for title, pack in packs.items())
    async with in_background(*shows):
        yield


async def _play_on(venue: Venue, title: Title, pack: Pack, first: Troupe, pause: float) -> None:
    try:
        await asyncio.sleep(pause)
        await first.finish(pause)
        for _ in range(GAMES - 1):
            await (await Troupe.sit_down(venue, title, pack)).finish(pause)
    except Exception:
        log.exception("demo game failed", game=title.id)
