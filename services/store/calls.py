"""What can be told from a Redis command: the slot that it goes to, and whether it only reads."""

from typing import Any

from redis.crc import key_slot

Call = tuple[Any, ...]
"""A Redis command and its arguments."""

_READS = frozenset(
    """PING ECHO TIME EXISTS TYPE TTL PTTL DUMP MEMORY GET MGET GETRANGE STRLEN
    HGET HMGET HGETALL HEXISTS HKEYS HVALS HLEN HSCAN LINDEX LLEN LRANGE
    SCARD SISMEMBER SMISMEMBER SMEMBERS SSCAN XLEN XRANGE XREVRANGE XINFO
    ZCARD ZCOUNT ZRANGE ZRANGEBYLEX ZRANGEBYSCORE ZRANK ZREVRANGE ZREVRANGEBYSCORE ZREVRANK
    ZSCORE ZMSCORE ZSCAN""".split()  # noqa: SIM905
)
_KEY_AT = {"EVAL": 3, "EVALSHA": 3, "XGROUP": 2, "XINFO": 2, "MEMORY": 2, "OBJECT": 2}


def only_reads(call: Call) -> bool:
    """A command that is not known counts as a write, which is slower but never wrong."""
    return call[0] in _READS


def needs_replicas(call: Call) -> bool:
    return not only_reads(call) and call[0] != "PUBLISH"


def slot_of(call: Call) -> int:
    at = call.index("STREAMS") + 1 if call[0] == "XREADGROUP" else _KEY_AT.get(call[0], 1)
    key = call[at] if at < len(call) else b""
    return key_slot(key if isinstance(key, bytes) else str(key).encode())
