"""Reading JSON that anybody may have sent."""

from typing import TypeVar

import msgspec

from domain.messages import Command
from domain.table.aggregate import Table
from services.play.errors import Malformed

T = TypeVar("T")

_DETAIL_LIMIT = 200


def read_json(decoder: msgspec.json.Decoder[T], body: bytes, what: str) -> T:
    try:
        return decoder.decode(body.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise Malformed(f"{what} is nested too deeply.") from None
    except UnicodeDecodeError:
        raise Malformed(f"{what} is not UTF-8.") from None
    except msgspec.ValidationError as error:
        raise Malformed(f"{what} is not valid: {_shortened(str(error))}.") from None
    except msgspec.DecodeError as error:
        raise Malformed(f"{what} is not JSON: {_shortened(str(error))}.") from None


def read_command(table: Table, body: bytes) -> Command:
    return read_json(table.codec.command_decoder, body, "The command")


def _shortened(detail: str) -> str:
    """msgspec quotes a bad value whole, and names its place last."""
    half = _DETAIL_LIMIT // 2
    return detail if len(detail) <= _DETAIL_LIMIT else f"{detail[:half]}…{detail[-half:]}"
