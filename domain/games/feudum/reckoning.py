"""For the audit: an attack as one story, and the sums of attacks and scores (FEU-11, FEU-19)."""

from collections.abc import Iterator

from domain.games.feudum import wording
from domain.games.feudum.ending import charter_worth
from domain.games.feudum.events.combat import AttackDecided
from domain.games.feudum.events.dawn import VenerationJudged
from domain.games.feudum.events.land import LocationImproved
from domain.games.feudum.events.supplies import PointsScored
from domain.games.feudum.events.writs import MandatePlayed
from domain.games.feudum.free_actions import reward_of
from domain.games.feudum.points import COUNTS
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Arming, Defending, Starving
from domain.games.feudum.strength import attack_terms, defence_terms
from domain.games.feudum.wording import Say
from domain.messages import Event
from domain.reckoning import Moment, Reckoning, Sum, Term, of_kind
from domain.steps import top

_CHARTER_MEASURES = {
    "ruled_locations": "of its locations ruled",
    "barrel_sulfur": "sulfur in the wine barrel",
    "monsters_defeated": "monsters defeated",
}


def story(game: Realm, say: Say) -> str | None:
    names = say.pack.names
    for step in game.state.steps:
        match step:
            case Defending(assault=assault) | Arming(assault=assault):
                sides = f"{say.seat(assault.attacker)} against {say.seat(assault.defender)}"
                return f"The attack at {names[assault.location]}: {sides}"
            case Starving():
                sides = f"{say.seat(step.attacker)} against {say.seat(step.victim)}"
                return f"The starving at {names[step.location]}: {sides}"
    return None


def reckon(event: Event, at: Moment[Realm], say: Say) -> Iterator[Reckoning]:
    match event:
        case AttackDecided():
            yield _attack(event, at, say)
        case PointsScored() if terms := list(_points(event, at)):
            points = Sum.of(say.seat(event.seat), terms, event.points)
            yield Reckoning(event.category, (points,), event.describe(say), event.rule)
        case VenerationJudged():
            tied = {n: p for n, p in enumerate(at.game.state.players) if p.vp == event.points}
            sums = tuple(
                Sum.of(say.seat(seat), [Term(player.barrel, "Sulfur in the wine barrel")])
                for seat, player in tied.items()
            )
            if len(sums) > 1:
                yield Reckoning("The tie-break", sums, event.describe(say), event.rule)


def _attack(event: AttackDecided, at: Moment[Realm], say: Say) -> Reckoning:
    game, assault = at.game, top(at.game.state, Arming).assault
    attack = list(attack_terms(game, assault.attacker, assault.location, assault.target))
    defence = list(defence_terms(game, assault.defender, assault.location, assault.target))
    if assault.defence > sum(term.amount for term in defence):
        defence.append(Term(say.pack.numbers.defend_bonus, "Defend", "FEU-12.2", "defend"))
    added = event.attack - assault.attack
    for played in of_kind(at.earlier, MandatePlayed):
        if (mandate := say.pack.mandate[played.writ]).weapon:
            amount = reward_of(mandate, played.option).amount
            attack.append(Term(amount, mandate.name, "FEU-11.5", mandate.id))
            added -= amount
    if added:
        attack.append(Term(added, "Saltpeter", "FEU-11.5"))
    sums = (
        Sum.of(f"Attack: {say.seat(assault.attacker)}", attack, event.attack),
        Sum.of(f"Defence: {say.seat(assault.defender)}", defence, event.defence),
    )
    more, result = ("greater", "succeeds") if event.won else ("not greater", "fails")
    outcome = f"{event.attack} is {more} than {event.defence}, so the attack {result}."
    return Reckoning(f"Strength at {say.pack.names[assault.location]}", sums, outcome, event.rule)


def _points(event: PointsScored, at: Moment[Realm]) -> Iterator[Term]:
    """Nothing for a flat award, which its sentence tells in full."""
    game, pack = at.game, at.game.pack
    if event.category in COUNTS and event.cause is None:
        _, terms = COUNTS[event.category]
        yield from terms(game, event.seat)
    elif charter := pack.charter.get(event.cause or ""):
        count, vp = charter_worth(game, event.seat, charter)
        text = f"{charter.name}: {count} {_CHARTER_MEASURES[charter.measure]}"
        yield Term(vp, text, card=charter.id)
    elif event.category == "Improvements":
        built = of_kind(at.earlier, LocationImproved)[-1]
        taken = game.state.stacks[pack.location[built.location].region] - 1
        yield Term(taken, "The epoch of the tile taken")
        yield Term(event.points - taken, f"For making {wording.one(built.kind)}")
