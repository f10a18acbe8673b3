"""The gateway's side of notices: what a player may do with their contacts."""

import asyncio
from functools import cache
from zoneinfo import available_timezones

from msgspec import Struct
from msgspec.structs import replace

from domain.words import quoted
from services.accounts.account import Account
from services.limits.throttle import Rate, Throttle
from services.notices.book import Book
from services.notices.contact import Contact, Hour, Kind, PushKeys, Recipient, Topic
from services.notices.egress import Egress
from services.notices.hooks import MENTIONS
from services.notices.mail import mail_address
from services.notices.places import places_of
from services.notices.push import Pusher, check_subscription
from services.notices.seal import Seal
from services.notices.strangers import Strangers
from services.play.clock import Now
from services.play.errors import Conflict, Malformed, NotFound
from services.settings import Settings
from services.store.store import Store

CONTACT_LIMIT = 8
TESTS = Rate("test messages", 30, 3600)

_PROMPT_TOPICS: tuple[Topic, ...] = ("turn", "game", "vote", "clock")


class ContactChoices(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    topics: tuple[Topic, ...] | None = None
    zone: str | None = None
    """An IANA time zone, for the digest."""
    hour: Hour | None = None


class NewContact(ContactChoices, frozen=True, kw_only=True):
    kind: Kind
    address: str
    """A mail address, a webhook's URL or a push endpoint."""
    keys: PushKeys | None = None
    mention: str | None = None
    """The player's user id in Discord or Slack."""


class Desk:
    def __init__(
        self, store: Store, seal: Seal, settings: Settings, throttle: Throttle, now: Now
    ) -> None:
        self.book, self.seal, self.push_key = Book(store.link), seal, Pusher(seal).public_key
        self._agenda, self._link = store.agenda, store.link
        self._settings, self._throttle, self._now = settings, throttle, now
        self._strangers = Strangers(store.link, now)
        self._egress = Egress(settings.private_hooks)

    async def add(
        self, recipient: Recipient, new: NewContact, client: str, account: Account | None
    ) -> Contact:
        """Keep the contact, or replace the one with its address, and send it a test."""
        contact = _chosen(self._checked(new, account), new)
        listings = await self.book.listings(recipient)
        if old := listings.get(contact.id):
            confirmed = contact.confirmed or old.contact.confirmed
            contact = replace(contact, added=old.contact.added, confirmed=confirmed)
        elif len(listings) >= CONTACT_LIMIT:
            raise Conflict(f"There are {CONTACT_LIMIT} contacts already. Remove one first.")
        await self._allow_test(contact, client)
        await self.book.add(recipient, contact)
        await self._send_test(recipient, contact)
        return contact

    async def test(self, recipient: Recipient, id: str, client: str) -> None:
        contact = await self.contact(recipient, id)
        await self._allow_test(contact, client)
        await self._send_test(recipient, contact)

    async def choose(self, recipient: Recipient, id: str, choices: ContactChoices) -> None:
        await self.book.change(recipient, _chosen(await self.contact(recipient, id), choices))
        await self._review(recipient)

    async def confirm(self, recipient: Recipient, id: str) -> None:
        if not (contact := await self.contact(recipient, id)).confirmed:
            await self.book.change(recipient, replace(contact, confirmed=True))
            await self._strangers.answered(contact.address)
        await self._review(recipient)

    async def contact(self, recipient: Recipient, id: str) -> Contact:
        if listing := (await self.book.listings(recipient)).get(id):
            return listing.contact
        raise NotFound("There is no such contact. It may have been removed.")

    def _checked(self, new: NewContact, account: Account | None) -> Contact:
        if new.kind != "mail":
            address = self._egress.checked_url(new.address)
        elif self._settings.smtp_url:
            address = mail_address(new.address)
        else:
            raise Conflict("This server has no mail settings, so it cannot send mail.")
        if new.kind == "push":
            check_subscription(address, new.keys)
        elif new.keys:
            raise Malformed("Only a push contact has `keys`.")
        if new.mention and not (new.kind in MENTIONS and MENTIONS[new.kind].fullmatch(new.mention)):
            raise Malformed("The user id to mention must be one of Discord's or Slack's.")
        is_mail = new.kind == "mail"
        is_known = account is not None and (account.email or "").lower() == address.lower()
        return Contact(
            id=self.seal.contact_id(address),
            kind=new.kind,
            address=address,
            keys=new.keys,
            mention=new.mention or None,
            topics=(*_PROMPT_TOPICS, "digest") if is_mail else _PROMPT_TOPICS,
            zone="UTC",
            hour=8,
            added=self._now(),
            confirmed=is_known or not is_mail,
        )

    async def _allow_test(self, contact: Contact, client: str) -> None:
        await self._throttle.spend(TESTS, client)
        if not contact.confirmed:
            await self._strangers.allow(contact.address)

    async def _send_test(self, recipient: Recipient, contact: Contact) -> None:
        await self.book.note(recipient, contact.id, None)
        await self._agenda.owe(f"test:{recipient}:{contact.id}", self._now())
        await self._review(recipient)

    async def _review(self, recipient: Recipient) -> None:
        """A clock may be running at a table that has no news."""
        tables = {place.owner for place in await places_of(self._link, recipient)}
        await asyncio.gather(*(self._agenda.owe(f"table:{id}", self._now()) for id in tables))


def _chosen(contact: Contact, choices: ContactChoices) -> Contact:
    if choices.zone is not None and choices.zone not in _zones():
        raise Malformed(f"There is no time zone {quoted(choices.zone)}.")
    return replace(
        contact,
        topics=contact.topics if choices.topics is None else tuple(dict.fromkeys(choices.topics)),
        zone=choices.zone or contact.zone,
        hour=contact.hour if choices.hour is None else choices.hour,
    )


@cache
def _zones() -> set[str]:
    return available_timezones()
