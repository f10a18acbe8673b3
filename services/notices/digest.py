"""The daily digest: every game that waits for somebody, at an hour of their own morning."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from domain.words import counted
from services.notices.book import Book
from services.notices.concerns import DAY_MS, Concern, concerns_of, game_of
from services.notices.contact import Contact, Recipient
from services.notices.courier import Courier
from services.notices.glimpse import glimpse
from services.notices.notice import Item, Notice
from services.notices.places import places_of
from services.play.clock import Now
from services.play.tables import Tables
from services.store.agenda import Errand

FORSAKEN_MS = 30 * DAY_MS
"""A game with no commit for this long, and no clock running, is left out."""
_MOST_GAMES = 20


class Digests:
    """One is on the agenda only while something waits, so idle players cost nothing."""

    def __init__(self, tables: Tables, courier: Courier, now: Now) -> None:
        self._tables, self._courier, self._now = tables, courier, now
        self._agenda, self._book = tables.store.agenda, Book(tables.store.link)

    async def expect(self, recipient: Recipient, contact: Contact, of: Iterable[Concern]) -> None:
        if "digest" in contact.topics and _waiting(of):
            await self._owe_next(recipient, contact)

    async def send(self, errand: Errand) -> int | None:
        name, id, day = errand.facts
        recipient = Recipient.named(name)
        listing = (await self._book.listings(recipient)).get(id)
        if not listing or not listing.is_open or "digest" not in listing.contact.topics:
            return None
        contact = listing.contact
        if self._now() < (due := _hour_on(date.fromisoformat(day), contact)):
            return due
        places = await places_of(self._tables.store.link, recipient)
        games = [await self._items(place, recipient, contact) for place in places]
        if not (games := [items for items in games if items]):
            return None
        await self._owe_next(recipient, contact)
        if errand.tries > 1 and self._now() >= due + DAY_MS // 2:
            return None  # tomorrow's will do
        home = f"{self._courier.home}/"
        items = [item for each in games[:_MOST_GAMES] for item in each]
        if more := games[_MOST_GAMES:]:
            items.append(Item("turn", f"And {len(more)} more.", home))
        title = f"Waiting for you: {counted(len(games), 'game')}"
        notice = Notice(title, items[0].url if len(games) == 1 else home, items, "digest")
        await self._courier.deliver(recipient, contact, notice)
        return None

    async def _owe_next(self, recipient: Recipient, contact: Contact) -> None:
        day = next_digest_day(contact, self._now())
        await self._agenda.owe(f"digest:{recipient}:{contact.id}:{day}", _hour_on(day, contact))

    async def _items(self, place: Recipient, recipient: Recipient, contact: Contact) -> list[Item]:
        table, now = await glimpse(self._tables, place.owner), self._now()
        party = table.audience.get(place.joined or 0)
        if party is None or (table.state.at + FORSAKEN_MS < now and not table.state.deadlines()):
            return []
        url = self._courier.table_link(table.id, recipient, contact)
        return [
            Item(concern.about, f"{game_of(table, party)}: {concern.text}", url, table.id)
            for concern in _waiting(concerns_of(table, party, contact.zone, now))
        ]


def next_digest_day(contact: Contact, now: int) -> date:
    today = datetime.fromtimestamp(now / 1000, ZoneInfo(contact.zone)).date()
    return today if now < _hour_on(today, contact) else today + timedelta(days=1)


def _hour_on(day: date, contact: Contact) -> int:
    """An hour that a clock change skips is the one after it. One that comes twice is the first."""
    return int(datetime.combine(day, time(contact.hour), ZoneInfo(contact.zone)).timestamp()) * 1000


def _waiting(concerns: Iterable[Concern]) -> list[Concern]:
    return [concern for concern in concerns if concern.about in ("turn", "vote", "dispute")]
