"""One person's talk at one table, to export or to erase. They are known by when they joined."""

from msgspec import Struct

from services.store.feeds import Feeds
from services.store.link import Link
from services.talk.messages import Message, message_in
from services.talk.talk import stored_as


class OwnTalk(Struct):
    table: list[Message]
    private: list[Message]
    """Both sent and received."""
    watchers: list[Message]
    notes: str


async def export_talk(link: Link, table: str, joined: int) -> OwnTalk:
    feeds = Feeds(link)

    async def said_in(feed: str) -> list[Message]:
        messages = map(message_in, await feeds.read(table, feed))
        return [message for message in messages if message.sender.joined == joined]

    private = [message_in(line) for line in await feeds.read(table, stored_as("private", joined))]
    _, notes = await feeds.notes(table, joined)
    return OwnTalk(await said_in("table"), private, await said_in("watchers"), notes)


async def erase_talk(link: Link, table: str, joined: int) -> None:
    """All that they wrote, wherever it went, and their own copy of what they were sent."""
    feeds = Feeds(link)
    for feed in await feeds.names(table):
        lines = await feeds.read(table, feed)
        if feed != stored_as("private", joined):
            lines = [line for line in lines if message_in(line).sender.joined == joined]
        await feeds.remove(table, feed, lines)
    await feeds.drop_notes(table, joined)
