"""A combat, from the attack to the last ability."""

from domain.games.thrones import wording
from domain.games.thrones.events.base import Detail, Fact, Revealing, station, unseal, withdraw
from domain.games.thrones.state import Combat, Force, Laid, Outcome, Sealed, Side, State
from domain.games.thrones.vocabulary import Unit
from domain.games.thrones.wording import Say, who
from domain.secrecy import Secret
from domain.words import counted, listed


class CombatBegan(Fact, frozen=True):
    attacker: str
    defender: str
    area: str
    origin: str
    order: str
    units: tuple[Unit, ...]

    def change(self, state: State) -> None:
        force, sides = (
            Force(self.attacker, sorted(self.units)),
            (Side(self.attacker), Side(self.defender)),
        )
        state.combat = Combat(self.area, self.origin, self.order, force, *sides)

    def describe(self, say: Say) -> str:
        names, units = say.pack.names, wording.units(say.pack, self.units)
        where = f"in {names[self.area]} with {units}"
        return f"{who(say, self.attacker)} attacks {who(say, self.defender)} {where}."


class SupportDeclared(Fact, frozen=True):
    house: str
    given: dict[str, str]
    """By area, the house that its order supports."""

    def change(self, state: State) -> None:
        for area, house in self.given.items():
            state.fight.side(house).support.append(area)

    def describe(self, say: Say) -> str:
        names = say.pack.names
        given = [
            f"{'itself' if house == self.house else who(say, house)} from {names[area]}"
            for area, house in self.given.items()
        ]
        return f"{who(say, self.house)} supports {listed(given or ['nobody'])}."


class SupportDeclined(Fact, frozen=True):
    house: str
    areas: tuple[str, ...]

    def change(self, state: State) -> None:
        unseal(state)
        side = state.fight.side(self.house)
        side.support = [area for area in side.support if area not in self.areas]
        state.fight.declined += self.areas

    def describe(self, say: Say) -> str:
        areas = wording.names(say.pack, self.areas)
        return f"{who(say, self.house)} does without the support from {areas}."


class CardSealed(Detail, frozen=True):
    house: str
    card: Secret[str]

    def change(self, state: State) -> None:
        state.houses[self.house].sealed = Sealed(card=self.card.open())

    def describe(self, say: Say) -> str:
        card = self.card.peek()
        return f"{who(say, self.house)} seals {say.pack.names[card] if card else 'a card'}."


class CardsRevealed(Revealing, frozen=True):
    cards: dict[str, str]

    def change(self, state: State) -> None:
        unseal(state)
        for house, card in self.cards.items():
            state.fight.side(house).card = card

    def describe(self, say: Say) -> str:
        return _turned_up(say, "plays", self.cards)


class AbilityTriggered(Detail, frozen=True):
    card: str
    index: int

    def change(self, state: State) -> None:
        state.fight.fired.append((self.card, self.index))

    def describe(self, say: Say) -> str:
        return f"It is time for the ability of {say.pack.names[self.card]}."


class CardCancelled(Fact, frozen=True):
    house: str
    card: str

    def describe(self, say: Say) -> str:
        names = say.pack.names
        return f"{who(say, self.house)} must take back {names[self.card]}{self.because(say)}"


class CardReplaced(Fact, frozen=True):
    house: str
    card: str | None

    def change(self, state: State) -> None:
        state.fight.side(self.house).card = self.card

    def describe(self, say: Say) -> str:
        card = say.pack.names[self.card] if self.card else "no card"
        return f"{who(say, self.house)} fights with {card} instead{self.because(say)}"


class TideDrawn(Revealing, frozen=True):
    house: str
    card: Secret[str]

    def change(self, state: State) -> None:
        state.fight.side(self.house).tide = self.card.open()

    def describe(self, say: Say) -> str:
        card = say.pack.names[seen] if (seen := self.card.peek()) else "a Tides of Battle card"
        return f"{who(say, self.house)} draws {card}."


class TidesShown(Revealing, frozen=True):
    cards: dict[str, str]

    def change(self, state: State) -> None:
        state.fight.tides_shown = True

    def describe(self, say: Say) -> str:
        return _turned_up(say, "shows", self.cards)


class BladeOffered(Detail, frozen=True):
    house: str

    def change(self, state: State) -> None:
        state.fight.blade_offered = True

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} may use the blade."


class BladeUsed(Fact, frozen=True):
    house: str
    redraw: bool

    def change(self, state: State) -> None:
        state.blade_used = True
        state.fight.side(self.house).blade = not self.redraw

    def describe(self, say: Say) -> str:
        use = "to draw another Tides card" if self.redraw else "for +1"
        return f"{who(say, self.house)} uses the blade {use}."


class CombatDecided(Fact, frozen=True):
    outcome: Outcome

    def change(self, state: State) -> None:
        state.fight.outcome = state.last_combat = self.outcome

    def describe(self, say: Say) -> str:
        names, outcome = say.pack.names, self.outcome
        low, high = sorted((outcome.attacker.total, outcome.defender.total))
        tie = ", being higher on the Fiefdoms" * (low == high)
        return f"{who(say, outcome.winner)} wins in {names[outcome.area]}, {high} to {low}{tie}."


class GarrisonFell(Fact, frozen=True):
    area: str

    def change(self, state: State) -> None:
        del state.garrisons[self.area]

    def describe(self, say: Say) -> str:
        return f"The garrison of {say.pack.names[self.area]} falls."


class CasualtiesCounted(Fact, frozen=True):
    house: str
    swords: int
    forts: int
    count: int

    def describe(self, say: Say) -> str:
        house = who(say, self.house)
        if not self.swords:
            return f"{house} faces no swords."
        icons = f"{counted(self.swords, 'sword')} against {counted(self.forts, 'fort')}"
        taken = counted(self.count, "casualty", "casualties")
        return f"{house} takes {taken} from {icons}{self.because(say)}"


class RetreatChosen(Detail, frozen=True):
    house: str
    """Who chose."""
    to: str

    def describe(self, say: Say) -> str:
        names = say.pack.names
        return f"{who(say, self.house)} points the retreat to {names[self.to]}{self.because(say)}"


class AttackRepelled(Fact, frozen=True):
    house: str

    def describe(self, say: Say) -> str:
        return f"{who(say, self.house)} has won, but may not enter{self.because(say)}"


class UnitsWithdrew(Fact, frozen=True):
    house: str
    units: tuple[Unit, ...]
    to: str
    routed: bool

    def change(self, state: State) -> None:
        withdraw(state, self.house, state.fight.area, self.units, routed=False)
        station(state, self.house, self.to, self.units, self.routed)

    def describe(self, say: Say) -> str:
        names, units = say.pack.names, wording.units(say.pack, self.units)
        verb = "retreats" if self.routed else "goes back"
        return f"{who(say, self.house)} {verb} to {names[self.to]} with {units}."


class AreaTaken(Fact, frozen=True):
    house: str
    area: str
    units: tuple[Unit, ...]
    order: str | None = None
    """The march, if it goes with them."""

    def change(self, state: State) -> None:
        state.fight.force.units = []
        station(state, self.house, self.area, self.units, routed=False)
        if self.order:
            state.orders[self.area] = Laid(self.house, self.order)

    def describe(self, say: Say) -> str:
        names, units = say.pack.names, wording.units(say.pack, self.units)
        order = ", and brings its march order" if self.order else ""
        house = who(say, self.house)
        return f"{house} enters {names[self.area]} with {units}{order}{self.because(say)}"


class CombatEnded(Detail, frozen=True):
    area: str

    def change(self, state: State) -> None:
        state.combat = None

    def describe(self, say: Say) -> str:
        return f"The combat in {say.pack.names[self.area]} is over."


def _turned_up(say: Say, verb: str, cards: dict[str, str]) -> str:
    return listed(f"{who(say, by)} {verb} {say.pack.names[id]}" for by, id in cards.items()) + "."
