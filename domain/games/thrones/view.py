"""What a viewer may know of the game."""

from msgspec import Struct

from domain.games.thrones.state import Garrison, Outcome, Phase, Plea, Sealed, Tally
from domain.games.thrones.steps import AnyStep
from domain.games.thrones.vocabulary import Token, Track, Unit
from domain.secrecy import Seat


class AreaView(Struct, frozen=True, omit_defaults=True):
    """Fields with nothing to say are left out of the JSON."""

    controller: str | None = None
    house: str | None = None
    """Whose units these are."""
    units: tuple[Unit, ...] = ()
    routed: tuple[Unit, ...] = ()
    order: str | None = None
    """Once revealed."""
    token: str | None = None
    """Whose power token lies here."""
    garrison: Garrison | None = None
    neutral: int = 0
    impassable: bool = False


class ObjectiveView(Struct, frozen=True):
    id: str
    met: bool


class HouseSecrets(Struct, frozen=True):
    sealed: Sealed | None
    objectives: tuple[ObjectiveView, ...]


class HouseView(Struct, frozen=True):
    id: str
    seat: Seat | None
    home: str
    score: int
    power: int
    power_pool: int
    supply: int
    army_limits: tuple[int, ...]
    armies: tuple[int, ...]
    """Largest first, like the limits."""
    stars: int
    reserve: dict[Unit, int]
    hand: tuple[str, ...]
    discards: tuple[str, ...]
    has_sealed: bool
    special_objective: ObjectiveView | None
    scored: tuple[str, ...]
    objectives_held: int
    secrets: HouseSecrets | None
    """`None` unless the viewer may see them."""


class DeckView(Struct, frozen=True):
    size: int
    discards: tuple[str, ...]
    """The last is this round's card."""
    pending: bool
    """That card has yet to be resolved."""


class SideView(Struct, frozen=True):
    tally: Tally
    """As things stand, and as it was reckoned once there is a winner."""
    units: tuple[Unit, ...]
    routed: tuple[Unit, ...]
    card: str | None
    tide: str | None
    """Also the viewer's own, before it is shown."""


class CombatView(Struct, frozen=True):
    """The attackers are here and in no area, until they advance or go back."""

    area: str
    origin: str
    order: str
    attacker: SideView
    defender: SideView
    winner: str | None


class ThronesView(Struct, frozen=True):
    layout: str
    round: int
    phase: Phase
    step: AnyStep | None
    """What the game waits for."""
    areas: dict[str, AreaView]
    houses: tuple[HouseView, ...]
    """In turn order."""
    tracks: dict[Track, tuple[str, ...]]
    holders: dict[Token, str]
    blade_used: bool
    raven_used: bool
    banned: tuple[str, ...]
    """The orders that cannot be placed this round."""
    westeros: tuple[DeckView, ...]
    wildlings: int
    wildling_deck: tuple[str | None, ...]
    """From the top, with the cards whose place the viewer knows."""
    last_wildling_card: str | None
    bids: dict[str, int]
    """The last that were revealed."""
    objectives_left: int
    objective_pool: tuple[str, ...]
    plea: Plea | None
    combat: CombatView | None
    last_combat: Outcome | None
    winner: str | None
