"""Contacts in the store, and what each has been told. None of it is a read model.

An account has a hash of its own. A table's hash holds its guests' contacts, and the marks of what
was said about that table. A field is `<recipient>:<what>:<contact>`.
"""

import msgspec

from services.notices.contact import Contact, Listing, Outcome, Recipient
from services.store.keys import NO_MAIL, account_notices_key, owners_key, table_notices_key
from services.store.link import Link, Script

_AMEND = Script("contact")


class Told(msgspec.Struct, frozen=True):
    concerns: frozenset[str] = frozenset()
    """The keys of those that still stood when last looked at."""
    at: int = 0
    """When it was last told of a turn."""


class Book:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def listings(self, recipient: Recipient) -> dict[str, Listing]:
        """By id, the oldest first."""
        stored = await self._link.call("HGETALL", _key(recipient))
        prefix = _field(recipient, "contact", "")
        contacts = [
            msgspec.json.decode(body, type=Contact)
            for field, body in stored.items()
            if field.startswith(prefix)
        ]
        listings = {}
        for contact in sorted(contacts, key=lambda each: each.added):
            body = stored.get(_field(recipient, "outcome", contact.id))
            outcome = msgspec.json.decode(body, type=Outcome) if body else None
            listings[contact.id] = Listing(contact, outcome)
        return listings

    async def add(self, recipient: Recipient, contact: Contact) -> None:
        field = _field(recipient, "contact", contact.id)
        await self._link.call("HSET", _key(recipient), field, msgspec.json.encode(contact))

    async def change(self, recipient: Recipient, contact: Contact) -> None:
        await self._amend(recipient, contact.id, "contact", contact)

    async def note(self, recipient: Recipient, id: str, outcome: Outcome | None) -> None:
        if outcome is None:
            await self._link.call("HDEL", _key(recipient), _field(recipient, "outcome", id))
        else:
            await self._amend(recipient, id, "outcome", outcome)

    async def remove(self, recipient: Recipient, id: str) -> None:
        fields = (_field(recipient, what, id) for what in ("contact", "outcome", "ticket"))
        await self._link.call("HDEL", _key(recipient), *fields)

    async def erase(self, recipient: Recipient) -> None:
        fields = await self._link.call("HKEYS", _key(recipient))
        if own := [field for field in fields if field.startswith(f"{recipient}:".encode())]:
            await self._link.call("HDEL", _key(recipient), *own)

    async def guests(self, table: str) -> set[Recipient]:
        """Those who have left a contact at this table."""
        fields = await self._link.call("HKEYS", table_notices_key(table))
        parts = (field.decode().split(":") for field in fields)
        return {Recipient.named(name) for name, what, _ in parts if what == "contact"}

    async def may_listen(self, table: str) -> bool:
        """False if nobody at the table has a contact or an account."""
        return bool(await self._link.call("EXISTS", table_notices_key(table), owners_key(table)))

    async def close_table(self, table: str) -> None:
        await self._link.call("DEL", table_notices_key(table))

    async def told(self, guest: Recipient, id: str) -> Told:
        """By place at the table, so an address of both a seat and its account is told once."""
        body = await self._link.call("HGET", _key(guest), _field(guest, "told", id))
        return msgspec.json.decode(body, type=Told) if body else Told()

    async def mark(self, guest: Recipient, id: str, told: Told) -> None:
        body = msgspec.json.encode(told, order="deterministic")
        await self._link.call("HSET", _key(guest), _field(guest, "told", id), body)

    async def keep_ticket(self, guest: Recipient, id: str, expires: int) -> None:
        await self._amend(guest, id, "ticket", expires)

    async def use_ticket(self, guest: Recipient, id: str, expires: int) -> bool:
        """True once, if this is the contact's latest ticket."""
        key, field = _key(guest), _field(guest, "ticket", id)
        is_latest = await self._link.call("HGET", key, field) == str(expires).encode()
        return is_latest and bool(await self._link.call("HDEL", key, field))

    async def refuses_mail(self, mailbox: str) -> bool:
        return bool(await self._link.call("SISMEMBER", NO_MAIL, mailbox))

    async def set_refuses_mail(self, mailbox: str, refuses: bool) -> None:
        await self._link.call("SADD" if refuses else "SREM", NO_MAIL, mailbox)

    async def _amend(self, recipient: Recipient, id: str, what: str, value: object) -> None:
        fields = (_field(recipient, "contact", id), _field(recipient, what, id))
        await self._link.run(_AMEND, (_key(recipient),), (*fields, msgspec.json.encode(value)))


def _key(recipient: Recipient) -> str:
    key_of = account_notices_key if recipient.joined is None else table_notices_key
    return key_of(recipient.owner)


def _field(recipient: Recipient, what: str, id: str) -> bytes:
    return f"{recipient}:{what}:{id}".encode(errors="replace")
