"""What can be waiting to happen. Every step is public, and the top one is part of the view."""

from typing import Literal

from domain.games.thrones.vocabulary import Effect, Track
from domain.steps import Step


class Seating(Step, frozen=True):
    """The first seat without a house chooses one."""


class Awaiting(Step, frozen=True):
    moment: Literal["deal", "round", "planning", "round_end"]


class Sifting(Step, frozen=True):
    """These houses secretly part with objectives."""

    purpose: Literal["opening", "pool", "return"]
    houses: tuple[str, ...]


class Drafting(Step, frozen=True):
    """A house takes an objective from the pool."""

    house: str


class Heralded(Step, frozen=True):
    """The card turned up from this Westeros deck has yet to be resolved."""

    deck: int


class Resolving(Step, frozen=True):
    """An effect, for or against a house. The throne's holder stands for the whole table."""

    house: str
    effect: Effect
    rule: str
    cause: str | None = None
    cost: int = 0


class Reconciling(Step, frozen=True):
    house: str


class Bidding(Step, frozen=True):
    prize: Track | Literal["wildlings"]
    houses: tuple[str, ...]
    strength: int = 0
    """Of the wildlings."""


class Ranking(Step, frozen=True):
    """The throne orders equal bids."""

    track: Track


class Singling(Step, frozen=True):
    """The throne names the highest bidder if the Watch `held`, and otherwise the lowest."""

    held: bool


class Planning(Step, frozen=True):
    houses: tuple[str, ...]


class Ravening(Step, frozen=True):
    looked: bool = False


class Raiding(Step, frozen=True):
    position: int = 0
    """The turn is with the first house that has such an order, from this place on the throne."""


class Marching(Step, frozen=True):
    position: int = 0


class Consolidating(Step, frozen=True):
    position: int = 0


class Pleading(Step, frozen=True):
    """A march on a neutral force waits for the support of these houses, in this order."""

    houses: tuple[str, ...]


class Supporting(Step, frozen=True):
    house: str


class Arming(Step, frozen=True):
    """Both sides seal a house card."""


class Rearming(Step, frozen=True):
    """A house plays another card than the one that was cancelled."""

    house: str
    cause: str | None


class Reckoning(Step, frozen=True):
    """From the cards' reveal to the naming of the winner."""


class Wielding(Step, frozen=True):
    """The blade is on offer: for +1, or to `redraw` a Tides card."""

    house: str
    redraw: bool


class Bleeding(Step, frozen=True):
    """The winner is known, and casualties have yet to be counted."""


class Losing(Step, frozen=True):
    """A house picks so many of its unrouted units in the combat to be destroyed."""

    house: str
    count: int
    rule: str


class Retreating(Step, frozen=True):
    chooser: str


class Withdrawing(Step, frozen=True):
    """What is left of a side goes to this area."""

    house: str
    to: str
    routed: bool
    rule: str


class Advancing(Step, frozen=True):
    pass


class Closing(Step, frozen=True):
    """The cards are discarded, and the last abilities have yet to be resolved."""


class Capturing(Step, frozen=True):
    house: str
    port: str
    ships: int


class Claiming(Step, frozen=True):
    """A house may score its special objective."""

    house: str


class Scoring(Step, frozen=True):
    house: str


AnyStep = (
    Seating
    | Awaiting
    | Sifting
    | Drafting
    | Heralded
    | Resolving
    | Reconciling
    | Bidding
    | Ranking
    | Singling
    | Planning
    | Ravening
    | Raiding
    | Marching
    | Consolidating
    | Pleading
    | Supporting
    | Arming
    | Rearming
    | Reckoning
    | Wielding
    | Bleeding
    | Losing
    | Retreating
    | Withdrawing
    | Advancing
    | Closing
    | Capturing
    | Claiming
    | Scoring
)
