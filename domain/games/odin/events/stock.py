"""Goods, weapons, animals and ships coming and going."""

from bisect import insort
from typing import ClassVar

from domain.games.odin import wording
from domain.games.odin.commands import Change
from domain.games.odin.components import ORE
from domain.games.odin.state import Ship, State
from domain.games.odin.wording import Say
from domain.messages import Detail, Event
from domain.secrecy import Seat
from domain.words import tallied


class GoodsGained(Event, frozen=True):
    seat: Seat
    items: dict[str, int]

    def apply(self, state: State) -> None:
        for item, count in self.items.items():
            state.players[self.seat].add(item, count)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} gains {wording.items(say.pack, self.items)}."


class GoodsPaid(Event, frozen=True):
    seat: Seat
    items: dict[str, int]

    def apply(self, state: State) -> None:
        for item, count in self.items.items():
            state.players[self.seat].add(item, -count)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} pays {wording.items(say.pack, self.items)}."


class GoodsUpgraded(Event, frozen=True):
    seat: Seat
    changes: tuple[Change, ...]

    def apply(self, state: State) -> None:
        for change in self.changes:
            state.players[self.seat].add(change.good, -1)
        for change in self.changes:
            state.players[self.seat].add(change.to, 1)

    def describe(self, say: Say) -> str:
        names = say.pack.item_names
        changes = tallied(f"{names[each.good]} for {names[each.to]}" for each in self.changes)
        return f"{say.seat(self.seat)} exchanges {changes}."


class SpecialTileTaken(Event, frozen=True):
    seat: Seat
    tile: str

    def apply(self, state: State) -> None:
        state.special_tiles.remove(self.tile)
        state.players[self.seat].add(self.tile, 1)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} takes the {say.pack.item_names[self.tile]}."


class WeaponsDrawn(Event, frozen=True):
    seat: Seat
    weapons: tuple[str, ...]

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        for weapon in self.weapons:
            state.weapons.take(weapon)
            state.players[self.seat].add(weapon, 1)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} draws {wording.pieces(say.pack, self.weapons)}."


class WeaponTaken(Event, frozen=True):
    seat: Seat
    weapon: str
    from_pile: bool = False

    def apply(self, state: State) -> None:
        (state.weapons.loose if self.from_pile else state.weapon_discards).remove(self.weapon)
        state.players[self.seat].add(self.weapon, 1)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} takes a {say.pack.item_names[self.weapon]}."


class WeaponsSpent(Event, frozen=True):
    seat: Seat
    weapons: tuple[str, ...]

    def apply(self, state: State) -> None:
        for weapon in self.weapons:
            state.players[self.seat].add(weapon, -1)
            insort(state.weapon_discards, weapon)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} spends {wording.pieces(say.pack, self.weapons)}."


class WeaponsReshuffled(Detail, frozen=True):
    def apply(self, state: State) -> None:
        state.weapons.shuffle_in(state.weapon_discards)
        state.weapon_discards = []

    def describe(self, say: Say) -> str:
        return "The spent weapons are shuffled into a new pile."


class AnimalPregnant(Event, frozen=True):
    seat: Seat
    animal: str

    def apply(self, state: State) -> None:
        state.players[self.seat].add_pregnant(self.animal, 1)

    def describe(self, say: Say) -> str:
        animals = wording.plural(say.pack, self.animal)
        return f"One of {say.seat(self.seat)}'s {animals} is pregnant."


class YoungBorn(Event, frozen=True):
    seat: Seat
    animal: str
    young: int
    mothers: int
    """How many are pregnant no longer."""

    def apply(self, state: State) -> None:
        state.players[self.seat].add(self.animal, self.young)
        state.players[self.seat].add_pregnant(self.animal, -self.mothers)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} breeds {wording.amount(say.pack, self.animal, self.young)}."


class ShipGained(Event, frozen=True):
    seat: Seat
    ship: str

    def apply(self, state: State) -> None:
        state.players[self.seat].ships.append(Ship(self.ship))

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} launches a {say.pack.item_names[self.ship]}."


class ShipGivenUp(Event, frozen=True):
    seat: Seat
    ship: str
    berth: int

    def apply(self, state: State) -> None:
        del state.players[self.seat].ships[self.berth]

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} gives up a {say.pack.item_names[self.ship]}."


class ShipArmed(Event, frozen=True):
    seat: Seat
    ship: str
    berth: int
    ore: int = 1

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.ships[self.berth] = Ship(self.ship, player.ships[self.berth].ore + self.ore)
        player.add(ORE, -self.ore)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} arms a {say.pack.item_names[self.ship]} with {self.ore} ore."


class OreUnloaded(Event, frozen=True):
    seat: Seat
    ship: str
    berth: int
    kept: bool
    """It goes to stock, and is not spent."""

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.ships[self.berth] = Ship(self.ship, player.ships[self.berth].ore - 1)
        player.add(ORE, int(self.kept))

    def describe(self, say: Say) -> str:
        verb = "takes back" if self.kept else "spends"
        return f"{say.seat(self.seat)} {verb} 1 ore from a {say.pack.item_names[self.ship]}."
