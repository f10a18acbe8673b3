"""Adding to an attack once its defence is set, and what comes of it (FEU-11.5 to FEU-11.7)."""

from collections.abc import Iterator

from domain.games.feudum import wording
from domain.games.feudum.combat import offer_service
from domain.games.feudum.commands import Strike, Weapon
from domain.games.feudum.components import Reward
from domain.games.feudum.events import combat as events
from domain.games.feudum.events.supplies import SealReclaimed
from domain.games.feudum.events.travel import PawnLeft
from domain.games.feudum.events.writs import MandatePlayed
from domain.games.feudum.forms import Asking, Form, Reading, distinct, forms_of
from domain.games.feudum.free_actions import held_mandate, reward_of
from domain.games.feudum.state import Realm, several
from domain.games.feudum.steps import Arming, Assault
from domain.games.feudum.supplies import score
from domain.options import Question
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import top
from domain.words import listed


class Striking(Form[Strike]):
    rule = "FEU-11.5"

    def read(self, draft: Strike) -> Reading:
        saltpeter, most = draft.saltpeter or 0, self._most_saltpeter()
        if not 0 <= saltpeter <= most:
            raise Refused(self.rule, f"You can add at most {most} saltpeter to this attack.")
        distinct(tuple(each.writ for each in draft.weapons), self.rule, "weapons")
        powder = several("saltpeter", saltpeter)
        cost, parts = powder, [wording.goods(powder)] * bool(powder)
        for weapon in draft.weapons:
            extra = self._reward(weapon).cost
            paid = f" with {wording.goods(extra)}" if extra else ""
            parts.append(f"the {self.pack.names[weapon.writ]}{paid}")
            cost += extra
        attack, defence = self._attack(draft), top(self.state, Arming).assault.defence
        result = f"{'win' if attack > defence else 'fail'}, {attack} against {defence}"
        return Reading(f"Add {listed(parts)}, and {result}", self._more(draft, most), cost=cost)

    def make(self, command: Strike) -> None:
        attack = self._attack(command)
        for each in command.weapons:
            self.game.emit(MandatePlayed(self.seat, each.writ, each.option, rule=self.rule))
        _decide(self.game, attack)

    def _more(self, draft: Strike, most: int) -> Iterator[Strike]:
        if not draft.saltpeter:
            yield from (draft.but(saltpeter=n + 1) for n in range(most))
        for writ in self.player.writs:
            if (mandate := self.pack.mandate.get(writ)) and mandate.weapon:
                for reward in mandate.options:
                    yield draft.but(weapons=(*draft.weapons, Weapon(writ, reward.id)))

    def _most_saltpeter(self) -> int:
        location = top(self.state, Arming).assault.location
        held = self.player.goods["saltpeter"] + len(self.player.tiles)
        pawns = self.player.on_map().values()
        knight = any((pawn.character, pawn.location) == ("knight", location) for pawn in pawns)
        return held if knight else min(held, self.numbers.saltpeter_limit)

    def _reward(self, weapon: Weapon) -> Reward:
        mandate = held_mandate(self.game, self.seat, weapon.writ)
        if not mandate.weapon:
            raise Refused(self.rule, f"{mandate.name} is not a weapon.")
        return reward_of(mandate, weapon.option)

    def _attack(self, draft: Strike) -> int:
        powder = (draft.saltpeter or 0) * self.numbers.saltpeter_attack
        weapons = sum(self._reward(each).amount for each in draft.weapons)
        return top(self.state, Arming).assault.attack + powder + weapons


class ArmAttack(Asking[Arming]):
    forms = forms_of(Striking)
    unfolded = True

    def proceed(self) -> bool:
        """An attacker who is ahead, or who plainly has nothing to add, is not asked."""
        assault = self.step.assault
        player = self.game.state.players[assault.attacker]
        armed = player.goods["saltpeter"] or player.tiles or player.writs
        if armed and assault.attack <= assault.defence:
            return False
        _decide(self.game, assault.attack, automatic=True)
        return True

    def question(self, seat: Seat) -> Question | None:
        assault = self.step.assault
        text = f"Your attack is {assault.attack} against {assault.defence}. Add to it?"
        return Question(text, "FEU-11.5") if seat == assault.attacker else None


def _decide(game: Realm, attack: int, automatic: bool = False) -> None:
    assault, numbers = top(game.state, Arming).assault, game.pack.numbers
    seat, target, won = assault.attacker, assault.target, attack > assault.defence
    game.emit(
        events.AttackDecided(
            seat, attack, assault.defence, won, rule="FEU-11.6", automatic=automatic
        )
    )
    if not won:
        return
    if isinstance(target, int):
        was = game.state.players[assault.defender].on_map()[target]
        game.emit(PawnLeft(assault.defender, target, was, "defeated", rule="FEU-11.7"))
    elif target == "feudum":
        _raze(game, assault)
    else:
        game.emit(events.MonsterDefeated(seat, target, rule="FEU-11.7"))
    vp = numbers.feudum_vp if target == "feudum" else numbers.piece_vp
    score(game, seat, vp, "Conquests", "FEU-11.7", "conquer")
    offer_service(game, seat)


def _raze(game: Realm, assault: Assault) -> None:
    site, location = game.state.sites[assault.location], assault.location
    for marker in list(site.immunity):
        if (owner := site.owner(marker)) is not None:
            game.emit(SealReclaimed(owner, location, marker, rule="FEU-12.4", automatic=True))
    markers = (site.ruler, site.owner("subject"), site.serf)
    returned = tuple(seat for seat in markers if seat is not None and seat != assault.attacker)
    ruler = assault.attacker if site.serf == assault.attacker else None
    game.emit(events.FeudumRazed(location, returned, ruler, rule="FEU-11.7"))
