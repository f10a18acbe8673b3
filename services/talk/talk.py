"""Requests about talk. Each is checked against the table as it stands, and commits nothing."""

import secrets

import msgspec
from msgspec import Struct

from projections.moments import moment
from services.limits.throttle import Rate, Throttle
from services.play.clock import Now
from services.play.credentials import digest
from services.play.errors import Conflict, Malformed, NotYours, TooLarge
from services.play.tables import Tables
from services.store.feeds import Feeds
from services.store.journal import Retry
from services.talk import people
from services.talk.messages import (
    KEPT,
    NOTES_LIMIT,
    Feed,
    Message,
    Notes,
    Person,
    Recipient,
    TalkPage,
    message_in,
    message_text,
)

PAGE = 200
"""The most messages in one reply, or in one message of the live socket."""
MESSAGES = Rate("messages", 30, 60)
"""For each person at a table, or each address that watchers write from."""


class NewMessage(Struct, forbid_unknown_fields=True):
    text: str
    to: Recipient | None = None
    """For a private message."""
    name: str | None = None
    """A watcher's."""


class Sent(Struct):
    n: int
    """The message's number in the sender's feed."""


def stored_as(feed: Feed, joined: int | None) -> str:
    """Each person has a private feed of their own, with what they sent and what they were sent."""
    return f"private:{joined}" if feed == "private" else feed


class Talk:
    def __init__(self, tables: Tables, throttle: Throttle, now: Now) -> None:
        self._tables, self._throttle, self._now = tables, throttle, now
        self._feeds = Feeds(tables.store.link)

    async def person(self, id: str, token: str | None) -> Person:
        async with self._tables.hold(id) as held:
            return people.person_with(held, token)

    async def read(self, id: str, token: str | None, feed: Feed, after: int) -> TalkPage:
        reader = await self._reader(id, token, feed)
        lines = await self._feeds.read(id, stored_as(feed, reader.joined), after, PAGE + 1)
        if token and lines:
            await self._reader(id, token, feed)  # they may have left before this was said
        return TalkPage(feed, after, [message_in(line) for line in lines[:PAGE]], len(lines) > PAGE)

    async def say(
        self, id: str, token: str | None, feed: Feed, new: NewMessage, key: str | None, client: str
    ) -> Sent:
        text = message_text(new.text)
        if new.to and feed != "private":
            raise Malformed("Only a private message has `to`: all who read this feed would see it.")
        async with self._tables.hold(id) as held:
            people.check_writer(sender := people.person_with(held, token), feed, held)
            if sender.role == "watcher":
                sender = people.named_watcher(held, new.name)
            to = people.recipient(held, sender, new.to) if feed == "private" else None
        await self._throttle.spend(MESSAGES, f"{id} {sender.joined}" if token else client)
        feeds = [stored_as(feed, each.joined) for each in (sender, to) if each]
        body = msgspec.json.encode(Message(0, moment(self._now()), sender, to, text))
        scope = (sender.role, str(sender.joined or sender.name))
        retry = Retry(digest(*scope, key or secrets.token_hex(16)), digest(*feeds, text))
        if (n := await self._feeds.add(id, feeds, body, retry, KEPT[feed])) is None:
            raise Conflict("That Idempotency-Key was used for another message.")
        return Sent(n)

    async def notes(self, id: str, token: str) -> Notes:
        version, text = await self._feeds.notes(id, await self._note_taker(id, token))
        return Notes(text, version)

    async def keep_notes(self, id: str, token: str, notes: Notes) -> Notes:
        """A repeat finds its own text there, and so succeeds."""
        if len(notes.text) > NOTES_LIMIT:
            raise TooLarge(f"The notes are longer than {NOTES_LIMIT:,} characters.")
        joined = await self._note_taker(id, token)
        version, text = await self._feeds.keep_notes(id, joined, notes.version, notes.text)
        if text != notes.text:
            raise Conflict(f"The notes have been changed elsewhere, and are at version {version}.")
        return Notes(text, version)

    async def _reader(self, id: str, token: str | None, feed: Feed) -> Person:
        async with self._tables.hold(id) as held:
            people.check_reader(reader := people.person_with(held, token), feed, held)
        return reader

    async def _note_taker(self, id: str, token: str) -> int:
        person = await self.person(id, token)
        if person.role not in ("player", "referee") or person.joined is None:
            raise NotYours("Notes are for players and the referee.")
        return person.joined
