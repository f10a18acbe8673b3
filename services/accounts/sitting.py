"""An account at tables: taking a seat, claiming a guest's, and playing it without a link."""

from contextlib import suppress

from services.accounts.seats import OwnSeat, Seats
from services.play.doors import Doors, Seating
from services.play.errors import Conflict, NotYours
from services.play.tables import Held, Tables

_PURPOSE = "account"


class Sitting:
    def __init__(self, tables: Tables, doors: Doors, seats: Seats) -> None:
        self._tables, self._doors, self._seats = tables, doors, seats

    async def token(self, account: str, table: str) -> str | None:
        """What stands for the account's seat within the server, if it holds one at this table.

        It is never given out, or it would outlive a log-out or a revoked API token.
        """
        return await self._token_for(await self._latest(account, table))

    async def ended_token(self, account: str, table: str) -> str | None:
        """What stood for the seat that the account has left. It is good only for a retry."""
        own = await self._latest(account, table)
        return await self._doors.granted(*own, purpose=_PURPOSE) if own else None

    async def join(
        self,
        account: str,
        table: str,
        invite: str,
        name: str,
        nonce: str | None,
        seat: int | None = None,
    ) -> Seating:
        """Take a seat, or give the one already held: an account never holds two at a table."""
        earlier = await self._latest(account, table)
        if not (token := await self._token_for(earlier)):
            # With one key for all its requests, two devices at once take one seat. No header holds
            # a line break, so no client can send this key.
            key = f"account\n{account}\n{invite}\n{earlier.joined if earlier else 0}"
            if (joined := await self._doors.admitted_with(table, key)) is None:
                try:
                    taken = await self._doors.join(table, invite, name, nonce, key, seat, account)
                    joined = taken.receipt.seq
                except Conflict:
                    if (joined := await self._doors.admitted_with(table, key)) is None:
                        raise
            await self._seats.bind(account, await self._seat_since(table, joined))
            if not (token := await self.token(account, table)):
                raise NotYours("That seat has changed hands.")
        seating = await self._doors.rejoin(table, token)
        await self._bind(account, OwnSeat(table, seating.seat, seating.receipt.seq))
        return seating

    async def claim(self, account: str, table: str, token: str) -> OwnSeat:
        """Make a guest's seat the account's. Its link goes on working."""
        earlier = await self._latest(account, table)
        async with self._tables.hold(table) as held:
            if not isinstance(seat := held.party(token), int):
                raise NotYours(f"That token is the {seat}'s, not a seat's.")
            players = held.table.state.players
            current = {player.joined for player in players.values()}
            own = OwnSeat(table, seat, players[seat].joined)
            if earlier and earlier != own and earlier.joined in current:
                raise Conflict("Your account already has another seat at that table.")
        await self._bind(account, own)
        return own

    async def renew_link(self, account: str, table: str, key: str | None) -> Seating:
        """A personal link for the account's seat. Every earlier one ends."""
        if (own := await self._latest(account, table)) is None:
            raise NotYours("Your account holds no seat at this table.")
        return await self._doors.renew_link(*own, key)

    async def _token_for(self, own: OwnSeat | None) -> str | None:
        with suppress(NotYours):
            return await self._doors.grant(*own, purpose=_PURPOSE) if own else None
        return None

    async def _bind(self, account: str, own: OwnSeat) -> None:
        """The workers look again, since the account's notices now cover this table."""
        await self._seats.bind(account, own)
        await self._tables.store.outbox.mark(own.table, 0)

    async def _latest(self, account: str, table: str) -> OwnSeat | None:
        """The seat that the account holds, or else the last that it held."""
        owners = await self._seats.owners(table)
        if not (joinings := [joined for joined in owners if owners[joined] == account]):
            return None
        async with self._tables.hold(table, fresh=len(joinings) > 1) as held:
            current = {player.joined for player in held.table.state.players.values()}
        return await self._seat_since(table, max(current.intersection(joinings) or joinings))

    async def _seat_since(self, table: str, joined: int) -> OwnSeat:
        async with self._tables.hold(table, fresh=False) as held:
            if held.table.state.seq < joined:
                await self._tables.catch_up(held)
            return OwnSeat(table, _seat_taken_at(held, joined), joined)


def _seat_taken_at(held: Held, joined: int) -> int:
    return next(
        each.seat for each in held.table.state.seatings if each.seq == joined and each.named
    )
