"""What verifying an export finds."""

import hashlib
from typing import Literal, NamedTuple

from msgspec import Struct

from domain.commits import Entry
from domain.receipts import Receipt
from domain.table.aggregate import Table
from domain.table.texts import Text

Verdict = Literal["sound", "differs", "altered", "unreadable", "unchecked"]
"""`unchecked`: no fault was found, but some of what was asked could not be checked."""

Standing = Literal["agrees", "contradicts", "other_key", "forged", "foreign"]


class Altered(Exception):
    """The export is not what was signed, or what was signed breaks the rules."""

    def __init__(self, seq: int, reason: str) -> None:
        self.seq = seq
        self.reason = reason


class Unreadable(Exception):
    """The file is not one that this release can judge."""


class Difference(Struct, frozen=True):
    """A commit that today's rules decide otherwise."""

    seq: int
    revision: int
    reason: str


class Finding(Struct, frozen=True):
    """How a kept receipt stands to the export."""

    receipt: Receipt
    standing: Standing


class Contents(NamedTuple):
    """A verified game, as `export_lines` takes it."""

    table: Table
    entries: list[Entry]
    texts: dict[int, Text]
    seal: Receipt


class Report(Struct, frozen=True):
    """Its sentences may quote the file, so they need escaping wherever they are shown."""

    verdict: Verdict
    reason: str
    seq: int | None = None
    """The first commit that is bad or missing, or that differs."""
    table: str | None = None
    public_key: str | None = None
    checked: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()
    differences: tuple[Difference, ...] = ()
    findings: tuple[Finding, ...] = ()
    contents: Contents | None = None
    """Only when the verdict is `sound` or `differs`."""


def fingerprint(public_key: str) -> str:
    """A form of the key that is short enough to compare by eye."""
    return hashlib.sha256(bytes.fromhex(public_key)).digest()[:16].hex(" ", 2)
