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
from services.workers.projector import Folds, catch_up

log = structlog.get_logger()

Cause = tuple[int, str]
"""A commit's `seq`, and the request that made it."""

RETRY_FAILED_MS = 30_000


class Attendant:
    def __init__(self, tables: Tables, commands: Commands, herald: Herald, now: Now) -> None:
        self._tables, self._commands, self._herald, self._now = tables, commands, herald, now
        self._clerk, self._folds = Clerk(tables, now), Folds()

    async def attend(self, id: str, causes: Sequence[Cause]) -> None:
        with bound_contextvars(table=id, request=causes[-1][1] if causes else "sweep"):
            try:
                await self._attend(id, causes)
            except StoreAway:
                log.warning("store away")

    async def _attend(self, id: str, causes: Sequence[Cause]) -> None:
        """Build the read models, then let bots and orders move. Their commits are news in turn.

        The table stays marked as behind until neither is left to do.
        """
        tables, store, now = self._tables, self._tables.store, self._now
        doing: Doing = "models"
        try:
            folded = self._folds.take(id, causes[0][0] - 1) if causes else None
            state = (table := await catch_up(tables, id, folded)).state
            for seq, request in causes:
                log.info("projected", seq=seq, request=request)
            if state.bots_to_move():
                doing = "bot"
                await self._commands.move_bot(id)
            doing = "models"
            await tend_lobby(tables, id, state)
            if state.status == "finished":
                await store.archives.expect(id, state.at)
            doing = "orders"
            await self._clerk.answer(id)
            doing = "notices"
            await self._herald.hear(id)
            await store.outbox.settle(id, state.hash, now())
            self._folds.keep(table)
        except StoreAway:
            raise
        except Exception as error:
            log.exception("table failed", doing=doing)
            await store.failures.note(id, doing, error, now())
            await store.outbox.postpone([id], now() + RETRY_FAILED_MS)
