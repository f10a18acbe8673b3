"""The bodies of requests and replies. The OpenAPI document is generated from these."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct

from domain.options import Option
from domain.receipts import Receipt
from domain.secrecy import Seat
from domain.table.matters import Role, Seq
from domain.table.terms import ANSWER_SECONDS, AnswerSeconds, Clock
from domain.title import Variant
from projections.log import LogCommit
from services.packs.showing import PackInfo

Id = Annotated[str, Meta(max_length=64)]
Key = Annotated[str, Meta(max_length=256)]


class GameInfo(Struct):
    id: str
    name: str
    blurb: str
    variants: tuple[Variant, ...]
    bots: list[str]
    settings: dict[str, Any]
    """A JSON Schema for each setting, by its name."""
    pack: PackInfo
    """The one that new tables get."""


class Games(Struct):
    games: list[GameInfo]


class NewTable(Struct, forbid_unknown_fields=True):
    game: Id
    """An `id` from the list of games."""
    seats: Annotated[int, Meta(ge=0, le=1000)]
    """As many as the variant allows, counting the bots."""
    variant: Id | None = None
    """The game's first, if left out."""
    bots: Annotated[tuple[Id, ...], Meta(max_length=1000)] = ()
    """`standard` or `random`, for each of the last seats."""
    settings: dict[str, Any] | None = None
    """The game's own, as the list of games describes them."""
    listed: bool = False
    """Shown on the front page, for anybody to watch."""
    open: bool = False
    """Shown in the lobby until it is full, and anybody may sit down without the invite."""
    clock: Clock | None = None
    answer_seconds: AnswerSeconds = ANSWER_SECONDS
    """How long a vote or a dispute stays open."""
    referee: Key | None = None
    """A name. The reply has their link."""


class NewFork(Struct, forbid_unknown_fields=True):
    seq: Seq
    bots: Annotated[tuple[Id | None, ...], Meta(max_length=1000)] = ()
    """For the last seats. `null` leaves one for a person."""
    clock: Clock | None = None


class TableCreated(Struct):
    id: str
    invite: str
    url: str
    invite_url: str
    referee_invite: str | None
    referee_url: str | None


class Join(Struct, forbid_unknown_fields=True):
    name: Key
    invite: Key = ""
    """An open table needs none."""
    nonce: Key | None = None
    """Any text. It is mixed into the table's seed, so that the server cannot pick the deal."""
    seat: Annotated[int, Meta(ge=0, le=1000)] | None = None
    """The first free one, if left out. A substitute's invite names its own."""


class Joined(Struct):
    seat: Seat
    token: str
    """The Bearer for this seat."""
    url: str
    """The personal link, which opens this seat on any device."""
    receipt: Receipt


class TakeOffice(Struct, forbid_unknown_fields=True):
    invite: Key


class InOffice(Struct):
    role: Role
    token: str
    url: str
    receipt: Receipt


class Opening(Struct):
    role: Role | Literal["substitute"]
    seat: Seat | None
    invite: str
    invite_url: str


class Invite(Struct):
    invite: str
    invite_url: str
    others: list[Opening]


class Draft(Struct, forbid_unknown_fields=True):
    command: Raw


class Options(Struct):
    options: list[Option]


class Move(Struct, forbid_unknown_fields=True):
    command: Raw
    prompt: Id | int | None = None
    """The `id` of the prompt that this answers. If the seat has a newer one, the reply is 409."""


class Trial(Struct, forbid_unknown_fields=True):
    command: Raw


class Plan(Struct, forbid_unknown_fields=True):
    plan: dict[str, Any] | None
    """Whatever a client wants to keep for its seat. The server never looks into it."""


class Log(Struct):
    commits: list[LogCommit]
    more: bool


class Texts(Struct):
    texts: dict[str, str]
    """By card id."""


class Health(Struct):
    status: str


class Problem(Struct, omit_defaults=True):
    """RFC 9457."""

    type: str
    title: str
    status: int
    detail: str
    """The cause, in words."""
    rule: str | None = None
    """The id of the rule that refused it."""
    rule_url: str | None = None
