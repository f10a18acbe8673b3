"""Who is told, where, and of what. Times are milliseconds since 1970."""

from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta, Struct

Kind = Literal["mail", "push", "discord", "slack", "ntfy", "json"]
Topic = Literal["turn", "game", "vote", "clock", "digest"]
Hour = Annotated[int, Meta(ge=0, le=23)]


class Recipient(NamedTuple):
    """An account, for all its games, or a guest at one table."""

    owner: str
    """The account's id, or the table's."""
    joined: int | None = None
    """The commit at which the guest came to the table. Whoever takes over has another."""

    @classmethod
    def named(cls, name: str) -> Self:
        owner, _, joined = name.partition("-")
        return cls(owner, int(joined) if joined else None)

    def __str__(self) -> str:
        return self.owner if self.joined is None else f"{self.owner}-{self.joined}"


class PushKeys(Struct, frozen=True, forbid_unknown_fields=True):
    """As in the browser's `PushSubscription`."""

    p256dh: str
    auth: str


class Contact(Struct, frozen=True, kw_only=True):
    """One way to reach a recipient."""

    id: str
    """A keyed hash of the address."""
    kind: Kind
    address: str
    keys: PushKeys | None = None
    mention: str | None = None
    topics: tuple[Topic, ...]
    zone: str
    hour: int
    """Of the digest, in `zone`."""
    added: int
    confirmed: bool
    """A mail address gets no notice until its owner has agreed."""


class Outcome(Struct, frozen=True):
    """How the latest message to a contact fared."""

    at: int
    failure: str | None = None
    stopped: bool = False
    """The failure will last, so nothing more is sent until the player asks for a test."""


class Listing(NamedTuple):
    contact: Contact
    outcome: Outcome | None

    @property
    def is_open(self) -> bool:
        return self.contact.confirmed and not (self.outcome and self.outcome.stopped)
