"""A table's open votes and disputes, and its officials, as everybody sees them."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from domain.secrecy import Seat
from domain.table.commands import Verdict
from domain.table.disputes import wish_of
from domain.table.matters import Matter, Role
from domain.table.motions import silence_consents, yet_to_vote
from domain.table.state import TableState
from domain.table.texts import Texts, said_at
from domain.table.wording import matter_in_words
from projections.moments import moment


class MotionShown(Struct, frozen=True):
    id: int
    seat: Seat
    matter: Matter
    text: str
    said: str | None
    waiting_on: list[Seat]
    lapses: datetime
    silence_consents: bool
    """Whether it is carried when it lapses."""


class AnswerShown(Struct, frozen=True):
    seat: Seat
    wants: Verdict
    said: str | None


class DisputeShown(Struct, frozen=True):
    id: int
    seat: Seat
    move: int
    reason: str | None
    """`null` once it has been erased."""
    answers: list[AnswerShown]
    waiting_on: list[Seat]
    """Those who have not answered."""
    stops_clocks: bool
    lapses: datetime


class OfficialShown(Struct, frozen=True):
    role: Role
    name: str
    present: bool
    """Whether they have taken up their link."""
    looked: int | None
    """The `seq` of a referee's latest look at secrets."""


def motions_of(state: TableState, texts: Texts, names: Sequence[str]) -> list[MotionShown]:
    return [
        MotionShown(
            id=id,
            seat=motion.seat,
            matter=motion.matter,
            text=f"{names[motion.seat]} proposes to {matter_in_words(motion.matter, names)}.",
            said=said_at(texts, id),
            waiting_on=yet_to_vote(state, motion),
            lapses=moment(motion.lapses),
            silence_consents=silence_consents(state, motion.matter),
        )
        for id, motion in state.motions.items()
    ]


def disputes_of(state: TableState, texts: Texts) -> list[DisputeShown]:
    return [
        DisputeShown(
            id=id,
            seat=dispute.seat,
            move=dispute.move,
            reason=said_at(texts, id),
            answers=[
                AnswerShown(seat, each.wants, None if each.seq == id else said_at(texts, each.seq))
                for seat, each in dispute.answers.items()
                if wish_of(state, dispute, seat)
            ],
            waiting_on=[seat for seat in state.voters() if not wish_of(state, dispute, seat)],
            stops_clocks=dispute.stops_clocks,
            lapses=moment(dispute.lapses),
        )
        for id, dispute in state.disputes.items()
    ]


def officials_of(state: TableState, texts: Texts) -> list[OfficialShown]:
    return [
        OfficialShown(
            role, said_at(texts, each.named) or role.title(), bool(each.joined), each.looked or None
        )
        for role, each in state.officials.items()
    ]
