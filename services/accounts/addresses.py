"""An account's mail address: confirming it, and resetting the password through it."""

import dataclasses
from contextlib import suppress

from msgspec.structs import replace

from services.accounts import passwords
from services.accounts.account import Account, Purpose, Record, Ticket, folded
from services.accounts.keyring import account_of, new_secret
from services.accounts.records import LoginTaken, Records
from services.limits.throttle import Rate, Throttle
from services.notices.mail import Mail, mail_address, queue_mail
from services.notices.strangers import UNANSWERED, Strangers
from services.play.clock import Now
from services.play.credentials import digest
from services.play.errors import Conflict, Malformed, NotYours, TooFast
from services.store.store import Store

RESETS = Rate("password resets", 5, 3600)
UNUSED_RESETS = dataclasses.replace(UNANSWERED, what="unused resets")
"""Counted apart, so that sign-ups with somebody's address cannot use up their resets."""
HOURS: dict[Purpose, int] = {"confirm": 72, "reset": 1}

_CONFIRM = """\
Somebody gave this address for their account at {site}. If that was you, confirm it within \
three days:

{site}/account/confirm#{secret}

If not, ignore this mail. Nothing else is sent to an address that is not confirmed. To refuse all \
such mails:

{refuse}
"""
_RESET = """\
Somebody asked to reset the password of your account at {site}. Its name is:

{name}

Choose a new password within an hour:

{site}/account/reset#{secret}

If you did not ask, ignore this mail. Your password stays as it is.
"""


class Addresses:
    """`site` is the server's own address, for links."""

    def __init__(self, store: Store, records: Records, throttle: Throttle, now: Now) -> None:
        self._store, self._records, self._throttle, self._now = store, records, throttle, now
        self._strangers = Strangers(store.link, now)

    async def propose(self, id: str, typed: str, site: str | None) -> Account:
        """Mail a confirmation, unless `site` is `None`. An earlier address holds until then.

        Whether another account has the address is told only to whoever opens that mail.
        """
        address, secret = mail_address(typed), new_secret(id)
        if site:
            await self._strangers.allow(address)

        def edit(record: Record) -> None:
            if record.account.email == address:
                raise Conflict("That is already your confirmed address.")
            record.account = replace(record.account, unconfirmed_email=address)
            record.tickets["confirm"] = self._ticket("confirm", secret)

        account = (await self._records.change(id, edit)).account
        if site:
            refuse = site + await self._strangers.refusal_path(address)
            text = _CONFIRM.format(site=site, secret=secret, refuse=refuse)
            await self._send(Mail(address, "Confirm your address for Meadhall", text, refuse))
        return account

    async def confirm(self, secret: str) -> Account:
        def edit(record: Record) -> None:
            self._check(record, "confirm", secret)
            address = record.account.unconfirmed_email
            record.account = replace(record.account, email=address, unconfirmed_email=None)
            record.tickets = {}

        id = await self._holder("confirm", secret)
        try:
            account = (await self._records.change(id, edit)).account
        except LoginTaken:
            raise Conflict(
                "Another account has this address. Log in to it with the address, or reset its"
                " password."
            ) from None
        if account.email:
            await self._strangers.answered(account.email)
        return account

    async def remove(self, id: str) -> Account:
        def edit(record: Record) -> None:
            record.account = replace(record.account, email=None, unconfirmed_email=None)
            record.tickets = {}

        return (await self._records.change(id, edit)).account

    async def count_reset(self, login: str) -> None:
        """The part of asking for a reset that is the same whether or not the account exists."""
        await self._throttle.spend(RESETS, folded(login))

    async def mail_reset(self, login: str, site: str) -> None:
        """Does nothing unless this is the name or address of an account with a confirmed one."""
        with suppress(Malformed):
            login = mail_address(login)
        found = await self._records.find(login)
        if not found or not found.account.email or found.disabled:
            return
        try:
            await self._strangers.allow(found.account.email, UNUSED_RESETS)
        except (Conflict, TooFast):
            await self._records.change(found.account.id, self._revive_reset)
            return
        secret = new_secret(found.account.id)

        def edit(record: Record) -> None:
            record.tickets["reset"] = self._ticket("reset", secret)

        account = (await self._records.change(found.account.id, edit)).account
        if account.email:
            text = _RESET.format(site=site, secret=secret, name=account.name)
            await self._send(Mail(account.email, "Reset your Meadhall password", text))

    async def reset_ticket(self, id: str, hours: int) -> str:
        """For the operator to hand over, in place of a mail."""
        secret = new_secret(id)
        ticket = Ticket(digest(secret), self._now() + hours * 3_600_000)
        await self._records.change(id, lambda record: record.tickets.update({"reset": ticket}))
        return secret

    async def reset(self, secret: str, password: str) -> Account:
        """Whoever knew the old password keeps nothing: no log-in, token or address to confirm."""
        id = await self._holder("reset", secret)
        hash = await passwords.hashed(password)

        def edit(record: Record) -> None:
            self._check(record, "reset", secret)
            record.account = replace(record.account, unconfirmed_email=None)
            record.password, record.keys, record.tickets = hash, {}, {}

        account = (await self._records.change(id, edit)).account
        if account.email:
            await self._strangers.answered(account.email, UNUSED_RESETS)
        return account

    def _revive_reset(self, record: Record) -> None:
        """In place of a mail, or anybody could shut the owner out by using up their resets."""
        if last := record.tickets.get("reset"):
            record.tickets["reset"] = Ticket(last.hash, self._expiry("reset"))

    async def _holder(self, purpose: Purpose, secret: str) -> str:
        id = account_of(secret) or ""
        self._check(await self._records.read(id), purpose, secret)
        return id

    def _check(self, record: Record | None, purpose: Purpose, secret: str) -> None:
        ticket = record.tickets.get(purpose) if record else None
        if not ticket or ticket.hash != digest(secret) or ticket.expires <= self._now():
            raise NotYours("That link has been used, has expired, or was replaced by a newer one.")

    def _ticket(self, purpose: Purpose, secret: str) -> Ticket:
        return Ticket(digest(secret), self._expiry(purpose))

    def _expiry(self, purpose: Purpose) -> int:
        return self._now() + HOURS[purpose] * 3_600_000

    async def _send(self, mail: Mail) -> None:
        await queue_mail(self._store, mail, self._now())
