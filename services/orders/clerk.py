"""Answering for the seats that a table waits for.

An answer takes three steps: it is written on the sheet, committed, and noted as made. Each step
can be repeated by any process. So it is made once, and never after the player has withdrawn it.
"""

import msgspec
from msgspec import Raw

from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table import routines
from domain.table.aggregate import Table
from domain.table.matters import Rewind
from domain.table.state import TableState
from services.orders.sheet import Answer, OrderReport, Sheet
from services.play.clock import Now
from services.play.committer import Proposal, commit
from services.play.decoding import read_command
from services.play.errors import StalePrompt
from services.play.tables import Held, Tables
from services.store.journal import Retry
from services.store.orders import Orders


class Clerk:
    def __init__(self, tables: Tables, now: Now) -> None:
        self._tables, self._now = tables, now
        self._orders = Orders(tables.store.link)

    async def answer(self, id: str) -> None:
        """Until no order has anything left to say. A table without orders costs one read."""
        changed = True
        while changed:
            changed = False
            for joined in await self._orders.givers(id):
                changed |= await self._step(id, joined)

    async def _step(self, id: str, joined: int) -> bool:
        # Read first, so that the sheet cannot be of a later commit than the table.
        stored = await self._orders.read(id, joined)
        async with self._tables.hold(id) as held:
            seat = _seat_of(held.table.state, joined)
            if seat is None or not stored:
                await self._orders.swap(id, joined, stored, b"")
                return False
            sheet = Sheet.read(stored, held.table)
            if sheet.answering:
                await self._make(held, seat, sheet, sheet.answering)
            elif _may_answer(held.table.state, seat):
                sheet.answering = _take_queued(held.table, seat, sheet) or _follow_orders(
                    held.table, seat, sheet
                )
        if (body := msgspec.json.encode(sheet)) == stored:
            return False
        await self._orders.swap(id, joined, stored, body)
        return True

    async def _make(self, held: Held, seat: Seat, sheet: Sheet, answer: Answer) -> None:
        def propose() -> Proposal:
            state = held.table.state
            player = state.players[seat]
            if (player.prompt, player.joined) != (answer.prompt, joined) or not player.present:
                raise StalePrompt("The question had been answered already.")
            command = read_command(held.table, bytes(answer.command))
            return Proposal(held.table.propose(seat, command, self._now()))

        joined, sheet.answering = held.table.state.players[seat].joined, None
        retry = Retry(f"orders:{joined}:{answer.prompt}", "-")
        try:
            entry = await commit(self._tables, held, retry, propose)
        except StalePrompt as stale:
            sheet.report(OrderReport("dropped", held.table.state.seq, answer.label, str(stale)))
        except Refused as refusal:
            sheet.refused = answer.prompt
            sheet.report(
                OrderReport(
                    "dropped", held.table.state.seq, answer.label, refusal.reason, refusal.rule
                )
            )
        else:
            sheet.note_answer(answer, entry.commit.seq)


def _seat_of(state: TableState, joined: int) -> Seat | None:
    """`None` once they play no more."""
    seats = state.voters() if state.status == "playing" else ()
    return next((seat for seat in seats if state.players[seat].joined == joined), None)


def _may_answer(state: TableState, seat: Seat) -> bool:
    """Orders do not run on from a position that somebody has called into question."""
    undoing = any(isinstance(motion.matter, Rewind) for motion in state.motions.values())
    return seat in state.waiting_on and not (undoing or state.disputes or state.bot_for(seat))


def _take_queued(table: Table, seat: Seat, sheet: Sheet) -> Answer | None:
    queued, foresight = sheet.queued, table.title.foresight
    if not (queued and foresight and foresight.has_come(table.game, seat)):
        return None
    try:
        routines.check_queued(table, seat, read_command(table, bytes(queued.command)), queued.trail)
    except Refused as refusal:
        sheet.drop_queued(table.state.seq, refusal.reason, refusal.rule)
        return None
    sheet.queued = None
    return Answer(table.state.players[seat].prompt, queued.command, queued.trail[-1])


def _follow_orders(table: Table, seat: Seat, sheet: Sheet) -> Answer | None:
    player = table.state.players[seat]
    if not sheet.standing or sheet.is_resting(player.last_move) or sheet.refused == player.prompt:
        return None
    for order, command, label in routines.answers(table, routines.sight_of(table, seat)):
        if order.id in sheet.standing:
            if player.last_move != sheet.last_answer:
                sheet.streak = 0
            return Answer(player.prompt, Raw(msgspec.json.encode(command)), label, order.words)
    return None
