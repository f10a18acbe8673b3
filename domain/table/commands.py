"""Commands about the table rather than its game."""

from domain.messages import Command
from domain.table.state import Terms


class OpenTable(Command, frozen=True):
    terms: Terms
    bots: tuple[str, ...]
    public_key: str


class TakeSeat(Command, frozen=True):
    name_hash: str
    nonce: str | None = None


class CallTime(Command, frozen=True):
    """Sent by the server when a deadline has passed."""


class Resign(Command, frozen=True):
    """Leave the game for good."""


SEAT_COMMANDS = (Resign,)
"""Those that a seat may send. The server alone sends the others."""
