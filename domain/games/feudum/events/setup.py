"""The set-up, and the stocking that dawns repeat."""

from bisect import insort
from typing import ClassVar

from domain.games.feudum import wording
from domain.games.feudum.state import Pawn, Player, Site, State, Stock, several, shift
from domain.games.feudum.steps import Provisioning, Settling
from domain.games.feudum.vocabulary import GUILDS, Character, Good, Goods, Kind, Tile, Vessel
from domain.games.feudum.wording import Say
from domain.messages import Event, Weight
from domain.piles import Pile
from domain.secrecy import Seat, Secret
from domain.words import counted, listed


class BoardLaid(Event, frozen=True):
    sites: dict[str, Kind]
    regions: tuple[str, ...]
    tiles: tuple[tuple[Tile, ...], ...]
    """By epoch, in no order."""
    goods: Stock
    discs: tuple[int, ...]
    vessels: tuple[Vessel, ...]
    markers: tuple[int, ...]
    targets: int
    writs: tuple[str, ...]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.sites = {id: Site(kind) for id, kind in self.sites.items()}
        state.stacks = dict.fromkeys(self.regions, 1)
        state.unseen_tiles = {n: sorted(each) for n, each in enumerate(self.tiles, start=1)}
        state.bag, state.pile = dict(self.goods), sorted(self.discs)
        state.spare_vessels, state.spare_targets = sorted(self.vessels), self.targets
        state.spare_markers, state.rows = list(self.markers), [0] * len(self.markers)
        state.writs = Pile.of(self.writs)
        state.ranks = {guild: [] for guild in GUILDS}
        state.charities = {"farmers_purse": 0, "church_coffer": 0}

    def describe(self, say: Say) -> str:
        return f"Outposts, farms and towns are dealt to the {len(self.sites)} locations."


class PlayersEquipped(Event, frozen=True):
    seats: int
    pawns: int
    markers: int
    shillings: int
    discs: int
    food: int

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        for seat in range(self.seats):
            player = Player([None] * self.pawns, self.markers, self.shillings, self.discs)
            player.receive(several("food", self.food), state.bag)
            state.spare_markers[seat] -= self.markers
            state.players.append(player)

    def describe(self, say: Say) -> str:
        return (
            f"Each player has {counted(self.pawns, 'pawn')}, {counted(self.markers, 'marker')},"
            f" {self.food} food and {counted(self.shillings, 'shilling')}."
        )


class GuildsStocked(Event, frozen=True):
    """What each stock gains."""

    market: Goods
    workshop: Goods
    vessels: tuple[Vessel, ...]
    rows: tuple[int, ...]
    seals: Secret[dict[str, int]]
    rosary: tuple[int, ...]
    chickens: tuple[int, ...]
    barn: Goods

    reveals = True

    def apply(self, state: State) -> None:
        shift(self.market, state.bag, state.market)
        shift(self.workshop, state.bag, state.workshop)
        shift(self.barn, state.bag, state.barn)
        for vessel in self.vessels:
            state.spare_vessels.remove(vessel)
            insort(state.for_sale, vessel)
        for row, added in enumerate(self.rows):
            state.rows[row] += added
            state.spare_markers[row] -= added
        for disc in (*self.seals.open().values(), *self.rosary, *self.chickens):
            state.pile.remove(disc)
        state.scrolls |= self.seals.open()
        state.rosary = sorted((*state.rosary, *self.rosary))
        state.chickens += self.chickens

    def describe(self, say: Say) -> str:
        return "The six guilds are stocked up to their starting levels."


class GoodsScattered(Event, frozen=True):
    goods: dict[str, Good]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        for location, good in self.goods.items():
            shift((good,), state.bag, state.sites[location].goods)

    def describe(self, say: Say) -> str:
        found = (f"{good} at {say.pack.names[id]}" for id, good in self.goods.items())
        return f"Goods turn up: {listed(found)}."


class StartPlayerDrawn(Event, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        state.first, last_first = self.seat, state.order_from(self.seat)[::-1]
        state.steps = [*map(Settling, last_first), *map(Provisioning, last_first)]

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} is the start player."


class ProvisionsTaken(Event, frozen=True):
    seat: Seat
    goods: Goods

    def apply(self, state: State) -> None:
        state.steps.pop()
        state.players[self.seat].receive(self.goods, state.bag)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} sets out with {wording.goods(self.goods)}."


class PawnPlaced(Event, frozen=True):
    seat: Seat
    character: Character
    location: str

    def apply(self, state: State) -> None:
        state.steps.pop()
        state.players[self.seat].pawns[0] = Pawn(self.character, self.location)

    def describe(self, say: Say) -> str:
        pawn, where = wording.one(self.character), say.pack.names[self.location]
        return f"{say.seat(self.seat)} begins with {pawn} at {where}."
