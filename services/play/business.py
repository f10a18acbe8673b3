"""A bound on table business. Each piece is a commit, and its words are read with the table."""

from domain.messages import Command, tag_of
from domain.secrecy import Seat
from domain.table.commands import TableCommand
from domain.table.state import TableState, business_key
from services.play.errors import TooLarge

WITH_WORDS = 300
OTHER = 5000


def check_business(state: TableState, seat: Seat | None, command: Command) -> None:
    """Each seat has a count of each kind, so nobody can use up another's, or their way out."""
    if isinstance(command, TableCommand):
        limit = WITH_WORDS if hasattr(command, "text") else OTHER
        if state.business.get(business_key(seat, command), 0) >= limit:
            kind = tag_of(type(command))
            raise TooLarge(f"You have sent `{kind}` {limit:,} times, the most that a table takes.")
