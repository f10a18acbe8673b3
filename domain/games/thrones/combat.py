"""A combat up to its winner: support, cards, tides and the blade (GOT-12, GOT-18)."""

from collections.abc import Iterable
from itertools import product

from domain.games.thrones import board, strength, wording
from domain.games.thrones.abilities import trigger
from domain.games.thrones.commands import DeclineSupport, Pass, PlayCard, Support, UseBlade
from domain.games.thrones.events import combat as events
from domain.games.thrones.stages import Answers, Choice, Scene, Sealing, listing, no_answer
from domain.games.thrones.state import Outcome, Realm, Sealed
from domain.games.thrones.steps import Arming, Bleeding, Reckoning, Supporting, Wielding
from domain.games.thrones.vocabulary import CarryMarchOrderIntoArea, DemoteOpponent, Unit
from domain.messages import Command
from domain.options import Option, Question
from domain.packs import copies
from domain.refusals import Refused
from domain.secrecy import Seat, Secret


def begin(
    game: Realm,
    attacker: str,
    defender: str,
    area: str,
    origin: str,
    order: str,
    units: tuple[Unit, ...],
) -> None:
    support, sides = dict(board.supporters(game, area)), (attacker, defender)
    asked = tuple(Supporting(house) for house in support if house not in sides)
    then: tuple[Supporting | Arming, ...] = (*asked, Arming())
    game.emit(events.CombatBegan(*sides, area, origin, order, units, rule="GOT-12.1", then=then))
    for house in sides:
        if given := dict.fromkeys(support.get(house, ()), house):
            game.emit(events.SupportDeclared(house, given, rule="GOT-12.2", automatic=True))


class DeclareSupport(Choice[Supporting]):
    def ask(self) -> Question:
        area = self.pack.names[self.state.fight.area]
        return Question(f"Whom do you support in the combat in {area}?", "GOT-12.2")

    def answers(self) -> Answers:
        areas = dict(board.supporters(self.game, self.state.fight.area))[self.step.house]
        answers: dict[Command, str] = {}
        for sides in product(range(3), repeat=len(areas)):
            given = [tuple(a for a, n in zip(areas, sides, strict=True) if n == s) for s in (0, 1)]
            parts = [
                f"{wording.leader(self.game, side.house)} from {wording.names(self.pack, own)}"
                for side, own in zip(self.state.fight.sides, given, strict=True)
                if own
            ]
            answers[Support(*given)] = f"Support {'; '.join(parts) or 'nobody'}"
        return answers

    def resolve(self, command: Support) -> None:
        attacker, defender = (side.house for side in self.state.fight.sides)
        given = dict.fromkeys(command.attacker, attacker) | dict.fromkeys(
            command.defender, defender
        )
        self.settle(events.SupportDeclared(self.step.house, given, rule="GOT-12.2"))


class ChooseCards(Sealing[Arming]):
    """Declining support is offered here, so that it costs no question of its own (GOT-12.4)."""

    def houses(self) -> Iterable[str]:
        return [side.house for side in self.state.fight.sides]

    def ask(self, house: str) -> Question:
        fight = self.state.fight
        text = f"Choose a house card for the combat in {self.pack.names[fight.area]}."
        if fight.declined:
            text += f" Support from {wording.names(self.pack, fight.declined)} has been declined."
        return Question(text, "GOT-12.6")

    def forced(self, house: str) -> Command | None:
        hand = self.state.houses[house].hand
        free = len(hand) > 1 or self.state.fight.side(house).support
        return None if free else PlayCard(hand[0])

    def options(self, seat: Seat) -> Iterable[Option]:
        return listing(self._answers(self.state.seats[seat]))

    def seal(self, house: str, command: Command) -> None:
        seat, answers = self.state.seat_of(house), self._answers(house)
        if isinstance(command, DeclineSupport):
            if command not in answers:
                raise Refused("GOT-12.4", "You have no such support to decline, or sealed a card.")
            self.game.emit(events.SupportDeclined(house, command.areas, rule="GOT-12.4"))
        elif isinstance(command, PlayCard) and command in answers:
            card = Secret(command.card, (seat,))
            self.game.emit(
                events.CardSealed(house, card, rule="GOT-12.6", automatic=self.automatic)
            )
        else:
            raise no_answer(self, seat, command, answers, self.ask(house))

    def reveal(self, sealed: dict[str, Sealed]) -> None:
        cards = {house: choice.card for house, choice in sealed.items() if choice.card}
        self.settle(events.CardsRevealed(cards, rule="GOT-12.6"), Reckoning())

    def _answers(self, house: str) -> Answers:
        pack, state, own = self.pack, self.state, self.state.houses[house]
        answers: dict[Command, str] = {PlayCard(id): f"Play {pack.names[id]}" for id in own.hand}
        support = state.fight.side(house).support if own.sealed is None else []
        for area in support:
            giver = state.orders[area].house
            all_theirs = tuple(id for id in support if state.orders[id].house == giver)
            areas = (area,) if giver == house else all_theirs
            answers[DeclineSupport(areas)] = f"Do without support from {wording.names(pack, areas)}"
        return answers


class Reckon(Scene[Reckoning]):
    def proceed(self) -> bool:
        game, state, fight = self.game, self.state, self.state.fight
        if trigger(game, "cancel", "immediate"):
            return True
        holder = state.holder("blade")
        armed = not state.blade_used and any(side.house == holder for side in fight.sides)
        if game.setup.settings.tides_of_battle and not fight.tides_shown:
            self._turn_tides((Wielding(holder, redraw=True),) if armed else ())
            return True
        if armed and not fight.blade_offered and (_blade_wins(game) or _blade_at_risk(game)):
            then = (Wielding(holder, redraw=False),)
            game.emit(events.BladeOffered(holder, rule="GOT-12.8", then=then))
            return True
        tallies = {side.house: strength.tally(game, side) for side in fight.sides}
        ranked = [house for house in state.tracks["fiefdoms"] if house in tallies]
        winner = max(ranked, key=lambda house: tallies[house].total)
        attack, defence = tallies.values()
        outcome = Outcome(fight.area, attack, defence, winner)
        self.settle(events.CombatDecided(outcome, rule="GOT-12.10"), Bleeding())
        return True

    def _turn_tides(self, then: tuple[Wielding, ...]) -> None:
        fight = self.state.fight
        if cards := {side.house: side.tide for side in fight.sides if side.tide}:
            self.game.emit(events.TidesShown(cards, rule="GOT-18.2"))
        else:
            _draw_tide(self.game, fight.attacker.house, "GOT-18.1")
            _draw_tide(self.game, fight.defender.house, "GOT-18.1", *then)


class WieldBlade(Choice[Wielding]):
    def ask(self) -> Question:
        if self.step.redraw:
            return Question("Do you use the blade to draw another Tides card?", "GOT-18.2")
        if _blade_wins(self.game):
            return Question("You are one short. Do you use the blade to win?", "GOT-12.8")
        text = "The blade cannot change who wins. Do you use it, in case it is taken from you?"
        return Question(text, "GOT-12.8")

    def answers(self) -> Answers:
        tide = self.state.fight.side(self.step.house).tide
        if self.step.redraw and tide:
            return {UseBlade(): "Draw another", Pass(): f"Keep {self.pack.names[tide]}"}
        return {UseBlade(): "Use the blade for +1", Pass(): "Save the blade"}

    def resolve(self, command: UseBlade | Pass) -> None:
        step, rule = self.step, self.ask().rule
        if isinstance(command, Pass):
            self.passed(step.house, "blade", rule)
            return
        self.settle(events.BladeUsed(step.house, step.redraw, rule=rule))
        if step.redraw:
            _draw_tide(self.game, step.house, rule)


def _blade_wins(game: Realm) -> bool:
    """Its holder wins ties, so +1 must just close the gap. A sum below 0 is further off."""
    fight, holder = game.state.fight, game.state.holder("blade")
    own = strength.tally(game, fight.side(holder))
    rival = strength.tally(game, fight.against(holder))
    return own.total < rival.total == sum(term.amount for term in own.terms) + 1


def _blade_at_risk(game: Realm) -> bool:
    """Whether a later combat this round could pass it on unused (GOT-14.8)."""
    state, holder = game.state, game.state.holder("blade")
    thieves = [
        card.house
        for card in game.pack.house_cards
        if card.house in state.houses
        and card.house != holder
        and any(isinstance(each.effect, DemoteOpponent) for each in card.abilities)
    ]
    card = state.fight.attacker.card if state.fight.attacker.house == holder else None
    abilities = game.pack.house_card[card].abilities if card else ()
    return bool(thieves) and (
        any(board.orders_of(game, house, "march") for house in (holder, *thieves))
        or any(isinstance(each.effect, CarryMarchOrderIntoArea) for each in abilities)
    )


def _draw_tide(game: Realm, house: str, rule: str, *then: Wielding) -> None:
    deck = list(copies((card.id, card.count) for card in game.pack.tide_cards))
    for side in game.state.fight.sides:
        if side.tide:
            deck.remove(side.tide)
    card = Secret(game.chance.pick("tides", deck), (game.state.seat_of(house),))
    game.emit(events.TideDrawn(house, card, rule=rule, then=then))
