"""Attacks on villages and on monsters."""

from typing import ClassVar

from domain.games.vikings import wording
from domain.games.vikings.events.effects import use_cards
from domain.games.vikings.state import Assault, Defending, Posting, State
from domain.games.vikings.wording import Say
from domain.messages import Event
from domain.secrecy import Seat


class AttackLaunched(Event, frozen=True):
    seat: Seat
    defender: Seat
    assaults: tuple[Assault, ...]
    best_attacker: int
    one_shots: tuple[str, ...] = ()

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        for assault in self.assaults:
            use_cards(clan, assault.cards, self.one_shots)
            clan.deeds.attack_total += assault.strength
        clan.deeds.best_attacker = max(clan.deeds.best_attacker, self.best_attacker)
        state.clans[self.defender].attacked = True
        state.steps.append(Defending(self.seat, self.defender, self.assaults))

    def describe(self, say: Say) -> str:
        stacks = "; ".join(
            f"{wording.cards(say.pack, each.cards)} against the {say.pack.names[each.kind]}"
            for each in self.assaults
        )
        return f"{say.seat(self.seat)} attacks {say.seat(self.defender)}: {stacks}."


class DefenceRaised(Event, frozen=True):
    seat: Seat
    cards: tuple[Posting, ...]
    one_shots: tuple[str, ...] = ()

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        use_cards(state.clans[self.seat], (each.card for each in self.cards), self.one_shots)
        state.steps.pop()

    def describe(self, say: Say) -> str:
        if not self.cards:
            return f"{say.seat(self.seat)} does not defend."
        cards = wording.cards(say.pack, (each.card for each in self.cards))
        return f"{say.seat(self.seat)} defends with {cards}."


class _Outcome(Event, frozen=True):
    attacker: Seat
    defender: Seat
    assault: Assault
    guards: tuple[str, ...]
    guard: int
    """What the defender's cards add."""

    def told(self, say: Say, verb: str) -> str:
        assault = self.assault
        guards = (
            f" + {self.guard} from {wording.cards(say.pack, self.guards)}" if self.guards else ""
        )
        return (
            f"The {say.pack.names[assault.kind]} of {say.seat(self.defender)} {verb}:"
            f" attack {assault.strength} against defence {assault.defence}{guards}."
        )


class BuildingDamaged(_Outcome, frozen=True):
    hall_level: int = 0
    """If it is the Town Hall."""

    def apply(self, state: State) -> None:
        state.clans[self.defender].village[self.assault.building].damaged = True
        deeds = state.clans[self.attacker].deeds
        deeds.buildings_damaged += 1
        deeds.hall_level_damaged = max(deeds.hall_level_damaged, self.hall_level)

    def describe(self, say: Say) -> str:
        return self.told(say, "is damaged")


class BuildingHeld(_Outcome, frozen=True):
    def apply(self, state: State) -> None:
        pass

    def describe(self, say: Say) -> str:
        return self.told(say, "holds")


class MonsterBeaten(Event, frozen=True):
    seat: Seat
    monster: str
    position: int | None
    """In the row, unless it is a foe on the board."""
    cards: tuple[str, ...]
    strength: int
    toughness: int
    best_attacker: int
    one_shots: tuple[str, ...] = ()

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        use_cards(clan, self.cards, self.one_shots)
        clan.deeds.attack_total += self.strength
        clan.deeds.best_attacker = max(clan.deeds.best_attacker, self.best_attacker)
        if self.position is None:
            clan.deeds.foes.append(self.monster)
        else:
            state.path_discard.append(state.row.pop(self.position - 1))

    def describe(self, say: Say) -> str:
        return (
            f"{say.seat(self.seat)} beats {say.pack.names[self.monster]} with"
            f" {wording.cards(say.pack, self.cards)}: {self.strength} against {self.toughness}."
        )
