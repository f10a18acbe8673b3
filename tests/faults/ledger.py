"""All that the clients were told, to be held against the store afterwards."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from domain.receipts import Receipt

Kind = Literal["lost", "twice", "chain", "model", "stuck", "socket", "reply", "service"]


class Finding(NamedTuple):
    kind: Kind
    text: str


class Promise(NamedTuple):
    """A request, under an idempotency key of its own, and the receipt that it got."""

    receipt: Receipt
    seat: int | None
    command: bytes | None
    """Both are `None` for taking a seat."""


@dataclass
class Ledger:
    promises: dict[str, list[Promise]] = field(default_factory=lambda: defaultdict(list))
    """By table."""
    watched: list[tuple[str, list[str]]] = field(default_factory=list)
    """For each socket, its table and the hashes that it was sent."""
    findings: list[Finding] = field(default_factory=list)
    moves: int = 0
    games: Counter[str] = field(default_factory=Counter)
    """The moves in each."""
    business: Counter[str] = field(default_factory=Counter)
    setbacks: Counter[str] = field(default_factory=Counter)
    latest_table: str = ""

    def find(self, kind: Kind, text: str) -> None:
        self.findings.append(Finding(kind, text))
