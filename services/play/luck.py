"""Where the server's own randomness enters a game."""

import secrets

from domain.chance import Chance
from domain.table.aggregate import Table


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def whim(table: Table) -> Chance:
    """For one decision of a bot at this table. It must say nothing of the table's own seed."""
    return Chance(secrets.token_bytes(32))
