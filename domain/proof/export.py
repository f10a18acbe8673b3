"""A finished table as JSON Lines: header, pack, commits, seal. See docs/export.md."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Final

import msgspec
from msgspec import Struct

from domain.commits import FORMAT, Entry
from domain.receipts import Receipt
from domain.table.aggregate import Table
from domain.table.texts import Text

KIND: Final = "export"


class Header(Struct, frozen=True, forbid_unknown_fields=True):
    meadhall: str
    """What the file is."""
    format: int
    table: str
    seed: str
    texts: dict[int, Text]
    """By the `seq` of the commit that holds the text's hash. An erased text is left out."""


def export_lines(
    table: Table, entries: Iterable[Entry], texts: Mapping[int, Text], seal: Receipt
) -> Iterator[bytes]:
    """The lines of the export, each ending in a line feed. `seal` is the last commit's receipt."""
    if table.state.status != "finished":
        raise ValueError("an export gives away every secret, so the game must be over")
    header = Header(KIND, FORMAT, table.id, table.seed.hex(), dict(sorted(texts.items())))
    yield header_line(header) + b"\n"
    yield pack_line(table.pack.body) + b"\n"
    for entry in entries:
        yield commit_line(entry.hash, entry.body) + b"\n"
    yield seal_line(seal) + b"\n"


def header_line(header: Header) -> bytes:
    """In ASCII, so that names survive a tool that guesses the wrong encoding."""
    return json.dumps(msgspec.to_builtins(header), separators=(",", ":")).encode()


def pack_line(body: bytes) -> bytes:
    return b'{"pack":%b}' % body


def commit_line(hash: str, body: bytes) -> bytes:
    return b'{"hash":"%b","commit":%b}' % (hash.encode(), body)


def seal_line(seal: Receipt) -> bytes:
    return msgspec.json.encode({"seal": seal})
