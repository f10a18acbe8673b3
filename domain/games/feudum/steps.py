"""What can be waiting to happen."""

from msgspec import Struct

from domain.games.feudum.vocabulary import (
    Goods,
    Marker,
    Offer,
    Target,
)
from domain.secrecy import Seat
from domain.steps import Step


class Assault(Struct, frozen=True):
    """An attack, with both sides' strength before saltpeter and weapons."""

    attacker: Seat
    defender: Seat
    location: str
    target: Target
    attack: int
    defence: int


class Provisioning(Step, frozen=True):
    seat: Seat


class Settling(Step, frozen=True):
    seat: Seat


class Choosing(Step, frozen=True):
    pass


class Turn(Step, frozen=True):
    seat: Seat
    second: bool = False
    """A card that the sulfur on the pouch allows."""


class Resolving(Step, frozen=True):
    """A card has been played. Once the steps above are gone, it is done."""

    seat: Seat


class Keeping(Step, frozen=True):
    seat: Seat
    exploring: bool


class Considering(Step, frozen=True):
    seat: Seat
    offer: Offer


class Inspecting(Step, frozen=True):
    seat: Seat
    farm: str
    goods: Goods
    favours: int


class Defending(Step, frozen=True):
    assault: Assault


class Arming(Step, frozen=True):
    assault: Assault


class Starving(Step, frozen=True):
    attacker: Seat
    victim: Seat
    location: str
    marker: Marker


class Nourishing(Step, frozen=True):
    asked: tuple[Seat, ...]


class Gathering(Step, frozen=True):
    """The serfs of these landscapes, just filled, say whether they collect."""

    locations: tuple[str, ...]


class Dawning(Step, frozen=True):
    """What is left of a dawn once its landscapes are dealt with."""


class LastCall(Step, frozen=True):
    waiting: tuple[Seat, ...]


Pending = (
    Provisioning
    | Settling
    | Choosing
    | Turn
    | Resolving
    | Keeping
    | Considering
    | Inspecting
    | Defending
    | Arming
    | Starving
    | Nourishing
    | Gathering
    | Dawning
    | LastCall
)
