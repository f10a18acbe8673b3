"""For the audit: combats and auctions as stories, and their sums (GOT-7, GOT-8, GOT-12)."""

from collections.abc import Iterator
from typing import Literal

from domain.games.thrones import board, wording
from domain.games.thrones.events.combat import CasualtiesCounted, CombatDecided
from domain.games.thrones.events.orders import NeutralForceBeaten, NeutralForceHeld
from domain.games.thrones.events.rounds import RealmWon
from domain.games.thrones.events.westeros import BidsRevealed, TrackAuctioned
from domain.games.thrones.state import Outcome, Realm, Side, Tally
from domain.games.thrones.steps import Bidding, Ranking, Singling
from domain.games.thrones.vocabulary import Unit
from domain.games.thrones.wording import Say
from domain.messages import Event
from domain.reckoning import Moment, Reckoning, Sum, Term, floored, total_of
from domain.steps import top
from domain.words import counted


def story(game: Realm, say: Say) -> str | None:
    state, names = game.state, say.pack.names
    if combat := state.combat:
        sides = f"{names[combat.attacker.house]} against {names[combat.defender.house]}"
        return f"The combat in {names[combat.area]}: {sides}"
    if plea := state.plea:
        return f"{names[plea.house]}'s march on the neutral force in {names[plea.area]}"
    match state.steps:
        case [*_, Bidding(prize="wildlings") | Singling()]:
            return "The wildling attack"
        case [*_, Bidding(prize=track) | Ranking(track=track)] if track != "wildlings":
            return f"The auction of {wording.TRACKS[track]}"
    return None


def reckon(event: Event, at: Moment[Realm], say: Say) -> Iterator[Reckoning]:
    state = at.game.state
    match event:
        case CombatDecided():
            yield _combat(event.outcome, event.rule, say)
        case CasualtiesCounted():
            yield _casualties(event, at.game, say)
        case NeutralForceHeld() | NeutralForceBeaten():
            yield _assault(event, say)
        case BidsRevealed() if (bidding := top(state, Bidding)).prize == "wildlings":
            yield _wildlings(event, bidding.strength, say)
        case TrackAuctioned():
            yield _auction(event, at.game, say)
        case RealmWon(tied=(_, *_)):
            yield from _tie_break(event, at.game, say)


def _strength(title: str, tally: Tally, siege: bool, rule: str, say: Say) -> Sum:
    """`siege` is whether it attacks a castle."""
    pack, terms = say.pack, list[Term]()
    for term in tally.terms:
        if term.source == "units" and term.units:
            terms += _units(term.units, siege, term.rule, say)
        elif term.source == "support":
            order = pack.order[term.item or ""]
            parts = [wording.units(pack, term.units), *[pack.names[order.id]] * bool(order.bonus)]
            text = f"{wording.term(pack, term)}: {', with '.join(parts)}"
            terms.append(Term(term.amount, text, term.rule, term.item))
        else:
            terms.append(Term(term.amount, wording.term(pack, term), term.rule, term.item))
    return Sum.of(f"{title}: {pack.names[tally.house]}", floored(terms, rule), tally.total)


def _units(units: tuple[Unit, ...], siege: bool, rule: str, say: Say) -> Iterator[Term]:
    for kind in say.pack.units:
        if count := units.count(kind.id):
            text = wording.units(say.pack, [kind.id] * count)
            if kind.strength != kind.strength_attacking_castle:
                text += ", attacking a castle" if siege else ", not attacking a castle"
            each = kind.strength_attacking_castle if siege else kind.strength
            yield Term(count * each, text, rule)


def _combat(outcome: Outcome, rule: str, say: Say) -> Reckoning:
    names, siege = say.pack.names, outcome.area in say.pack.castles
    attack = _strength("Attack", outcome.attacker, siege, "GOT-12.9", say)
    defence = _strength("Defence", outcome.defender, False, "GOT-12.9", say)
    low, high = sorted((attack.total, defence.total))
    if low == high:
        text = f"It is {high} each, and {names[outcome.winner]} wins: it is higher on the Fiefdoms."
    else:
        text = f"{names[outcome.winner]} wins, {high} to {low}."
    return Reckoning(f"Strength in {names[outcome.area]}", (attack, defence), text, rule)


def _casualties(event: CasualtiesCounted, game: Realm, say: Say) -> Reckoning:
    fight, name = game.state.fight, say.pack.names[event.house]
    swords = _icons("swords", fight.against(event.house), event.swords, say)
    forts = _icons("forts", fight.side(event.house), event.forts, say)
    terms = floored(
        [*swords, *(Term(-n.amount, n.text, n.rule, n.card) for n in forts)], event.rule
    )
    if spared := total_of(terms) - event.count:
        why = f"{say.pack.names[event.cause]} prevents them" if event.cause else "No units are left"
        terms.append(Term(-spared, why, card=event.cause))
    outcome = f"{name} takes {counted(event.count, 'casualty', 'casualties')} from swords."
    return Reckoning("Casualties", (Sum.of(name, terms, event.count),), outcome, event.rule)


def _icons(icon: Literal["swords", "forts"], side: Side, count: int, say: Say) -> list[Term]:
    """The printed ones. Any more are from the house card's ability."""
    pack, terms = say.pack, []
    for card in (pack.house_card.get(side.card or ""), pack.tide_card.get(side.tide or "")):
        if card:
            printed = card.swords if icon == "swords" else card.forts
            terms.append(Term(printed, f"{icon} on {pack.names[card.id]}", card=card.id))
    if side.card and (more := count - total_of(terms)):
        terms.append(Term(more, f"{icon} from {pack.names[side.card]}'s ability", card=side.card))
    return terms


def _assault(event: NeutralForceHeld | NeutralForceBeaten, say: Say) -> Reckoning:
    area, siege = say.pack.names[event.area], event.area in say.pack.castles
    attack = _strength("Attack", event.tally, siege, "GOT-17.3", say)
    force = Sum.of(area, [Term(event.force, "The neutral force", "GOT-17.3")])
    if isinstance(event, NeutralForceHeld):
        outcome = f"{attack.total} is less than {event.force}, so the force holds."
    else:
        outcome = f"{attack.total} reaches {event.force}, so the force yields."
    return Reckoning(f"The march on {area}", (attack, force), outcome, event.rule)


def _wildlings(event: BidsRevealed, strength: int, say: Say) -> Reckoning:
    bids = (Term(n, f"{say.pack.names[house]}'s bid") for house, n in event.bids.items())
    watch = Sum.of("The Night's Watch", bids)
    horde = Sum.of("The wildlings", [Term(strength, "Their strength", "GOT-8.1")])
    if watch.total >= strength:
        outcome = f"{watch.total} is at least {strength}, so the Watch holds."
    else:
        outcome = f"{watch.total} is less than {strength}, so the wildlings break through."
    return Reckoning("The bids against the wildlings", (watch, horde), outcome, event.rule)


def _auction(event: TrackAuctioned, game: Realm, say: Say) -> Reckoning:
    names, bids = say.pack.names, game.state.bids
    terms = (
        Term(bids[house], f"Place {place}: {names[house]}")
        for place, house in enumerate(event.houses, start=1)
    )
    outcome = "Higher bids take higher places."
    if len(set(bids.values())) < len(bids):
        throne = names[game.state.holder("throne")]
        outcome += f" {throne}, who held the Iron Throne, ordered the equal ones."
    title = f"The bids for {wording.TRACKS[event.track]}"
    return Reckoning(title, (Sum.of("Power paid", terms),), outcome, event.rule)


def _tie_break(event: RealmWon, game: Realm, say: Say) -> Iterator[Reckoning]:
    """Each measure in turn, until one house is left."""
    names, left = say.pack.names, [event.house, *event.tied]
    castles = board.layout_of(game).victory == "castles"
    measures = {}
    if castles or event.points >= say.pack.constants.points_to_win.value:
        measures["land areas"] = {house: len(board.lands_of(game, house)) for house in left}
    if castles:
        measures["supply"] = {house: game.state.houses[house].supply for house in left}
    order = game.state.turn_order
    measures["houses below it on the Iron Throne"] = {h: order[::-1].index(h) for h in left}
    for what, amounts in measures.items():
        sums = tuple(Sum.of(names[house], [Term(amounts[house], what)]) for house in left)
        most = max(each.total for each in sums)
        left = [house for house in left if amounts[house] == most]
        outcome = f"That leaves {wording.names(say.pack, left)}."
        yield Reckoning(f"The tie-break on {what}", sums, outcome, event.rule)
        if len(left) == 1:
            return
