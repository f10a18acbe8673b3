"""What a move would lead to, worked out on a copy of the table (TBL-2.4)."""

from typing import Any

from msgspec import Struct

from domain.chance import Chance
from domain.game import Scores
from domain.messages import Command
from domain.options import Option
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.table.aggregate import Table
from domain.table.rules import check_mover, check_unfinished


class Refusal(Struct, frozen=True):
    rule: str
    reason: str


class Preview(Struct, frozen=True, omit_defaults=True):
    """Either `view` and `scores`, or `refusal`."""

    seq: int
    """The commit after which the move was tried."""
    view: Any = None
    scores: Scores | None = None
    ahead: list[Option] | None = None
    """For a move tried before its question: a suggested answer, and the drafts that extend it."""
    refusal: Refusal | None = None


class _NoChance(Chance):
    """Stops at the first draw, so that not even a refusal can depend on one."""

    def below(self, source: str, bound: int) -> int:
        raise _telling()


def preview(table: Table, seat: Seat, command: Command) -> Preview:
    check_unfinished(table)
    check_mover(table, seat, by_bot=False)
    if not command.previewable:
        raise Refused("TBL-2.4", "This kind of move cannot be tried out.")
    game = Table(table.id, table.title, table.pack, b"", table.snapshot()).running_game()
    game.chance, ahead = _NoChance(b""), None
    try:
        if (ahead := game.rehearse(seat, command)) is None:
            game.decide(seat, command, game.chance)
    except Refused:
        if not any(event.reveals for event in game.emitted):
            raise
    if any(event.reveals for event in game.emitted) or game.winners() is not None:
        raise _telling()
    return Preview(table.state.seq, game.view(seat), game.scores(), ahead)


def try_out(table: Table, seat: Seat, command: Command) -> Preview:
    """To somebody who only asks, a refusal is an answer like any other."""
    try:
        return preview(table, seat, command)
    except Refused as refused:
        return Preview(table.state.seq, refusal=Refusal(refused.rule, refused.reason))


def _telling() -> Refused:
    return Refused("TBL-2.4", "Trying this move out would show something that is hidden.")
