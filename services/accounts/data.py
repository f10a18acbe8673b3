"""Giving a person all that is kept about them, and erasing it."""

from contextlib import suppress
from typing import Any

import msgspec

from domain.refusals import Refused
from domain.table.commands import Resign
from projections.moments import moment
from services.accounts.holdings import OF_A_SEAT, OF_AN_ACCOUNT
from services.accounts.records import Records
from services.accounts.seats import OwnSeat, Seats
from services.accounts.traces import Tenure, tenure_of
from services.play.clock import Now
from services.play.commands import Commands
from services.play.doors import Doors
from services.play.errors import NotFound, NotYours
from services.play.tables import Tables


class PersonalData:
    def __init__(
        self,
        tables: Tables,
        commands: Commands,
        doors: Doors,
        records: Records,
        seats: Seats,
        now: Now,
    ) -> None:
        self._tables, self._store, self._now = tables, tables.store, now
        self._commands, self._doors = commands, doors
        self._records, self._seats = records, seats

    async def export(self, id: str) -> dict[str, Any]:
        if (record := await self._records.read(id)) is None:
            raise NotFound("There is no such account.")
        account, store, seats = record.account, self._store, []
        for own in await self._seats.seats_of(id):
            seats.append(seat := own._asdict())
            if tenure := await self._tenure(own):
                seat |= {name: await each.export(store, tenure) for name, each in OF_A_SEAT.items()}
        return {
            "account": msgspec.structs.asdict(account) | {"created": moment(account.created)},
            "keys": [
                {"kind": key.kind, "label": key.label, "created": moment(key.created)}
                for key in record.keys.values()
            ],
            **{name: await each.export(store, id) for name, each in OF_AN_ACCOUNT.items()},
            "seats": seats,
        }

    async def delete(self, id: str) -> None:
        """The record goes last, so a deletion that was cut short can be asked for again."""
        await self._erase(id)
        await self._records.delete(id)
        await self._erase(id)  # whatever another device added meanwhile

    async def _erase(self, id: str) -> None:
        for own in await self._seats.seats_of(id):
            if tenure := await self._tenure(own):
                await self._erase_seat(tenure)
            await self._seats.unbind(id, own)
        for holding in OF_AN_ACCOUNT.values():
            await holding.erase(self._store, id)

    async def _erase_seat(self, tenure: Tenure) -> None:
        """Resigning comes after erasing: its commit makes every gateway read the names afresh."""
        store, table = self._store, tenure.table
        for holding in OF_A_SEAT.values():
            await holding.erase(store, tenure)
        await self._resign(tenure)
        passes = (await self._tables.beside(table)).passes
        own = [h for h, p in passes.items() if p.party == tenure.seat and tenure.covers(p.since)]
        await store.journal.erase_beside(table, passes=own)
        await store.models.drop(table)
        await store.outbox.mark(table, self._now())

    async def _resign(self, tenure: Tenure) -> None:
        """Unless the game is not running, or the seat is no longer theirs."""
        with suppress(NotYours, Refused):
            token = await self._doors.grant(tenure.table, tenure.seat, tenure.joined, "account")
            await self._commands.move(
                tenure.table, token, msgspec.json.encode(Resign()), None, None
            )

    async def _tenure(self, own: OwnSeat) -> Tenure | None:
        try:
            return await tenure_of(self._tables, own)
        except NotFound:
            return None
