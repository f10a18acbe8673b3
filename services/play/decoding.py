"""Reading JSON that anybody may have sent."""

from typing import TypeVar

import msgspec

from domain.messages import Command
from domain.table.aggregate import Table
from domain.words import abridged
from services.play.errors import Malformed

T = TypeVar("T")


def read_json(decoder: msgspec.json.Decoder[T], body: bytes, what: str) -> T:
    try:
        return decoder.decode(body.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise Malformed(f"{what} is nested too deeply.") from None
    except UnicodeDecodeError:
        raise Malformed(f"{what} is not UTF-8.") from None
    except msgspec.ValidationError as error:
        raise Malformed(f"{what} is not valid: {abridged(error)}.") from None
    except msgspec.DecodeError as error:
        raise Malformed(f"{what} is not JSON: {abridged(error)}.") from None


def read_command(table: Table, body: bytes) -> Command:
    return read_json(table.codec.command_decoder, body, "The command")
