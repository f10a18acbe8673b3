"""Bots that play at random over the public API, and write down every receipt."""

import asyncio
import itertools
import random
from contextlib import suppress

import msgspec
from msgspec import Raw, Struct

from domain.games import TITLES
from domain.receipts import Receipt
from tests.faults.client import Client, Watcher
from tests.faults.ledger import Promise

_OPENING = ("take_back", "dispute", "rewind")
_ANSWERING = ("vote", "answer_dispute", "withdraw_dispute")
_MEMBERS = 3
_MIX = {"ravens": 5, "vikings": 4, "thrones": 2}
"""Tables at once, or else one. The store does the same for any game, so cheap ones play most."""


class _Option(Struct):
    command: Raw
    draft: bool = False


class _Options(Struct):
    options: list[_Option]


class _Prompt(_Options):
    id: str


class _Frame(Struct):
    """Only what a random player needs: skipping the view keeps the driver cheap."""

    seq: int
    status: str
    seat: int | None
    waiting_on: list[int]
    prompt: _Prompt | None
    motions: list[Raw]
    disputes: list[Raw]
    table_options: list[_Option]
    receipt: Receipt | None = None


class Players:
    """Keeps some tables of every game going."""

    def __init__(
        self, client: Client, tasks: asyncio.TaskGroup, seed: int, pause: float = 0
    ) -> None:
        self.pause = pause
        self.members: list[str] = []
        """The API tokens of those who have accounts."""
        self.watchers: list[Watcher] = []
        self.is_stopping = False
        self.client, self._tasks, self._seed = client, tasks, seed
        self._watching: list[asyncio.Task[None]] = []
        self._playing: list[asyncio.Task[None]] = []

    async def start(self, tables_a_game: int | None) -> None:
        self.members = [await self.client.sign_up() for _ in range(_MEMBERS)]
        for game in TITLES:
            for n in range(tables_a_game or _MIX.get(game, 1)):
                self._playing.append(self._tasks.create_task(self._keep_playing(game, n)))

    async def stop(self) -> None:
        """Every request under way is first seen through to its answer."""
        self.is_stopping = True
        await asyncio.gather(*self._playing)

    def watch(self, watcher: Watcher) -> None:
        if watcher not in self.watchers:
            self.watchers.append(watcher)
        watcher.is_over = False
        self._watching.append(self._tasks.create_task(watcher.run()))

    def abandon(self) -> None:
        for task in (*self._playing, *self._watching):
            task.cancel()

    async def _keep_playing(self, game: str, place: int) -> None:
        for number in itertools.count(place + list(TITLES).index(game)):
            if self.is_stopping:
                return
            party = Party(self, game, f"{self._seed} {game} {place} {number}")
            is_brief = number % 5 == 0
            if await party.sit_down(
                with_bot=number % 3 == 1,
                with_clock=number % 2 == 1,
                with_socket=number % 4 == 2,
                with_accounts=is_brief,
            ):
                await party.play(30 if is_brief else 5000)
                await party.leave()


class Party:
    """The people at one table. Neighbours use different gateways."""

    def __init__(self, players: Players, game: str, seed: str) -> None:
        self._players, self._client, self._game = players, players.client, game
        self._ledger, self._rng = players.client.ledger, random.Random(seed)
        self.keys = (f"{seed} {n}".replace(" ", "-") for n in itertools.count())
        self.tokens: list[str] = []

    async def sit_down(
        self, *, with_bot=False, with_clock=False, with_socket=False, with_accounts=False
    ) -> bool:
        rng = self._rng
        variant = rng.choice(TITLES[self._game].variants)
        seats = rng.randint(max(variant.min_seats, 2), variant.max_seats)
        terms = {"game": self._game, "variant": variant.id, "seats": seats, "listed": True}
        terms["bots"] = ["random"] * with_bot
        terms["clock"] = {"move_seconds": 1, "on_timeout": "remind"} if with_clock else None
        if not (opened := await self._client.ask(rng.randrange(2), "", terms)):
            self._ledger.find("reply", f"A table was refused: {terms}.")
            return False
        opened = msgspec.json.decode(opened)
        self.id = opened["id"]
        self._watcher = Watcher(self._client, self.id, None, rng.randrange(2))
        self._players.watch(self._watcher)
        members = rng.sample(self._players.members, 2) if with_accounts else []
        for seat in range(seats - with_bot):
            join = {"name": f"Player {seat + 1}", "invite": opened["invite"]}
            member = members.pop() if members else None
            reply = await self._client.ask(seat, f"/{self.id}/seats", join, member, next(self.keys))
            if not reply:
                self._ledger.find("reply", f"Seat {seat} at {self.id} was refused.")
                return False
            joined = msgspec.json.decode(reply)
            self.tokens.append(joined["token"])
            self._ledger.promises[self.id].append(Promise(Receipt(**joined["receipt"]), None, None))
        if with_socket:
            self._players.watch(Watcher(self._client, self.id, self.tokens[0], 0))
        return True

    async def play(self, steps: int) -> None:
        frame = None
        for _ in range(steps):
            frame = frame or await self._look(0)
            if self._players.is_stopping or (frame and frame.status == "finished"):
                return
            frame = frame and await self._step(frame)
            if self._players.pause:
                await asyncio.sleep(self._players.pause)

    async def leave(self) -> None:
        """The last tables of a run are left as they stand."""
        for seat in range(len(self.tokens)):
            frame = await self._look(seat)
            if self._players.is_stopping or not frame or frame.status == "finished":
                return
            await self.send(seat, Raw(b'{"type":"resign"}'))

    async def _step(self, frame: _Frame) -> _Frame | None:
        is_open = frame.motions or frame.disputes
        if self._rng.random() < (0.3 if is_open else 0.03):
            seat = self._rng.randrange(len(self.tokens)) if is_open else frame.seat
            return await self._do_business(seat, _ANSWERING if is_open else _OPENING)
        waiting = [seat for seat in frame.waiting_on if seat < len(self.tokens)]
        if not waiting:
            await self._wait_for_bot(frame.seq)
            return None
        if len(waiting) == 1:
            return await self._move(waiting[0], frame)
        replies = await asyncio.gather(*(self._move(seat, frame) for seat in waiting))
        return max(filter(None, replies), key=lambda reply: reply.seq, default=None)

    async def _wait_for_bot(self, seq: int) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(0.5):
                while len(self._watcher.hashes) <= seq:
                    self._watcher.news.clear()
                    await self._watcher.news.wait()

    async def _look(self, seat: int) -> _Frame | None:
        reply = await self._client.ask(seat, f"/{self.id}", token=self.tokens[seat])
        return reply and msgspec.json.decode(reply, type=_Frame)

    async def _move(self, seat: int, frame: _Frame | None) -> _Frame | None:
        frame = frame if frame.seat == seat else await self._look(seat)
        if not (frame and frame.prompt):
            return frame
        option = self._rng.choice(frame.prompt.options)
        while option.draft:
            draft, token = {"command": option.command}, self.tokens[seat]
            if not (reply := await self._client.ask(seat, f"/{self.id}/options", draft, token)):
                return None
            option = self._rng.choice(msgspec.json.decode(reply, type=_Options).options)
        # Without its prompt, only the key keeps a retried move from being made twice.
        prompt = None if frame.waiting_on == [seat] and frame.seq % 2 else frame.prompt.id
        return await self.send(seat, option.command, prompt)

    async def _do_business(self, seat: int, kinds: tuple[str, ...]) -> _Frame | None:
        frame = await self._look(seat)
        offered = [each.command for each in frame.table_options] if frame else []
        if not (offered := [command for command in offered if _kind(command) in kinds]):
            return frame
        if reply := await self.send(seat, command := self._rng.choice(offered)):
            self._ledger.business[_kind(command)] += 1
        return reply

    async def send(self, seat: int, command: Raw, prompt: str | None = None) -> _Frame | None:
        """Now and then through both gateways at once, as an impatient client would."""
        path, key, ledger = f"/{self.id}/commands", next(self.keys), self._ledger
        request = (path, {"command": command, "prompt": prompt}, self.tokens[seat], key)
        if self._rng.random() < 0.02:
            replies = await asyncio.gather(*(self._client.ask(n, *request) for n in (0, 1)))
        else:
            replies = [await self._client.ask(seat, *request)]
        frames = [msgspec.json.decode(reply, type=_Frame) for reply in replies if reply]
        if not frames:
            return None
        if len({frame.receipt for frame in frames}) > 1:
            ledger.find("twice", f"One key got two receipts at {self.id}.")
        ledger.promises[self.id].append(Promise(frames[0].receipt, seat, bytes(command)))
        ledger.moves += 1
        ledger.games[self._game] += 1
        ledger.latest_table = self.id
        return frames[0]


def _kind(command: Raw) -> str:
    fields = msgspec.json.decode(command)
    return fields.get("matter", fields)["type"]
