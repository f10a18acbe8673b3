"""Messages and notes as their readers get them, and what their text may be."""

import unicodedata
from datetime import datetime
from typing import Literal

import msgspec
from msgspec import Struct

from domain.secrecy import Seat
from services.play.errors import Malformed, TooLarge
from services.store.feeds import Line

Feed = Literal["table", "private", "watchers"]
Role = Literal["player", "referee", "commentator", "watcher"]

MESSAGE_LIMIT = 1000
NOTES_LIMIT = 5000
KEPT: dict[Feed, int] = {"table": 1000, "private": 1000, "watchers": 200}
"""How many messages a feed keeps. The oldest goes first."""


class Person(Struct, frozen=True):
    role: Role
    name: str
    seat: Seat | None = None
    joined: int | None = None
    """The `seq` at which they came. It tells a substitute from who had the seat before."""


class Recipient(Struct, frozen=True, forbid_unknown_fields=True):
    seat: Seat
    joined: int | None = None
    """If it is sent, the message is refused when the seat has changed hands since."""


class Message(Struct, frozen=True):
    n: int
    """Its number in the reader's feed."""
    at: datetime
    sender: Person
    to: Recipient | None
    text: str


class TalkPage(Struct, tag="talk"):
    """The messages of one feed that follow number `after`."""

    feed: Feed
    after: int
    messages: list[Message]
    more: bool


class Notes(Struct, forbid_unknown_fields=True):
    text: str
    version: int
    """Goes up with each change. Send the one that was last read."""


_MESSAGE = msgspec.json.Decoder(Message)


def message_in(line: Line) -> Message:
    return msgspec.structs.replace(_MESSAGE.decode(line.body), n=line.n)


def message_text(typed: str) -> str:
    text = "\n".join(typed.strip().splitlines())
    categories = {unicodedata.category(letter) for letter in text if letter not in "\n\t"}
    if not categories - {"Cf", "Zs"}:
        raise Malformed("The message is empty.")
    if len(text) > MESSAGE_LIMIT:
        raise TooLarge(f"The message is longer than {MESSAGE_LIMIT:,} characters.")
    if "Cc" in categories:
        raise Malformed("The message has a control character in it.")
    return text
