"""Which keys a backup holds: all that are not named here."""

import re
from typing import Final

from services.store.keys import account_key

_SHARD: Final = r"meadhall:\{s\d\d\}"

REBUILT: Final = (
    r".*:model:.*",
    rf"{_SHARD}:(tables|outbox|behind|resting)",
    r"meadhall:\{accounts\}:(ids|logins)",
    r"meadhall:(restore|stamps)",
)
"""A restore makes these again, or has the workers do so."""

SHORT_LIVED: Final = (
    r"meadhall:\{broker\}.*",
    r"meadhall:\{notices\}:(agenda|errand:.*)",
    r"meadhall:gateways",
    r"meadhall:throttle:.*",
    r"meadhall:\{\d+\}:fence",
    rf"{_SHARD}:failures",
    rf"{_SHARD}:table:\w+:talk:tallies",
)
"""These are of no worth by the time of a restore. The errands would be run a second time."""

_LEFT_OUT: Final = re.compile("|".join((*REBUILT, *SHORT_LIVED)), re.DOTALL)
_OF_TABLE: Final = re.compile(rf"{_SHARD}:table:(\w+):")
_OF_ACCOUNT: Final = re.compile(re.escape(account_key("")) + "([^:]+)")


def is_backed_up(key: str) -> bool:
    return key.startswith("meadhall:") and not _LEFT_OUT.fullmatch(key)


def table_of(key: str) -> str | None:
    return match[1] if (match := _OF_TABLE.match(key)) else None


def account_of(key: str) -> str | None:
    return match[1] if (match := _OF_ACCOUNT.match(key)) else None


def account_recorded_at(key: str) -> str | None:
    """Only for the record itself, and not for the keys beside it."""
    return match[1] if (match := _OF_ACCOUNT.fullmatch(key)) else None
