"""Commits, and the hash chain that links them. See docs/export.md."""

import hashlib
import hmac
from typing import Any, Final, Generic, NamedTuple, TypeVar

from msgspec import Struct, json

from domain.chance import Draw
from domain.messages import Command, Event
from domain.secrecy import Seat

CommandT = TypeVar("CommandT", bound=Command)
EventT = TypeVar("EventT", bound=Event)

FORMAT: Final = 1
GENESIS: Final = "00" * 32
"""What the first commit's hash follows."""


class Commit(Struct, Generic[CommandT, EventT], frozen=True, kw_only=True, omit_defaults=True):
    """One accepted command and all that followed from it."""

    format: int
    seq: int
    at: int
    """Milliseconds since 1970, UTC. Never less than the commit before."""
    revision: int
    seat: Seat | None
    """`None` when the table itself acted, or somebody who had no seat yet."""
    by_bot: bool = False
    command: CommandT
    events: tuple[EventT, ...]
    draws: tuple[Draw, ...] = ()
    asked: tuple[Seat, ...] = ()
    """The seats whose prompt has this `seq` as its id from now on."""
    waiting_on: tuple[Seat, ...] = ()


class Entry(NamedTuple):
    """A commit with its stored bytes and its place in the chain."""

    commit: Commit[Any, Any]
    body: bytes
    hash: str


class Mark(NamedTuple):
    """Names one commit of one history."""

    seq: int
    hash: str


class _Dated(Struct):
    at: int


def time_of(body: bytes) -> int | None:
    """A stored commit's `at`, read without its game. `None` if the bytes are damaged."""
    try:
        return json.decode(body, type=_Dated).at
    except (ValueError, RecursionError):
        return None


def chain_hash(previous: str, seed: bytes, seq: int, body: bytes) -> str:
    return hashlib.sha256(bytes.fromhex(previous) + chain_salt(seed, seq) + body).hexdigest()


def chain_salt(seed: bytes, seq: int) -> bytes:
    """It keeps a public hash from giving away a sealed choice by trial."""
    return hmac.digest(seed, b"salt\n%d" % seq, "sha256")


def salted_hash(salt: str, text: str) -> str:
    """How a commit refers to text that is kept beside it, so that the text can be erased."""
    return hashlib.sha256(f"{salt}\n{text}".encode()).hexdigest()
