"""Finding a table that is stuck, and getting it going or ending it."""

from collections.abc import AsyncIterator, Iterable

from msgspec import Struct

from domain.receipts import Signer
from domain.secrecy import Seat
from domain.table.commands import HaltGame
from domain.table.state import TableState
from projections.frames import frame_of
from projections.people import seat_names
from services.operating.doctor import LATE_MS, utc
from services.play.clock import Now
from services.play.commands import Commands
from services.play.committer import Proposal, commit, own_retry
from services.play.doors import Doors
from services.play.errors import NotFound
from services.play.tables import Tables
from services.store.errors import StoreAway
from services.store.failures import Doing, Failure
from services.workers.projector import build_afresh, catch_up


class Summary(Struct):
    """Only what the public can see. A table that does not load has the status `unreadable`."""

    id: str
    game: str = ""
    status: str = "unreadable"
    seq: int = 0
    at: str = ""
    players: list[str | None] = []
    """By seat. `None` while it is free."""
    waiting_on: tuple[Seat, ...] = ()


class Steward:
    def __init__(self, tables: Tables, signer: Signer, now: Now) -> None:
        self._tables, self._store, self._now = tables, tables.store, now
        self._commands, self._doors = Commands(tables, signer, now), Doors(tables, signer, now)

    async def stuck(self) -> list[str]:
        """Those at which code has crashed, and those whose read models are late."""
        failing = [failure.table for failure in await self._store.failures.all()]
        behind = await self._store.backlog.tables()
        lags = zip(behind, await self._store.backlog.lags(behind, self._now()), strict=True)
        return list(dict.fromkeys([*failing, *(id for id, lag in lags if lag > LATE_MS)]))

    async def summaries(self, ids: Iterable[str]) -> AsyncIterator[Summary]:
        for id in ids:
            try:
                async with self._tables.hold(id) as held:
                    state, texts = held.table.state, held.beside.texts
            except StoreAway:
                raise
            except Exception:
                yield Summary(id)
            else:
                named, at = enumerate(seat_names(state, texts)), utc(state.at)
                names = [name if seat in state.players else None for seat, name in named]
                yield Summary(
                    id, state.terms.game, state.status, state.seq, at, names, state.waiting_on
                )

    async def retry(self, id: str, *, afresh: bool = False) -> Failure | None:
        """Do now what workers would, and make each seat's frame. Says what crashed, if anything."""
        await self._tables.beside(id)
        doing: Doing = "models"
        try:
            await (build_afresh if afresh else catch_up)(self._tables, id)
            doing = "request"
            async with self._tables.hold(id) as held:
                for seat in held.table.state.players:
                    frame_of(held.table, seat, held.beside.texts)
            doing = "bot"
            await self._commands.move_bot(id)
        except StoreAway:
            raise
        except Exception as error:
            await self._store.failures.note(id, doing, error, self._now())
            return await self._store.failures.of(id)
        await self._store.failures.forget(id)
        await self._store.outbox.mark(id, self._now())
        await self._store.outbox.postpone([id], self._now())
        return None

    async def new_link(self, id: str, seat: Seat) -> str:
        """A token for whoever holds the seat. It is a commit, so the table is told."""
        async with self._tables.hold(id) as held:
            state = held.table.state
            if seat not in state.voters():
                raise NotFound(f"No person holds seat {seat}. Seats count from 0.")
            joined = state.players[seat].joined
        return (await self._doors.renew_link(id, seat, joined)).token

    async def end(self, id: str) -> TableState:
        async with self._tables.hold(id) as held:

            def propose() -> Proposal:
                return Proposal(held.table.propose(None, HaltGame(), self._now()))

            await commit(self._tables, held, own_retry(), propose)
            return held.table.state
