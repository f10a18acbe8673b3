"""Locations are ruled, improved, tended and harvested."""

from bisect import insort
from typing import ClassVar, Literal

from domain.games.feudum import wording
from domain.games.feudum.state import State, no_goods, shift
from domain.games.feudum.steps import Gathering, Inspecting
from domain.games.feudum.vocabulary import Character, Goods, Kind, Marker, Resource, Tile
from domain.games.feudum.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat


class MarkerPlaced(Event, frozen=True):
    seat: Seat
    location: str
    role: Literal["ruler", Marker]

    def apply(self, state: State) -> None:
        site = state.sites[self.location]
        state.players[self.seat].markers -= 1
        if self.role == "ruler":
            site.ruler = self.seat
        elif self.role == "serf":
            site.serf = self.seat
        else:
            site.subject = True

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} places a {self.role} at {say.pack.names[self.location]}."


class RulerOusted(Event, frozen=True):
    """A new marker rules, and the old ruler is serf. A serf that rose is now a subject."""

    seat: Seat
    location: str
    ousted: Seat

    def apply(self, state: State) -> None:
        site = state.sites[self.location]
        state.players[self.seat].markers -= 1
        site.ruler, site.serf, site.subject = self.seat, self.ousted, site.serf == self.seat
        if "serf" in site.immunity:
            site.immunity["subject"] = site.immunity.pop("serf")

    def describe(self, say: Say) -> str:
        where = say.pack.names[self.location]
        return f"{say.seat(self.seat)} takes over {where}, and {say.seat(self.ousted)} is its serf."


class LocationImproved(Event, frozen=True):
    seat: Seat
    location: str
    kind: Kind
    guild: Character | None = None
    lost: Goods = ()

    def apply(self, state: State) -> None:
        site = state.sites[self.location]
        site.kind, site.guild = self.kind, self.guild
        shift(self.lost, site.goods, state.bag)

    def describe(self, say: Say) -> str:
        kind = wording.one(f"{self.guild} {self.kind}" if self.guild else self.kind)
        lost = f", and it loses {wording.goods(self.lost)} to the bag" if self.lost else ""
        return f"{say.seat(self.seat)} makes {say.pack.names[self.location]} {kind}{lost}."


class TileTaken(Event, frozen=True):
    seat: Seat
    region: str
    epoch: int
    tile: Tile

    reveals = True

    def apply(self, state: State) -> None:
        state.stacks[self.region] += 1
        state.unseen_tiles[self.epoch].remove(self.tile)
        insort(state.players[self.seat].tiles, self.tile)

    def describe(self, say: Say) -> str:
        tile = f"{say.pack.names[self.region]} tile of epoch {self.epoch}"
        return f"{say.seat(self.seat)} takes the {tile}: {wording.one(self.tile)}."


class LandscapeLaid(Event, frozen=True):
    seat: Seat
    location: str
    tile: Tile

    def apply(self, state: State) -> None:
        state.players[self.seat].tiles.remove(self.tile)
        state.sites[self.location].landscape = self.tile

    def describe(self, say: Say) -> str:
        where = say.pack.names[self.location]
        return f"{say.seat(self.seat)} lays {wording.one(self.tile)} at {where}."


class LandscapeFilled(Event, frozen=True):
    location: str
    resource: Resource
    amount: int

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.sites[self.location].produce += self.amount
        if self.resource == "target":
            state.spare_targets -= self.amount
        elif self.resource != "shilling":
            state.bag[self.resource] -= self.amount

    def describe(self, say: Say) -> str:
        added = wording.resources(self.amount, self.resource)
        return f"The landscape at {say.pack.names[self.location]} yields {added}."


class GatheringBegan(Event, frozen=True):
    locations: tuple[str, ...]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps.append(Gathering(self.locations))

    def describe(self, say: Say) -> str:
        return f"Serfs may collect at {wording.names(say.pack, self.locations)}."


class CollectionPlanned(Event, frozen=True):
    seat: Seat
    locations: tuple[str, ...]

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.players[self.seat].collecting = self.locations

    def describe(self, say: Say) -> str:
        where = f"at {wording.names(say.pack, self.locations)}" if self.locations else "nothing"
        return f"{say.seat(self.seat)} will collect {where}."


class GatheringEnded(Event, frozen=True):
    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.steps.pop()
        for player in state.players:
            player.collecting = None

    def describe(self, say: Say) -> str:
        return "What is not collected stays on its landscape."


class ProduceTaken(Event, frozen=True):
    """Targets go back to the general supply. The markers that they earn follow."""

    seat: Seat
    location: str
    resource: Resource
    amount: int
    how: Literal["pilfers", "collects", "is paid"]

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        state.sites[self.location].produce -= self.amount
        if self.resource == "target":
            state.spare_targets += self.amount
        elif self.resource == "shilling":
            player.shillings += self.amount
        else:
            player.receive((self.resource,) * self.amount, no_goods())

    def describe(self, say: Say) -> str:
        taken, where = wording.resources(self.amount, self.resource), say.pack.names[self.location]
        return f"{say.seat(self.seat)} {self.how} {taken} from the landscape at {where}."


class HarvestInspected(Event, frozen=True):
    seat: Seat
    farm: str
    goods: Goods
    favours: int

    def apply(self, state: State) -> None:
        shift(self.goods, state.bag, no_goods())
        state.steps.append(Inspecting(self.seat, self.farm, self.goods, self.favours))

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} looks over a harvest of {wording.goods(self.goods)}."


class HarvestReaped(Event, frozen=True):
    seat: Seat
    farm: str
    goods: Goods
    favours: Goods = ()
    inspected: bool = False

    def apply(self, state: State) -> None:
        source = no_goods() if self.inspected else state.bag
        shift(self.goods, source, state.sites[self.farm].goods)
        state.players[self.seat].receive(self.favours, source)
        if self.inspected:
            state.steps.pop()

    def describe(self, say: Say) -> str:
        crop = f"{wording.goods(self.goods)} at {say.pack.names[self.farm]}"
        kept = f", and keeps {wording.goods(self.favours)} besides" if self.favours else ""
        return f"{say.seat(self.seat)} harvests {crop}{kept}."


class BeadsTurned(Event, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.seals, player.beads = player.seals + player.beads, []

    def describe(self, say: Say) -> str:
        return f"The church frowns on favours: {say.seat(self.seat)}'s beads turn into seals."
