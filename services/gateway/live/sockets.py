"""One live socket, brought up to date with no gap and no repeat.

A socket knows how far it has been sent the game, and each feed of talk that it asked for. While it
is in step it takes the messages that its room shares, or a player's own from the cached aggregate.
Otherwise it catches up from the store in a task of its own, so nothing is queued for a slow client
and nobody waits for one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import msgspec
import structlog
from aiohttp import WSCloseCode, WSMsgType, web

from domain.commits import Mark
from projections.spectators import Update
from services.gateway.live.outlet import Outlet, text_frame
from services.play.errors import HistoryChanged, Rejected
from services.play.queries import Queries
from services.store.errors import StoreAway
from services.talk.messages import Feed, Person
from services.talk.people import FeedClosed
from services.talk.talk import Talk

log = structlog.get_logger()

HISTORY_CHANGED = 4409
"""The close code for a client that holds a commit which the store has lost."""

Topic = Literal["game", "presence", "answer"] | Feed


@dataclass(frozen=True)
class Subscription:
    """Who has come, and what they asked for."""

    table: str
    token: str | None
    person: Person
    seq: int
    feeds: dict[Feed, int]
    """The latest message that the client already has, in each feed that it wants."""
    presence: bool
    hash: str | None = None
    """Of commit `seq`, as the client has it."""


class Socket:
    def __init__(
        self,
        request: web.Request,
        ws: web.WebSocketResponse,
        queries: Queries,
        talk: Talk,
        wants: Subscription,
    ) -> None:
        self.ws, self.wants = ws, wants
        self.crash: Exception | None = None
        self._outlet, self._queries, self._talk = Outlet(request, ws), queries, talk
        self._sent: dict[Topic, int] = {"game": wants.seq}
        self._sent.update(wants.feeds.items())
        self._hash = wants.hash
        self._greeted: set[Topic] = set()
        self._expected: dict[Topic, int] = {}
        self._heard_of: Mark | None = None
        """While the game is due: the commit to reach, or `None` to ask the store."""
        self._presence = self._answer = b""
        self._due: dict[Topic, None] = {}
        """What to catch up on, in turn."""
        self._task: asyncio.Task[None] | None = None

    def offer(
        self, topic: Topic, after: int, until: int, frame: bytes, hash: str | None = None
    ) -> None:
        """Send a shared frame if it is the very next one."""
        if after == self._sent[topic] and self._in_step():
            self._sent[topic], self._hash = until, hash or self._hash
            self._outlet.write(frame)
        elif until > self._sent[topic]:
            self.refresh(topic)

    async def show(self, presence: bytes) -> None:
        """This never waits: a client that is behind gets only the latest."""
        self._presence = presence
        if self._in_step():
            self._outlet.write(text_frame(presence))
        else:
            self.refresh("presence")

    def answer(self, message: bytes, made: Mark | None = None) -> None:
        """It goes out behind all that is due, and behind the commit that the request `made`."""
        self._answer = text_frame(message)
        if made and made.hash != self._hash:
            if self._send_at_hand(made, self._answer):
                return
            self._owe_commit(made)
        if self._in_step():
            self._outlet.write(self._answer)
        else:
            self._owe("answer")

    @property
    def position(self) -> Mark | None:
        """The commit that the client has been brought to, unless more is on its way."""
        is_known = self._hash and self._task is None
        return Mark(self._sent["game"], self._hash or "") if is_known else None

    def hear_of(self, commit: Mark) -> None:
        if commit.hash != self._hash and not self._send_at_hand(commit):
            self._owe_commit(commit)

    def refresh(self, *topics: Topic) -> None:
        if "game" in topics:
            self._heard_of = None
        self._owe(*topics)

    def _owe_commit(self, commit: Mark) -> None:
        if "game" not in self._due or (self._heard_of and self._heard_of.seq < commit.seq):
            self._heard_of = commit
        elif self._heard_of != commit:
            self._heard_of = None
        self._owe("game")

    def _owe(self, *topics: Topic) -> None:
        self._due |= dict.fromkeys(topics)
        if self._task is None:
            self._task = asyncio.create_task(self._catch_up())

    def expect(self, topic: Topic, until: int) -> None:
        """Catch up if short of this. Once is enough: what is missing may be erased or closed."""
        if until > max(self._sent[topic], self._expected.get(topic, 0)):
            self._expected[topic] = until
            self.refresh(topic)

    async def listen(self, serve: Callable[[bytes], Awaitable[None]]) -> None:
        """Until the socket closes. aiohttp would queue a pong for every ping, read or not."""
        with suppress(ConnectionError):
            async for message in self.ws:
                if message.type is WSMsgType.TEXT:
                    await serve(message.data.encode())
                elif message.type is WSMsgType.BINARY:
                    await serve(message.data)
                elif message.type is WSMsgType.PING and not self._outlet.is_backlogged():
                    await self.ws.pong(message.data)
                if "answer" in self._due and self._task:
                    await self._task  # a client that does not read may not ask for more

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def close(self, code: int) -> None:
        if self._outlet.is_backlogged():
            self._outlet.abort()
        elif "answer" in self._due:  # to the very command that ended its token, perhaps
            await self._send_next("answer")
        await self.ws.close(code=code, drain=False)

    async def _catch_up(self) -> None:
        try:
            while self._due:
                await self._outlet.drain()
                topic = next(iter(self._due))
                await self._send_next(topic)
        except (TimeoutError, StoreAway):
            await self.close(WSCloseCode.TRY_AGAIN_LATER)
        except HistoryChanged:
            await self.close(HISTORY_CHANGED)
        except Rejected:
            await self.close(WSCloseCode.POLICY_VIOLATION)
        except ConnectionError:
            pass
        except Exception as error:
            self.crash = error
            log.exception("live update failed", table=self.wants.table)
            await self.close(WSCloseCode.INTERNAL_ERROR)
        finally:
            self._task = None

    async def _send_next(self, topic: Topic) -> None:
        self._due.pop(topic, None)
        if topic == "game":
            await self._send_update()
        elif topic == "presence":
            self._outlet.write(text_frame(self._presence))
        elif topic == "answer":
            self._outlet.write(self._answer)
        else:
            await self._send_talk(topic)

    async def _send_update(self) -> None:
        wants = self.wants
        if self._heard_of and self._heard_of.hash == self._hash:
            return
        update = await self._queries.update(
            wants.table, wants.token, self._sent["game"], self._hash, self._heard_of
        )
        self._pass_on(update)

    def _send_at_hand(self, commit: Mark, then: bytes = b"") -> bool:
        """With no task, where none is needed. What fails here fails again in one, and is met."""
        if self._in_step() and (at := self.position):
            with suppress(Exception):
                update = self._queries.update_at_hand(
                    self.wants.table, self.wants.token, at, commit
                )
                if update and update.commits:
                    self._pass_on(update, then)
                    return True
        return False

    def _pass_on(self, update: Update, then: bytes = b"") -> None:
        if update.commits or "game" not in self._greeted:
            self._send("game", update.seq, update, then)
        self._hash = (update.frame or update.commits[-1]).hash
        if update.frame is None:
            self.refresh("game")
        elif update.frame.status == "finished":
            self.refresh(*(feed for feed in self.wants.feeds if feed not in self._greeted))

    async def _send_talk(self, feed: Feed) -> None:
        table, token = self.wants.table, self.wants.token
        try:
            page = await self._talk.read(table, token, feed, self._sent[feed])
        except FeedClosed:
            self._greeted.discard(feed)  # so that it is tried again when the game ends
            return
        if page.messages or feed not in self._greeted:
            self._send(feed, page.messages[-1].n if page.messages else page.after, page)
        if page.more:
            self.refresh(feed)

    def _send(self, topic: Topic, until: int, message: msgspec.Struct, then: bytes = b"") -> None:
        """`then` is a frame that goes in the same system call."""
        self._outlet.write(text_frame(msgspec.json.encode(message)) + then)
        self._sent[topic] = until
        self._greeted.add(topic)

    def _in_step(self) -> bool:
        return self._task is None and not self._outlet.is_backlogged()
