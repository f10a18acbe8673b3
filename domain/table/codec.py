"""The bytes of one game's commits and snapshots."""

import hashlib
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from domain.commits import FORMAT, Commit, Entry
from domain.messages import Command
from domain.table.commands import REFEREE_COMMANDS, SEAT_COMMANDS, SERVER_COMMANDS
from domain.table.events import TABLE_EVENTS
from domain.table.state import TableState
from domain.title import Title

TABLE_COMMANDS = (*SERVER_COMMANDS, *SEAT_COMMANDS, *REFEREE_COMMANDS)


class UnknownFormat(Exception):
    """Something was stored by a later release."""


class _Versioned(msgspec.Struct):
    format: int


class Codec:
    def __init__(self, title: Title) -> None:
        self.seat_command: Any = union(*title.commands, *SEAT_COMMANDS, *REFEREE_COMMANDS)
        """The type of what a client may send."""
        self.command_decoder: msgspec.json.Decoder[Command] = msgspec.json.Decoder(
            self.seat_command
        )
        any_command = union(*title.commands, *TABLE_COMMANDS)
        any_event = union(*title.events, *TABLE_EVENTS)
        self._commits = msgspec.json.Decoder(Commit[any_command, any_event])  # type: ignore[valid-type]
        self._snapshots: msgspec.msgpack.Decoder[tuple[TableState, Any]] = msgspec.msgpack.Decoder(
            tuple[TableState, title.state | None]  # type: ignore[name-defined]
        )
        shapes = msgspec.json.schema_components([TableState, title.state, title.view])
        digest = hashlib.sha256(msgspec.json.encode(shapes)).hexdigest()[:12]
        self.stamp = f"{FORMAT}.{title.revision}.{digest}"
        """Changes whenever a stored snapshot or view may no longer fit the code."""

    def entry(self, body: bytes, hash: str) -> Entry:
        try:
            commit = self._commits.decode(body)
        except msgspec.ValidationError:
            _check_format(msgspec.json.decode(body, type=_Versioned).format)
            raise
        _check_format(commit.format)
        return Entry(commit, body, hash)

    def snapshot(self, body: bytes) -> tuple[TableState, Any]:
        return self._snapshots.decode(body)


@cache
def codec_for(title: Title) -> Codec:
    return Codec(title)


def union(*kinds: type) -> Any:
    return reduce(or_, kinds)


def _check_format(format: int) -> None:
    if format != FORMAT:
        raise UnknownFormat(f"format {format} is unknown: this release reads format {FORMAT}")
