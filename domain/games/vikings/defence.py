"""The defender's answer, out of turn, and what comes of the attack (VGW-6.4 to VGW-6.9)."""

from collections.abc import Iterable, Iterator

from domain.games.vikings import wording
from domain.games.vikings.commands import Defend
from domain.games.vikings.components import Goods
from domain.games.vikings.decks import hand_after, one_shots
from domain.games.vikings.events import combat
from domain.games.vikings.events.effects import TokensStolen
from domain.games.vikings.events.glory import FavourEarned
from domain.games.vikings.glory import score
from domain.games.vikings.state import HALL, Assault, Defending, Posting, Saga
from domain.games.vikings.village import hall_of, working
from domain.messages import Command
from domain.options import Option, Question
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import Stage


class DefendVillage(Stage[Saga, Defending]):
    def proceed(self) -> bool:
        """Only an empty hand skips the question: skipping for want of a defence would betray it."""
        if self.game.state.clans[self.step.defender].hand:
            return False
        self._resolve((), automatic=True)
        return True

    def question(self, seat: Seat) -> Question | None:
        if seat != self.step.defender:
            return None
        first, *more = self.step.assaults
        targets = f"{len(more) + 1} buildings" if more else f"your {self._name(first.building)}"
        attacker = wording.clan(self.step.attacker)
        return Question(f"Defend {targets} against {attacker}?", "VGW-6.4")

    def options(self, seat: Seat) -> Iterable[Option]:
        return self.narrow(seat, Defend())

    def narrow(self, seat: Seat, draft: Command) -> Iterator[Option]:
        if not isinstance(draft, Defend):
            return
        pack, spare = self.game.pack, self._check(draft.cards)
        posted = wording.cards(pack, (posting.card for posting in draft.cards))
        yield Option(f"Defend with {posted}" if draft.cards else "Do not defend", draft)
        for card in (pack.card[id] for id in dict.fromkeys(spare)):
            for assault in self.step.assaults if card.defence else ():
                larger = Defend((*draft.cards, Posting(assault.building, card.id)))
                yield Option(f"Put {card.name} on {self._name(assault.building)}…", larger, True)

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, Defend):
            raise self.not_now(seat)
        self._check(command.cards)
        self._resolve(command.cards, automatic=False)

    def _check(self, posted: tuple[Posting, ...]) -> list[str]:
        """Gives the rest of the hand."""
        spare = hand_after(self.game, self.step.defender, (posting.card for posting in posted))
        for posting in posted:
            if not (card := self.game.pack.card[posting.card]).defence:
                raise Refused("VGW-6.4", f"{card.name} cannot defend.")
            if all(assault.building != posting.building for assault in self.step.assaults):
                raise Refused("VGW-6.4", "Only a building that is attacked can be defended.")
        return spare

    def _resolve(self, posted: tuple[Posting, ...], automatic: bool) -> None:
        game, step, constants = self.game, self.step, self.game.pack.constants
        gone = one_shots(game, (posting.card for posting in posted))
        game.emit(
            combat.DefenceRaised(step.defender, posted, gone, rule="VGW-6.4", automatic=automatic)
        )
        damaged = [each.building for each in step.assaults if self._falls(each, posted)]
        table, held = constants.attack_vp_by_damaged.value, len(step.assaults) - len(damaged)
        score(game, step.attacker, table[min(len(damaged), len(table) - 1)], "Attacks", "VGW-6.6")
        score(
            game,
            step.defender,
            held * constants.defence_vp_per_building.value,
            "Defence",
            "VGW-6.6",
        )
        self._plunder(damaged)

    def _falls(self, assault: Assault, posted: tuple[Posting, ...]) -> bool:
        game, step = self.game, self.step
        guards = tuple(each.card for each in posted if each.building == assault.building)
        guard = sum(game.pack.card[card].defence for card in guards)
        facts = (step.attacker, step.defender, assault, guards, guard)
        if assault.strength < assault.defence + guard:
            game.emit(combat.BuildingHeld(*facts, rule="VGW-6.5"))
            return False
        level = game.state.clans[step.defender].hall_level if assault.building == HALL else 0
        game.emit(combat.BuildingDamaged(*facts, level, rule="VGW-6.5"))
        return True

    def _plunder(self, damaged: list[int]) -> None:
        game, step, victim = self.game, self.step, self.game.state.clans[self.step.defender]
        for number, building, ability in working(game.pack, victim, "store"):
            loot = min(building.tokens, game.pack.constants.loot_per_container.value)
            if number in damaged and loot and ability.resource:
                stolen = Goods.of(ability.resource, loot)
                game.emit(
                    TokensStolen(step.attacker, step.defender, number, stolen, rule="VGW-6.7")
                )
        if HALL in damaged and hall_of(game.pack, victim).favour_when_damaged:
            game.emit(FavourEarned(step.attacker, rule="VGW-6.8"))

    def _name(self, number: int) -> str:
        return wording.building(self.game.pack, self.game.state.clans[self.step.defender], number)
