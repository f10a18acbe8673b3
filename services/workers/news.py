"""What a worker does on hearing that a table has news."""

from collections.abc import Sequence

import structlog
from structlog.contextvars import bound_contextvars

from services.lobby.upkeep import tend_lobby
from services.notices.herald import Herald
from services.orders.clerk import Clerk
from services.play.clock import Now
from services.play.commands import Commands
from services.play.tables import Tables
from services.store.errors import StoreAway
from services.store.failures import Doing
from services.workers.projector import catch_up

log = structlog.get_logger()

Cause = tuple[int, str]
"""A commit's `seq`, and the request that made it."""

RETRY_FAILED_MS = 30_000


async def attend(
    tables: Tables, commands: Commands, herald: Herald, now: Now, id: str, causes: Sequence[Cause]
) -> None:
    """Build the read models, then let bots and orders move. Their commits are news in turn.

    The table stays marked as behind until neither is left to do.
    """
    outbox = tables.store.outbox
    doing: Doing = "models"
    with bound_contextvars(table=id, request=causes[-1][1] if causes else "sweep"):
        try:
            try:
                state = await catch_up(tables, id)
                for seq, request in causes:
                    log.info("projected", seq=seq, request=request)
                if state.bots_to_move():
                    doing = "bot"
                    await commands.move_bot(id)
                doing = "models"
                await tend_lobby(tables, id, state)
                if state.status == "finished":
                    await tables.store.archives.expect(id, state.at)
                doing = "orders"
                await Clerk(tables, now).answer(id)
                doing = "notices"
                await herald.hear(id)
                await outbox.settle(id, state.hash, now())
            except StoreAway:
                raise
            except Exception as error:
                log.exception("table failed", doing=doing)
                await tables.store.failures.note(id, doing, error, now())
                await outbox.postpone([id], now() + RETRY_FAILED_MS)
        except StoreAway:
            log.warning("store away")
