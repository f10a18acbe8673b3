"""A replayed frame is the frame that its seat was sent live."""

from contextlib import AsyncExitStack

import pytest

from domain.games import TITLES
from projections.replay import KEYFRAME_SPAN
from tests.support.hall import Sitting, eventually, updates_until

NAMES = ("Ann", "Bo", "Cai", "Di")


class Witness:
    """Plays a table, and keeps every frame that each seat's socket brings."""

    def __init__(self, table, sockets):
        self.table, self.sockets, self.sent, self.seq = table, sockets, {}, 0

    def latest(self, seat):
        return self.sent[seat, self.seq]

    async def hear(self, seq):
        self.seq = seq
        for seat, socket in enumerate(self.sockets):
            self.sent[seat, seq] = (await updates_until(socket, seq))[-1]["frame"]

    async def send(self, seat, command):
        reply = await self.table.send(seat, command)
        assert reply.status == 200, await reply.text()
        await self.hear((await reply.json())["seq"])

    async def move(self):
        seat = self.latest(0)["waiting_on"][0]
        await self.send(seat, await self.table.any_command(seat, self.latest(seat)["prompt"]))
        return seat

    async def play_until(self, seq):
        while self.seq < seq:
            await self.move()

    async def take_back_a_move(self):
        """Alone if one of the next moves allows it. Where each shows a card, it takes a vote."""
        for _ in range(12):
            seat = await self.move()
            for option in self.latest(seat)["table_options"]:
                if option["command"]["type"] == "take_back":
                    return await self.send(seat, option["command"])
        return await self.vote_to_rewind(self.seq)

    async def vote_to_rewind(self, move):
        await self.send(0, {"type": "propose", "matter": {"type": "rewind", "move": move}})
        vote = {"type": "vote", "motion": self.seq, "agree": True}
        for seat in range(1, len(self.sockets)):
            await self.send(seat, vote)


@pytest.mark.parametrize("game", TITLES)
async def test_a_replayed_frame_is_what_its_seat_was_sent_live(real_site, client, game):
    seats = max(2, TITLES[game].variants[0].min_seats)
    table = await Sitting.open(client, NAMES[:seats], game=game, seats=seats)
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(table.live(seat)) for seat in range(seats)]
        witness = Witness(table, sockets)
        await witness.hear(start := await table.seq())
        await witness.play_until(KEYFRAME_SPAN + 2)
        await witness.vote_to_rewind(KEYFRAME_SPAN - 4)
        await witness.take_back_a_move()
        await witness.move()
    undone, played = witness.latest(0)["undone"], range(start, witness.seq + 1)
    assert any(first < KEYFRAME_SPAN < last for first, last in undone)

    await real_site.worker()
    models = real_site.store().models
    await eventually(lambda: models.keyframe(table.id, KEYFRAME_SPAN))
    for seq in played:
        seat = seq % seats
        assert await table.read(f"/frames/{seq}", seat) == witness.sent[seat, seq]

    for seat in range(1, seats):
        assert (await table.send(seat, {"type": "resign"})).status == 200
    for seq in played:
        seat = (seq + 1) % seats
        assert await table.read(f"/frames/{seq}?as={seat}") == witness.sent[seat, seq]
