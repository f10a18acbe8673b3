"""The places that are open at a table, and the invite to each. None is stored: each is derived."""

import hmac
from collections.abc import Iterator
from typing import Literal, NamedTuple

from domain.secrecy import Seat
from domain.table.matters import Role
from domain.table.state import TableState
from services.play.credentials import invite_of


class Opening(NamedTuple):
    role: Role | Literal["substitute"]
    seat: Seat | None
    invite: str


def official_invite(pepper: bytes, role: Role, named: int) -> str:
    return invite_of(pepper, f"{role} {named}")


def openings(state: TableState, pepper: bytes) -> Iterator[Opening]:
    if state.status == "finished":
        return
    for seat, player in sorted(state.players.items()):
        if player.offered:
            yield Opening("substitute", seat, invite_of(pepper, f"seat {seat} {player.offered}"))
    for role, official in state.officials.items():
        if not official.joined:
            yield Opening(role, None, official_invite(pepper, role, official.named))


def openings_known_to(state: TableState, pepper: bytes, seat: Seat) -> list[Opening]:
    """A player who is still in their seat chooses their own substitute."""
    return [
        opening
        for opening in openings(state, pepper)
        if opening.seat is None or opening.seat == seat or state.players[opening.seat].vacant
    ]


def opening_for(state: TableState, pepper: bytes, invite: str) -> Opening | None:
    given = invite.encode()
    fitting = (o for o in openings(state, pepper) if hmac.compare_digest(o.invite.encode(), given))
    return next(fitting, None)
