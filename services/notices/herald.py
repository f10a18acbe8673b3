"""Telling each contact what concerns it at a table: once, and not too often."""

import asyncio

from services.accounts.seats import Seats
from services.notices.book import Book, Told
from services.notices.concerns import NEWS_MS, TOPICS, Concern, concerns_of, game_of
from services.notices.contact import Recipient
from services.notices.courier import Courier
from services.notices.digest import Digests
from services.notices.glimpse import audience_of, glimpse
from services.notices.notice import About, Item, Notice
from services.orders.clerk import Clerk
from services.play.clock import Now
from services.play.tables import Tables
from services.settings import Settings
from services.store.agenda import Errand
from services.store.restores import latest_restore

_TITLES: dict[About, str] = {
    "restored": "Play has gone back",
    "late": "Your time has run out",
    "soon": "Your time is running out",
    "turn": "Your turn",
    "vote": "Your vote is needed",
    "dispute": "A move is disputed",
    "outcome": "A matter is settled",
    "ended": "The game is over",
    "started": "The game has started",
}


class Herald:
    def __init__(
        self, tables: Tables, courier: Courier, digests: Digests, settings: Settings, now: Now
    ) -> None:
        self._tables, self._courier, self._digests, self._now = tables, courier, digests, now
        link = tables.store.link
        self._agenda, self._book, self._seats = tables.store.agenda, Book(link), Seats(link)
        self._delay, self._gap = settings.notice_delay * 1000, settings.notice_gap * 1000

    async def hear(self, table: str) -> None:
        """The table has news. All that comes within the delay is looked at together."""
        if await self._book.may_listen(table):
            await self._agenda.owe(f"table:{table}", self._now() + self._delay)

    async def review(self, errand: Errand) -> int | None:
        """Give each contact an errand of its own, so that one that fails holds up no other."""
        (table,) = errand.facts
        # Read first, so that none of them can have sat down since the table was looked at.
        guests = await self._book.guests(table)
        async with self._tables.hold(table) as held:
            state = held.table.state
            audience = audience_of(state)
            closes = state.at + NEWS_MS if state.status == "finished" else None
        if closes and closes <= self._now():
            await self._book.close_table(table)
            return None
        for guest in guests:
            if guest.joined not in audience:
                await self._book.erase(guest)
        owners = await self._seats.owners(table)
        await asyncio.gather(*(self._owe(table, joined, owners) for joined in audience))
        return closes

    async def tell(self, errand: Errand) -> int | None:
        """Send what is ripe, and say when the rest will be."""
        place, recipient = map(Recipient.named, errand.facts[:2])
        listing = (await self._book.listings(recipient)).get(errand.facts[2])
        if not listing or not listing.is_open:
            return None
        await Clerk(self._tables, self._now).answer(place.owner)  # an answered turn is not told
        contact, table = listing.contact, await glimpse(self._tables, place.owner)
        if (party := table.audience.get(place.joined or 0)) is None:
            return None
        now = self._now()
        concerns = concerns_of(table, party, contact.zone, now)
        await self._digests.expect(recipient, contact, concerns)

        before = await self._book.told(place, contact.id)
        standing = {concern.key for concern in concerns if concern.since <= now}
        told = Told(before.concerns & standing, before.at)
        # What stood at a restore may have been told since the backup, whose marks do not say so.
        restore = await latest_restore(self._tables.store.link)
        untold = [
            concern
            for concern in concerns
            if concern.key not in told.concerns
            and TOPICS[concern.about] in contact.topics
            and concern.since >= contact.added
            and (not restore or concern.since > restore.at or concern.about == "restored")
        ]
        if any(self._ripens(concern, told, now) == now for concern in untold):
            going = [c for c in untold if c.key in standing and c.tellable_from(now) == now]
            untold = [concern for concern in untold if concern not in going]
            url = self._courier.table_link(table.id, recipient, contact)
            title = f"{_TITLES[going[0].about]}: {game_of(table, party)}"
            items = [Item(concern.about, concern.text, url, table.id) for concern in going]
            await self._courier.deliver(recipient, contact, Notice(title, url, items, table.id))
            has_turn = any(concern.about == "turn" for concern in going)
            told = Told(told.concerns | {each.key for each in going}, now if has_turn else told.at)
        if told != before:
            await self._book.mark(place, contact.id, told)
        return min((self._ripens(concern, told, now) for concern in untold), default=None)

    async def _owe(self, table: str, joined: int, owners: dict[int, str]) -> None:
        """An address that both the seat and its account have is told once."""
        place = Recipient(table, joined)
        recipients = [place, Recipient(owners[joined])] if joined in owners else [place]
        contacts = {
            id: recipient
            for recipient in recipients
            for id, listing in (await self._book.listings(recipient)).items()
            if listing.is_open
        }
        for id, recipient in contacts.items():
            await self._agenda.owe(f"tell:{place}:{recipient}:{id}", self._now())

    def _ripens(self, concern: Concern, told: Told, now: int) -> int:
        """Somebody who is at the board moves before their turn is told. An open tab alone counts
        for nothing."""
        ripe = concern.since
        if concern.about == "turn":
            wait = max(self._delay, self._gap) if concern.is_own_doing else self._delay
            ripe = max(ripe + wait, told.at + self._gap)
        return concern.tellable_from(max(ripe, now))
