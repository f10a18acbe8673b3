"""Launching an attack, and defending against it (FEU-11, FEU-12)."""

from domain.games.feudum import wording
from domain.games.feudum.cards import CardForm, check_held
from domain.games.feudum.commands import Attack, Defend, Pass
from domain.games.feudum.events import combat as events
from domain.games.feudum.events.rounds import OfferMade
from domain.games.feudum.forms import Asking, Form, Reading, forms_of, unasked
from domain.games.feudum.state import Player, Realm
from domain.games.feudum.steps import Assault, Defending
from domain.games.feudum.strength import attack_terms, defence_terms
from domain.games.feudum.supplies import score
from domain.games.feudum.vocabulary import Target
from domain.options import Question
from domain.packs import named
from domain.reckoning import total_of
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import top
from domain.words import seated


def check_not_last(player: Player) -> None:
    if player.hand == ["conquer"]:
        raise Refused("FEU-3.7", "Conquer does nothing as the last card of your hand.")


def might_defend(player: Player) -> bool:
    """From public facts alone, so that being asked betrays nothing (FEU-12.5)."""
    return bool(player.hand) and "defend" not in player.played


def check_defend(game: Realm, player: Player, draft: Defend) -> None:
    if draft.repeat:
        raise Refused("FEU-13.3", "Defend is never repeated.")
    check_held(game, player, "defend")


def offer_service(game: Realm, seat: Seat) -> None:
    player = game.state.players[seat]
    if player.discs and player.military < len(game.pack.numbers.military_penalties):
        game.emit(OfferMade(seat, "military", rule="FEU-11.9"))


class Attacking(CardForm[Attack]):
    card, rule = "conquer", "FEU-11.1"

    def read(self, draft: Attack) -> Reading:
        check_not_last(self.player)
        reach = dict.fromkeys(self.state.pieces(self.seat).values())
        if draft.location is None:
            unasked(draft, "defender", "target")
            if not (fronts := [id for id in reach if self._targets(id)]):
                reason = "No piece of yours stands with an opponent's pawn, monster or feudum."
                raise Refused(self.rule, reason)
            more = (draft.but(location=id) for id in fronts)
            return Reading("Conquer", more, "a location", sure=True)
        where = named(self.pack, draft.location)
        if draft.location not in reach:
            raise Refused(self.rule, f"You have no piece at {where}.")
        targets = self._targets(draft.location)
        if draft.defender is None and draft.target is None:
            more = (draft.but(defender=seat, target=target) for seat, target in targets)
            return Reading(f"Conquer at {where}", more, "a target")
        if (draft.defender, draft.target) not in targets:
            raise Refused(self.rule, f"No such pawn, monster or feudum of another is at {where}.")
        assault = self._assault(draft)
        victim = f"{seated(assault.defender)}'s {_victim(self.game, assault)}"
        return Reading(f"Attack {victim} at {where}, {assault.attack} against {assault.defence}")

    def make(self, command: Attack) -> None:
        assault = self._assault(command)
        victim = _victim(self.game, assault)
        self.game.emit(events.AttackLaunched(assault, victim, rule=self.rule, cause=self.card))

    def _targets(self, location: str) -> list[tuple[Seat, Target]]:
        site, found = self.state.sites[location], list[tuple[Seat, Target]]()
        for seat in self.state.order_from(self.seat)[1:]:
            found += [(seat, n) for n, at in self.state.pieces(seat).items() if at == location]
            if site.kind == "feudum" and site.ruler == seat:
                found.append((seat, "feudum"))
        return found

    def _assault(self, draft: Attack) -> Assault:
        assert draft.location and draft.defender is not None and draft.target is not None
        place = (draft.location, draft.target)
        attack = total_of(attack_terms(self.game, self.seat, *place))
        defence = total_of(defence_terms(self.game, draft.defender, *place))
        return Assault(self.seat, draft.defender, *place, attack, defence)


class StandingGuard(CardForm[Defend]):
    card, rule = "defend", "FEU-12.1"

    def read(self, draft: Defend) -> Reading:
        return Reading(f"Defend for {self.numbers.defend_vp} VP")

    def make(self, command: Defend) -> None:
        score(self.game, self.seat, self.numbers.defend_vp, "Defence", self.rule, self.card)


class ShowingDefend(Form[Defend]):
    rule = "FEU-12.2"

    def read(self, draft: Defend) -> Reading:
        check_defend(self.game, self.player, draft)
        numbers = self.numbers
        return Reading(f"Defend for +{numbers.defend_bonus} defence and {numbers.defend_vp} VP")

    def make(self, command: Defend) -> None:
        game, seat = self.game, self.seat
        defence = top(self.state, Defending).assault.defence + self.numbers.defend_bonus
        game.emit(events.DefendShown(seat, rule=self.rule))
        score(game, seat, self.numbers.defend_vp, "Defence", self.rule, "defend")
        game.emit(events.DefenceSet(seat, defence, rule=self.rule, cause="defend"))


class WaivingDefence(Form[Pass]):
    rule = "FEU-12.5"

    def read(self, draft: Pass) -> Reading:
        return Reading("Do not play Defend")

    def make(self, command: Pass, automatic: bool = False) -> None:
        defence = top(self.state, Defending).assault.defence
        self.game.emit(events.DefenceSet(self.seat, defence, rule="FEU-11.4", automatic=automatic))


class AnswerAttack(Asking[Defending]):
    forms = forms_of(ShowingDefend, WaivingDefence)

    def proceed(self) -> bool:
        seat = self.step.assault.defender
        if might_defend(self.game.state.players[seat]):
            return False
        WaivingDefence(self.game, seat).make(Pass(), automatic=True)
        return True

    def question(self, seat: Seat) -> Question | None:
        assault = self.step.assault
        if seat != assault.defender:
            return None
        victim = f"{_victim(self.game, assault)} at {self.game.pack.names[assault.location]}"
        odds = f"{assault.attack} against {assault.defence}"
        text = f"{seated(assault.attacker)} attacks your {victim}, {odds}. Play Defend?"
        return Question(text, "FEU-12.2")


def _victim(game: Realm, assault: Assault) -> str:
    if assault.target == "feudum":
        return assault.target
    return wording.piece(game.state.players[assault.defender], assault.target)
