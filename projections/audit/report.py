"""An audit, as the API gives it. See docs/audit.md."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from domain.options import Option, Question
from domain.packs import Basis
from domain.reckoning import Reckoning
from domain.secrecy import Seat
from domain.table.state import Status

Verdict = Literal["sound", "differs", "altered", "unchecked"]


class CitedRule(Struct, frozen=True):
    id: str
    text: str
    """In Markdown."""
    ruling: bool
    """Whether it holds a ruling of Meadhall's own, which is not official."""


class CitedCard(Struct, frozen=True):
    id: str
    name: str
    text: str | None
    basis: Basis


class Choice(Struct, frozen=True):
    """What the mover saw and could do, just before the move."""

    view: Any
    question: Question | None
    options: list[Option]
    table_options: list[Option]
    command: Any
    chosen: list[Option]
    """The drafts that lead to the command, then its own option. Empty if it is none today."""


class ScoreChange(Struct, frozen=True):
    seat: Seat
    before: int
    after: int
    categories: dict[str, tuple[int, int]]
    """The points before and after, in each category that has or had any."""


class Told(Struct, frozen=True):
    """One commit, as the asker may see it."""

    seq: int
    seat: Seat | None
    name: str | None
    """The mover's, at the time."""
    by_bot: bool
    at: datetime
    move: bool
    """A move in the game, rather than table business."""
    undone: bool
    said: str | None
    """The reason for a dispute or a proposal, or an answer."""
    events: list[dict[str, Any]]
    """As in the log."""
    reckonings: list[Reckoning]


class Story(Struct, frozen=True):
    title: str
    ongoing: bool
    moves: list[Told]


class Glimpse(Struct, frozen=True):
    """An undone move that drew or revealed something."""

    seq: int
    by: tuple[Seat, ...] | None
    """Who saw it. `null` for everyone."""
    events: list[dict[str, Any]]


class Rewound(Struct, frozen=True):
    to: int
    """The commit whose position play continues from."""
    seen: list[Glimpse]


class Link(Struct, frozen=True, omit_defaults=True):
    """A commit's place in the chain. Its `salt` and `body` open when the game has ended."""

    previous: str
    hash: str
    salt: str | None = None
    body: str | None = None


class Attempt(Struct, frozen=True):
    input: str
    block: str
    """HMAC-SHA256 of `input` under the key."""
    number: str
    """The block's first 8 bytes, in decimal. It is too large for a JSON number."""


class Derivation(Struct, frozen=True):
    """`value` is the last attempt's number modulo `bound`. Any earlier ones were rejected."""

    source: str
    index: int
    bound: int
    value: int
    attempts: list[Attempt]


class Luck(Struct, frozen=True):
    seed: str
    seed_hash: str
    nonces: list[str]
    key_input: str
    """In hexadecimal. `key` is its HMAC-SHA256 under the seed."""
    key: str
    draws: list[Derivation]


class Audit(Struct, kw_only=True):
    """From `seat` on, the fields are empty if the commit cannot be read or trusted."""

    table: str
    game: str
    status: Status
    latest: int
    """The `seq` of the table's last commit."""
    asker: Seat | None
    seq: int
    verdict: Verdict
    reason: str
    broken_at: int | None
    """The table's first commit that has been changed or does not load."""
    chain: Link
    current_revision: int
    pack: str

    seat: Seat | None = None
    name: str | None = None
    by_bot: bool = False
    at: datetime | None = None
    move: bool = False
    undone: bool = False
    said: str | None = None
    events: list[dict[str, Any]] = []
    reckonings: list[Reckoning] = []
    revision: int | None = None
    players: list[str] = []
    """Their names, by seat."""
    choice: Choice | None = None
    """For the mover alone until the game ends."""
    scores: list[ScoreChange] = []
    story: Story | None = None
    rewound: Rewound | None = None
    disputable: bool = False
    """Whether it is a move that stands, in a game that the asker is still playing."""
    rules: list[CitedRule] = []
    """All that the audit cites, those of the commit's own events first."""
    cards: list[CitedCard] = []
    chance: Luck | None = None
    """Once the game has ended."""
