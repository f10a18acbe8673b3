"""Looking after accounts. The operator never learns a password: people choose theirs by a link."""

import secrets

from msgspec import Struct

from domain.proof.reading import BAD_JSON
from domain.words import quoted
from services.accounts.account import Record
from services.accounts.accounts import Accounts
from services.operating.doctor import utc
from services.play.errors import Conflict, NotFound

LINK_HOURS = 72


class Member(Struct):
    id: str
    name: str
    email: str | None
    created: str
    seats: int
    disabled: bool


class Registrar:
    """`who` is an account's name, confirmed address or id."""

    def __init__(self, accounts: Accounts) -> None:
        self._accounts, self._records = accounts, accounts.records

    async def members(self) -> list[Member]:
        """Without those that are damaged, which the doctor names."""
        members = []
        for id, record in (await self._records.everyone()).items():
            if record:
                it, seats = record.account, len(await self._accounts.seats.seats_of(id))
                members.append(
                    Member(id, it.name, it.email, utc(it.created), seats, record.disabled)
                )
        return sorted(members, key=lambda member: member.name.casefold())

    async def find(self, who: str) -> Record:
        """An id comes first, since anybody can take another's as their name."""
        try:
            if record := await self._records.read(who) or await self._records.find(who):
                return record
        except BAD_JSON as error:
            raise Conflict(f"The account {quoted(who)} is damaged: it needs a backup.") from error
        raise NotFound(f"There is no account {quoted(who)}.")

    async def create(self, name: str) -> str:
        """Gives the ticket with which its owner chooses a password."""
        account, _ = await self._accounts.access.sign_up(name, secrets.token_urlsafe(32))
        await self._records.change(account.id, lambda record: record.keys.clear())
        return await self.reset(account.id)

    async def reset(self, who: str) -> str:
        record = await self.find(who)
        if record.disabled:
            raise Conflict("That account is disabled: enable it first.")
        return await self._accounts.addresses.reset_ticket(record.account.id, LINK_HOURS)

    async def set_disabled(self, who: str, disabled: bool) -> Record:
        def edit(record: Record) -> None:
            record.disabled = disabled
            if disabled:
                record.keys, record.tickets = {}, {}

        return await self._records.change((await self.find(who)).account.id, edit)

    async def delete(self, who: str) -> None:
        await self._accounts.data.delete((await self.find(who)).account.id)
