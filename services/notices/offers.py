"""Telling people of a seat that is offered to them: by an invitation, or in a rematch.

They are not at that table yet, so its news does not reach them. As with all notices, an offer that
has been taken up, declined or called off by the time of sending is not told.
"""

from typing import Final, NamedTuple

from domain.secrecy import Seat
from domain.words import listed
from services.accounts.seats import Seats
from services.limits.throttle import Rate, Throttle
from services.lobby.cards import glance_at
from services.lobby.invitations import Invitations
from services.notices.book import Book, Told
from services.notices.contact import Contact, Recipient
from services.notices.courier import Courier
from services.notices.glimpse import glimpse
from services.notices.notice import Item, Notice
from services.play.clock import Now
from services.play.errors import TooFast
from services.play.tables import Tables
from services.store.agenda import Agenda, Errand

INVITATIONS_TOLD: Final = Rate("notices of invitations", 10, 86_400)
"""To one contact. Any stranger can invite an account."""


async def announce_invitation(agenda: Agenda, table: str, at: int) -> None:
    await agenda.owe(f"invitation:{table}", at)


async def announce_rematch(agenda: Agenda, old: str, asker: Seat, at: int) -> None:
    await agenda.owe(f"rematch:{old}:{asker}", at)


class _Offer(NamedTuple):
    table: str
    """The one with the free seat."""
    title: str
    item: Item


class Offers:
    """Each contact gets an errand of its own, so that one that fails holds up no other."""

    def __init__(self, tables: Tables, courier: Courier, now: Now) -> None:
        self._tables, self._courier, self._now = tables, courier, now
        link = tables.store.link
        self._book, self._seats, self._invitations = Book(link), Seats(link), Invitations(link)
        self._throttle = Throttle(link, now)

    async def review_invitation(self, errand: Errand) -> None:
        (table,) = errand.facts
        invited = await self._invitations.at_table(table)
        pending = [Recipient(account) for account, declined in invited.items() if not declined]
        await self._owe(f"tell_invitation:{table}", pending)

    async def review_rematch(self, errand: Errand) -> None:
        """An account that resigned is offered its seat too. A guest who did has no contacts."""
        id, asker = errand.facts
        old, owners = await glimpse(self._tables, id), await self._seats.owners(id)
        for seat, player in old.state.players.items():
            if seat != int(asker) and not (player.bot or player.vacant):
                guest = [Recipient(id, player.joined)] if player.present else []
                account = [Recipient(owners[player.joined])] if player.joined in owners else []
                await self._owe(f"tell_rematch:{id}:{asker}:{seat}", guest + account)

    async def tell_invitation(self, errand: Errand) -> None:
        id, account, contact_id = errand.facts
        recipient, table = Recipient(account), await glimpse(self._tables, id)
        contact = (await self._listening(recipient)).get(contact_id)
        owners = await self._seats.owners(id)
        company = [table.names[seat] for seat in table.state.voters()]
        if (
            not (contact and company)
            or table.state.status != "open"
            or account in map(owners.get, table.audience)
            or id not in await self._invitations.pending(account)
            or await self._was_told(id, contact)
            or (errand.tries == 1 and not await self._may_invite(contact))
        ):
            return
        game = f"{table.game} with {listed(company)}"
        text = f"You are invited to play {game}. Sit down or decline among your games."
        item = Item("invitation", text, f"{self._courier.home}/", id)
        await self._tell(recipient, contact, _Offer(id, f"An invitation: {game}", item))

    async def tell_rematch(self, errand: Errand) -> None:
        id, asker, seat, name, contact_id = errand.facts
        recipient = Recipient.named(name)
        contact = (await self._listening(recipient)).get(contact_id)
        new = await self._rematch_with_free_seat(id, int(seat))
        if not (contact and new) or await self._was_told(new, contact):
            return
        old, url = await glimpse(self._tables, id), self._courier.table_link(id, recipient, contact)
        eager = old.names[int(asker)]
        item = Item("rematch", f"{eager} wants a rematch.", url, id)
        await self._tell(
            recipient, contact, _Offer(new, f"A rematch: {old.game} with {eager}", item)
        )

    async def _rematch_with_free_seat(self, id: str, seat: Seat) -> str | None:
        old = (await glance_at(self._tables, {id: ()})).get(id)
        if old is None or old.rematch is None:
            return None
        new = (await glance_at(self._tables, {old.rematch: ()})).get(old.rematch)
        is_free = new and new.card.status == "open" and not new.card.players[seat]
        return old.rematch if is_free else None

    async def _owe(self, errand: str, recipients: list[Recipient]) -> None:
        """An address that several of them have is told once."""
        contacts = {id: each for each in recipients for id in await self._listening(each)}
        for id, recipient in contacts.items():
            await self._tables.store.agenda.owe(f"{errand}:{recipient}:{id}", self._now())

    async def _listening(self, recipient: Recipient) -> dict[str, Contact]:
        return {
            id: listing.contact
            for id, listing in (await self._book.listings(recipient)).items()
            if listing.is_open and "game" in listing.contact.topics
        }

    async def _may_invite(self, contact: Contact) -> bool:
        try:
            await self._throttle.spend(INVITATIONS_TOLD, contact.id)
        except TooFast:
            return False
        return True

    async def _was_told(self, table: str, contact: Contact) -> bool:
        return bool((await self._book.told(_doorstep(table), contact.id)).concerns)

    async def _tell(self, recipient: Recipient, contact: Contact, offer: _Offer) -> None:
        notice = Notice(offer.title, offer.item.url, [offer.item], offer.table)
        await self._courier.deliver(recipient, contact, notice)
        await self._book.mark(_doorstep(offer.table), contact.id, Told(frozenset({"offer"})))


def _doorstep(table: str) -> Recipient:
    """The place of those who have not sat down. Its marks are erased with the table's others."""
    return Recipient(table, 0)
