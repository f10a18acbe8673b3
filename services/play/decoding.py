"""Reading JSON that anybody may have sent."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from domain.messages import Command
from domain.table.aggregate import Table
from domain.words import abridged
from services.play.errors import Malformed, TooLarge

T = TypeVar("T")

NESTING_LIMIT = 64
_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


def read_json(decoder: msgspec.json.Decoder[T], body: bytes, what: str) -> T:
    if _is_too_deep(body):
        raise TooLarge(f"{what} is nested too deeply: more than {NESTING_LIMIT} levels.")
    try:
        return decoder.decode(body.removeprefix(b"\xef\xbb\xbf"))
    except UnicodeDecodeError:
        raise Malformed(f"{what} is not UTF-8.") from None
    except msgspec.ValidationError as error:
        kind = TooLarge if re.match(r"Expected `\w+` of length <=", str(error)) else Malformed
        raise kind(f"{what} is not valid: {abridged(error)}.") from None
    except msgspec.DecodeError as error:
        raise Malformed(f"{what} is not JSON: {abridged(error)}.") from None


def read_command(table: Table, body: bytes) -> Command:
    return read_json(table.codec.command_decoder, body, "The command")


def _is_too_deep(body: bytes) -> bool:
    if body.count(b"[") + body.count(b"{") <= NESTING_LIMIT:
        return False
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", body))
    return any(depth > NESTING_LIMIT for depth in accumulate(steps))
