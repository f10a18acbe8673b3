"""What a player can ask for.

Six commands are built through drafts: `PlaceOrders`, `March`, `Muster`, `ChooseUnits`, `Rank` and
`SwapOrder`. Any draft can be narrowed, not only the last one offered, so a client undoes a choice
by taking it out of the draft and narrowing again. All other commands are offered complete.
"""

from domain.games.thrones.state import Move, Piece, Placement, Recruit
from domain.games.thrones.vocabulary import Track
from domain.messages import Command


class PlaceOrders(Command, frozen=True):
    """All of a house's orders, sealed.

    A draft narrows to one draft for each area without an order, which adds a placement whose
    `order` is open. That narrows to one draft for each token that may go there. A draft with all
    its orders narrows to itself, complete. The options are the narrowing of the empty draft.
    """

    orders: tuple[Placement, ...] = ()

    unordered = ("orders",)


class March(Command, frozen=True):
    """One march order, with one move for each unit that leaves.

    The options are a draft for each origin. A draft narrows to the complete march as it stands, if
    that is legal (twice, if a power token may be left), and to one draft for each unit and
    destination that can be added. A march that needs other houses' support against a neutral
    force asks them for it.
    """

    origin: str
    moves: tuple[Move, ...] = ()
    leave_token: bool | None = None

    unordered = ("moves",)


class Muster(Command, frozen=True):
    """A whole muster, in all of a house's castle areas, or by a starred consolidate order.

    A draft narrows to itself, complete, and to one draft for each recruit that can be added. The
    options are the narrowing of the empty draft; by an order, the empty muster is not among them.
    """

    recruits: tuple[Recruit, ...] = ()

    unordered = ("recruits",)


class ChooseUnits(Command, frozen=True):
    """The units to destroy, upgrade or downgrade, as the question says.

    A draft narrows to itself, complete, if it is enough, and to one option for each unit that can
    be added, which is a draft while yet another could follow.
    """

    units: tuple[Piece, ...] = ()

    unordered = ("units",)


class Rank(Command, frozen=True):
    """A whole track after an auction, highest first.

    A draft is the start of the track. It narrows to one option for each house that may come next,
    with the places that then follow by force filled in.
    """

    houses: tuple[str, ...] = ()


class SwapOrder(Command, frozen=True):
    """The raven's swap. A draft names the area, and narrows to the complete swaps there."""

    area: str
    order: str | None = None


class Pass(Command, frozen=True):
    """Decline what is on offer: the raven, the blade, an ability, a reward or an objective."""


class TakeHouse(Command, frozen=True):
    house: str


class Choose(Command, frozen=True):
    """One of the options of a Westeros or wildling card, by its key in the pack."""

    option: str


class Bid(Command, frozen=True):
    power: int


class NameHouse(Command, frozen=True):
    """The highest or lowest bidder against the wildlings, among those tied."""

    house: str


class ChooseTrack(Command, frozen=True):
    track: Track


class ChooseCard(Command, frozen=True):
    """A house card to discard or to take back, as the question says."""

    card: str


class LookAtWildlings(Command, frozen=True):
    pass


class ReturnWildling(Command, frozen=True):
    bury: bool


class Raid(Command, frozen=True):
    origin: str
    target: str | None = None
    """`None` spends the order on nothing."""


class Support(Command, frozen=True):
    """Which of a house's support orders, by area, go to which side. The rest go to nobody."""

    attacker: tuple[str, ...] = ()
    defender: tuple[str, ...] = ()

    unordered = ("attacker", "defender")


class DeclineSupport(Command, frozen=True):
    """Before sealing a card: do without one order of one's own, or all those of another house."""

    areas: tuple[str, ...]

    unordered = ("areas",)


class PlayCard(Command, frozen=True):
    """A house card: sealed at first, and openly in place of one that is cancelled or replaced."""

    card: str


class UseAbility(Command, frozen=True):
    """Yes to an ability that needs no other choice."""


class UseBlade(Command, frozen=True):
    pass


class RemoveOrder(Command, frozen=True):
    area: str


class Retreat(Command, frozen=True):
    to: str


class TakePort(Command, frozen=True):
    ships: int


class Consolidate(Command, frozen=True):
    """Resolve the order in this area for power."""

    area: str


class KeepObjectives(Command, frozen=True):
    cards: tuple[str, ...]

    unordered = ("cards",)


class GiveObjective(Command, frozen=True):
    card: str


class TakeObjective(Command, frozen=True):
    card: str


class ScoreObjective(Command, frozen=True):
    """One from the hand, or the special objective, as the question says."""

    card: str
