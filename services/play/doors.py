"""How people come by a token: taking a seat or an office, and getting another for one they hold."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from msgspec import UNSET

from domain.commits import Entry
from domain.messages import Command
from domain.receipts import Receipt, Signer
from domain.secrecy import Seat
from domain.table.commands import RenewLink, TakeOffice, TakeOver, TakeSeat
from domain.table.events.seats import SeatTaken, SubstituteSeated
from domain.table.matters import Role
from domain.table.state import Party
from domain.table.texts import Text
from services.play import credentials
from services.play.clock import Now, wall_clock
from services.play.committer import Proposal, commit
from services.play.credentials import digest
from services.play.errors import NotYours, TableFull
from services.play.invites import opening_for
from services.play.tables import Held, Tables
from services.play.texts import new_name
from services.store.journal import Pass, Retry, entrant_field, pass_field, text_field

_NO_SUCH_INVITE = "That invite is not for this table, or has been used or withdrawn."


class Seating(NamedTuple):
    seat: Seat
    token: str
    receipt: Receipt
    """Of the commit that made the token."""


class Office(NamedTuple):
    role: Role
    token: str
    receipt: Receipt


class Doors:
    def __init__(self, tables: Tables, signer: Signer, now: Now = wall_clock) -> None:
        self._tables = tables
        self._signer = signer
        self._now = now

    async def join(
        self,
        id: str,
        invite: str,
        typed_name: str,
        nonce: str | None,
        key: str | None,
        seat: Seat | None = None,
        account: str | None = None,
    ) -> Seating:
        """Take a free seat, by default the first, or the one that a substitute's invite is for."""
        name = new_name(typed_name)

        def request(held: Held) -> Command:
            state, pepper = held.table.state, held.beside.pepper
            if credentials.invite_matches(pepper, invite) or (state.terms.open and not invite):
                if state.cancelled:
                    raise TableFull("This table has been cancelled.")
                if state.status != "open":
                    raise TableFull("Every seat at this table is taken.")
                return TakeSeat(name.hashed(), nonce, UNSET if seat is None else seat)
            opening = opening_for(state, pepper, invite)
            if opening is None or opening.seat is None:
                raise NotYours(_NO_SUCH_INVITE if invite else "This table needs its invite.")
            return TakeOver(opening.seat, name.hashed())

        asked = (invite, name.text, repr(nonce), repr(seat))
        entry, token = await self._admit(id, request, key, asked, name, account)
        return Seating(_seat_taken(entry), token, self._receipt(id, entry))

    async def rejoin(self, id: str, token: str) -> Seating:
        """What joining gave the holder of this token, who must not take a second seat."""
        async with self._tables.hold(id) as held:
            if not isinstance(seat := held.party(token), int):
                raise NotYours(f"That token is the {seat}'s.")
            joined = held.table.state.players[seat].joined
            (entry,) = await self._tables.entries(held.table, joined - 1, joined)
        await self._tables.store.journal.confirm(id, joined, entry.hash)
        return Seating(seat, token, self._receipt(id, entry))

    async def take_office(self, id: str, invite: str, key: str | None) -> Office:
        def request(held: Held) -> Command:
            opening = opening_for(held.table.state, held.beside.pepper, invite)
            if opening is None or opening.role == "substitute":
                raise NotYours(_NO_SUCH_INVITE)
            return TakeOffice(opening.role)

        entry, token = await self._admit(id, request, key, (invite,))
        return Office(entry.commit.command.role, token, self._receipt(id, entry))

    async def renew_link(self, id: str, seat: Seat, joined: int, key: str | None = None) -> Seating:
        """A new token for whoever has held the seat since `joined`. All their others end."""

        def request(held: Held) -> Command:
            _check_holds(held, seat, joined)
            return RenewLink(seat)

        entry, token = await self._admit(id, request, key, ("renew", str(joined)))
        return Seating(seat, token, self._receipt(id, entry))

    async def renew_own(self, id: str, token: str, key: str | None) -> Seating:
        """`renew_link` for the holder of a token, which is among those that end."""

        def request(held: Held) -> Command:
            return RenewLink(held.seat_of(token))

        entry, new = await self._admit(id, request, key, ("renew", token))
        return Seating(entry.commit.command.seat, new, self._receipt(id, entry))

    async def admitted_with(self, id: str, key: str) -> int | None:
        """The commit that a request with this key has made."""
        earlier = await self._tables.store.journal.recall(id, digest("join", key))
        return earlier.seq if earlier else None

    async def grant(self, id: str, seat: Seat, joined: int, purpose: str = "") -> str:
        """One more token for whoever has held the seat since `joined`. This is no commit.

        The same purpose gives the same token, until the link is renewed.
        """
        async with self._tables.hold(id) as held:
            _check_holds(held, seat, joined)
            given = Pass(seat, held.table.state.players[seat].keyed)
            token = _grant_token(held, given, purpose)
            if digest(token) not in held.beside.passes:
                await self._tables.store.journal.keep_beside(id, pass_field(digest(token), given))
        return token

    async def granted(self, id: str, seat: Seat, joined: int, purpose: str = "") -> str | None:
        """The last token that `grant` gave this holder, even if it has ended since."""
        async with self._tables.hold(id) as held:
            state, passes = held.table.state, held.beside.passes
            later = (each.seq for each in state.seatings if each.seat == seat and each.seq > joined)
            until = min(later, default=state.seq + 1)
            own = {x for x in passes.values() if x.party == seat and joined <= x.since < until}
            tokens = (_grant_token(held, given, purpose) for given in sorted(own, reverse=True))
            return next((token for token in tokens if digest(token) in passes), None)

    async def _admit(
        self,
        id: str,
        request: Callable[[Held], Command],
        key: str | None,
        asked: tuple[str, ...],
        name: Text | None = None,
        account: str | None = None,
    ) -> tuple[Entry, str]:
        """Commit the request together with its token, which a retry is given again."""
        key, fingerprint = key or secrets.token_urlsafe(32), digest(*asked)
        async with self._tables.hold(id) as held:
            token = credentials.token_of(held.beside.pepper, key, fingerprint)

            def propose() -> Proposal:
                entry = held.table.propose(None, request(held), self._now())
                seq = entry.commit.seq
                given = pass_field(digest(token), Pass(_admitted(entry), seq))
                return Proposal(entry, given | text_field(seq, name) | entrant_field(seq, account))

            retry = Retry(digest("join", key), fingerprint)
            entry = await commit(self._tables, held, retry, propose)
            await self._tables.catch_up(held)
        return entry, token

    def _receipt(self, id: str, entry: Entry) -> Receipt:
        return Receipt.issue(self._signer, id, entry.commit.seq, entry.hash)


def _grant_token(held: Held, given: Pass, purpose: str) -> str:
    return credentials.token_of(held.beside.pepper, "grant", str(given), purpose)


def _check_holds(held: Held, seat: Seat, joined: int) -> None:
    player = held.table.state.players.get(seat)
    if player is None or player.joined != joined or player.bot or player.vacant:
        raise NotYours("That seat has changed hands.")


def _admitted(entry: Entry) -> Party:
    match entry.commit.command:
        case TakeOffice(role):
            return role
        case RenewLink(seat):
            return seat
        case _:
            return _seat_taken(entry)


def _seat_taken(entry: Entry) -> Seat:
    events = entry.commit.events
    return next(event.seat for event in events if isinstance(event, SeatTaken | SubstituteSeated))
