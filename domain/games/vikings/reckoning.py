"""For the audit: a raid as one story, and the sums of attacks and of the end (VGW-6, VGW-10)."""

from collections.abc import Iterable, Iterator

from domain.game import leaders
from domain.games.vikings.events.combat import BuildingDamaged, BuildingHeld, MonsterBeaten
from domain.games.vikings.events.glory import BonusJudged, PointsScored, TieBreakDrawn
from domain.games.vikings.state import Defending, Saga
from domain.games.vikings.stats import stat_names
from domain.games.vikings.wording import Say
from domain.messages import Event
from domain.reckoning import Moment, Reckoning, Sum, Term, of_kind
from domain.secrecy import Seat
from domain.words import counted, listed


def story(game: Saga, say: Say) -> str | None:
    match game.state.steps:
        case [*_, Defending() as raid]:
            return f"The attack by {say.seat(raid.attacker)} on {say.seat(raid.defender)}"
    return None


def reckon(event: Event, at: Moment[Saga], say: Say) -> Iterator[Reckoning]:
    match event:
        case BuildingDamaged() | BuildingHeld():
            yield _assault(event, say)
        case MonsterBeaten():
            name = say.pack.names[event.monster]
            attack = _stack(event.seat, event.cards, event.strength, say)
            toughness = Sum.of(name, [Term(event.toughness, "Toughness", card=event.monster)])
            outcome = f"{event.strength} is at least {event.toughness}, so {name} is beaten."
            yield Reckoning(f"The fight with {name}", (attack, toughness), outcome, event.rule)
        case PointsScored(category="Attacks"):
            damaged = counted(len(of_kind(at.earlier, BuildingDamaged)), "building")
            yield _points(event, f"{damaged} damaged", say)
        case PointsScored(category="Defence"):
            held = counted(len(of_kind(at.earlier, BuildingHeld)), "building")
            yield _points(event, f"{held} held", say)
        case BonusJudged():
            won = [each for each in of_kind(at.later, PointsScored) if each.cause == event.bonus]
            shares = listed(f"{say.seat(each.seat)} scores {each.points} VP" for each in won)
            sums = _measures(event.bonus, enumerate(event.amounts), say)
            title = f"{say.pack.names[event.bonus]}: {say.pack.bonus[event.bonus].vp} VP"
            yield Reckoning(title, sums, f"{shares if won else 'Nobody scores'}.", event.rule)
        case TieBreakDrawn():
            amounts = dict(zip(event.tied, event.amounts, strict=True))
            best = listed(map(say.seat, leaders(amounts)))
            sums = _measures(event.bonus, amounts.items(), say)
            title = f"The tie-break by {say.pack.names[event.bonus]}"
            yield Reckoning(title, sums, f"That leaves {best}.", event.rule)


def _assault(event: BuildingDamaged | BuildingHeld, say: Say) -> Reckoning:
    pack, assault = say.pack, event.assault
    name, total = pack.names[assault.kind], assault.defence + event.guard
    guards = (Term(pack.card[id].defence, pack.names[id], "VGW-6.4", id) for id in event.guards)
    terms = (Term(assault.defence, f"The {name} itself", "VGW-6.5", assault.kind), *guards)
    sums = (
        _stack(event.attacker, assault.cards, assault.strength, say),
        Sum.of(f"Defence: {say.seat(event.defender)}", terms, total),
    )
    if isinstance(event, BuildingHeld):
        outcome = f"{assault.strength} is less than {total}, so the {name} holds."
    else:
        outcome = f"{assault.strength} is at least {total}, so the {name} is damaged."
    return Reckoning(f"The attack on the {name}", sums, outcome, event.rule)


def _stack(seat: Seat, cards: Iterable[str], strength: int, say: Say) -> Sum:
    terms = (Term(say.pack.card[id].attack, say.pack.names[id], "VGW-6.1", id) for id in cards)
    return Sum.of(f"Attack: {say.seat(seat)}", terms, strength)


def _points(event: PointsScored, reason: str, say: Say) -> Reckoning:
    points = Sum.of(say.seat(event.seat), [Term(event.points, reason, event.rule)])
    title = f"Points for {event.category.lower()}"
    return Reckoning(title, (points,), event.describe(say), event.rule)


def _measures(bonus: str, amounts: Iterable[tuple[Seat, int]], say: Say) -> tuple[Sum, ...]:
    what = stat_names(say.pack)[say.pack.bonus[bonus].most]
    return tuple(Sum.of(say.seat(seat), [Term(n, what, card=bonus)]) for seat, n in amounts)
