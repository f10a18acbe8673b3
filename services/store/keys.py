"""Every key's name.

A table belongs to one of a fixed number of shards, and all of a shard's keys carry the same hash
tag. So a table's keys and its shard's outbox sit in one Cluster slot, and one script writes them.
Read models all have `:model:` in their names, and can be deleted at any time. A backup holds
every key that services/backup/scope.py does not leave out.
"""

import zlib
from functools import lru_cache
from typing import Final, NamedTuple

SHARD_COUNT: Final = 32
"""Part of the stored format."""

SIGNING_KEY: Final = "meadhall:signing-key"
AGENDA: Final = "meadhall:{notices}:agenda"
"""Sorted set: the errands owed to players, by when each is due."""
GATEWAYS: Final = "meadhall:gateways"
"""Sorted set, short-lived: the gateways that hold sockets, by when each one's lease ends."""
NOTICE_SECRET: Final = "meadhall:{notices}:secret"
"""String: what signs the links in mail, and Web Push."""
NO_MAIL: Final = "meadhall:{notices}:no-mail"
"""Set: keyed hashes of the mailboxes that must not be asked to confirm."""
PULSE: Final = "meadhall:{pulse}:latest"
"""String: when a gateway last served, by Redis's clock and by its own."""
OUTAGES: Final = "meadhall:{pulse}:outages"
"""List: the start and end of each outage."""
BROKER_NAMESPACE: Final = "meadhall:{broker}"
DEAD_LETTERS: Final = f"{BROKER_NAMESPACE}:tables.XQ"
"""Sorted set, Dramatiq's own: the messages that failed, by when."""
TRAFFIC_CHANNEL: Final = "meadhall:traffic"
"""Channel: each gateway's count of its busy clients."""
STAMPS: Final = "meadhall:stamps"
"""String: the stamps of the release that last looked through all read models for outdated ones."""
RESTORE: Final = "meadhall:restore"
"""String: the time of the latest restore from a backup, and whether it has finished."""
USERS_CHANNEL: Final = "meadhall:users"
"""Channel: every gateway and worker listens, to be counted by a restore and told of it."""


class ShardKeys(NamedTuple):
    prefix: str
    tables: str
    """Set: every table."""
    outbox: str
    """Stream: a note of each commit, for the relay."""
    behind: str
    """Sorted set: tables with work left for the workers, by when to look at them again."""
    lobby: str
    """Sorted set: listed tables, by their latest commit's time."""
    deadlines: str
    """Sorted set: tables, by their earliest deadline."""
    resting: str
    """Sorted set: finished tables, by when to compact them."""

    def list(self, status: str | None) -> str:
        """Sorted set, like `lobby`: what the lobby shows under this status."""
        return f"{self.lobby}:{status}" if status else self.lobby


class TableKeys(NamedTuple):
    shard: ShardKeys
    commits: str
    """Stream: the truth. An entry's id is its `seq`."""
    archive: str
    """String: all the commits of a compacted table. Its stream keeps only the last."""
    beside: str
    """Hash: what never enters the stream, such as the seed, names and hashed tokens."""
    retries: str
    """Hash: the commit that each idempotency key made."""
    plans: str
    """Hash: each player's private plan."""
    models: str
    """Hash: checkpoint, snapshot, public frame, lobby card and keyframes."""
    standings: str
    """List: the scores after each commit that changed them."""
    moves: str
    """Channel: each commit's `seq` and hash, or nothing when something beside them is erased."""
    updates: str
    """Channel: what spectators are sent."""


def _shard(number: int) -> ShardKeys:
    prefix = f"meadhall:{{s{number:02}}}"
    names = ("tables", "outbox", "behind", "model:lobby", "model:deadlines", "resting")
    return ShardKeys(prefix, *(f"{prefix}:{name}" for name in names))


SHARDS: Final = tuple(_shard(number) for number in range(SHARD_COUNT))


@lru_cache(maxsize=1024)
def table_keys(table: str) -> TableKeys:
    shard = SHARDS[zlib.crc32(table.encode()) % SHARD_COUNT]
    own, model = f"{shard.prefix}:table:{table}", f"{shard.prefix}:model:table:{table}"
    return TableKeys(
        shard,
        f"{own}:commits",
        f"{own}:archive",
        f"{own}:beside",
        f"{own}:retries",
        f"{own}:plans",
        model,
        f"{model}:standings",
        f"{own}:moves",
        f"{own}:updates",
    )


def failures_key(shard: ShardKeys) -> str:
    """Hash, short-lived: what has crashed, by table."""
    return f"{shard.prefix}:failures"


def errand_key(name: str) -> str:
    """Hash: an errand's body, and its lease and tries while it has any."""
    return f"meadhall:{{notices}}:errand:{name}"


def fence_key(number: int) -> str:
    """Written only so that there is a write for replicas to confirm. It lasts a millisecond."""
    return f"meadhall:{{{number}}}:fence"


class TalkKeys(NamedTuple):
    prefix: str
    counts: str
    """Hash: the number of each feed's latest message."""
    retries: str
    """Hash: the message that each idempotency key made."""
    tallies: str
    """Hash, short-lived: who is at the table, by gateway."""
    said: str
    """Channel: each message."""
    tallied: str
    """Channel: a nudge at each new tally."""

    def feed(self, name: str) -> str:
        """Sorted set: messages, by number."""
        return f"{self.prefix}:feed:{name}"

    def notes(self, joined: int) -> str:
        """Hash: one person's notes and their version."""
        return f"{self.prefix}:notes:{joined}"


def talk_keys(table: str) -> TalkKeys:
    prefix = f"{table_keys(table).shard.prefix}:table:{table}:talk"
    return TalkKeys(prefix, *(f"{prefix}:{name}" for name in TalkKeys._fields[1:]))


def orders_key(table: str) -> str:
    """Hash: each player's standing orders and queued move."""
    return f"{table_keys(table).shard.prefix}:table:{table}:orders"


def pack_key(hash: str) -> str:
    return f"meadhall:pack:{hash}"


_ACCOUNTS = "meadhall:{accounts}"
ACCOUNT_IDS: Final = f"{_ACCOUNTS}:ids"
"""Set: every account."""
ACCOUNT_LOGINS: Final = f"{_ACCOUNTS}:logins"
"""Hash: the account that each name and confirmed address belongs to."""
REVOKED_CHANNEL: Final = f"{_ACCOUNTS}:revoked"
"""Channel: the hashes of log-ins and API tokens that have just ended."""


def account_key(account: str) -> str:
    """String: an account's record."""
    return f"{_ACCOUNTS}:account:{account}"


def account_seats_key(account: str) -> str:
    """Set: an account's seats."""
    return f"{account_key(account)}:seats"


def owners_key(table: str) -> str:
    """Hash: the account of each player, by the commit at which they sat down."""
    return f"{table_keys(table).shard.prefix}:table:{table}:owners"


def account_notices_key(account: str) -> str:
    """Hash: an account's contacts."""
    return f"{account_key(account)}:notices"


def table_notices_key(table: str) -> str:
    """Hash: its guests' contacts, and what each contact has been told of the table."""
    return f"{table_keys(table).shard.prefix}:table:{table}:notices"


def account_invitations_key(account: str) -> str:
    """Hash: the tables that have invited an account, and how each invitation stands."""
    return f"{account_key(account)}:invitations"


def invited_key(table: str) -> str:
    """Set: the accounts that a table has invited."""
    return f"{table_keys(table).shard.prefix}:table:{table}:invited"


class RatingKeys(NamedTuple):
    results: str
    """Hash: the result of each rated table."""
    board: str
    """String: every account's skill, folded from the results."""


def rating_keys(game: str) -> RatingKeys:
    return RatingKeys(*(f"meadhall:{{ratings}}:model:{game}:{x}" for x in RatingKeys._fields))


def throttle_key(hash: str) -> str:
    """String, short-lived: when an allowance will be whole again."""
    return f"meadhall:throttle:{hash}"
