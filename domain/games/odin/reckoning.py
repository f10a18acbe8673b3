"""For the audit: a hunt or raid as one story, and the sums of dice and scores (ODIN-6, ODIN-13)."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from domain.games.odin import wording
from domain.games.odin.agenda import Rolled
from domain.games.odin.effects.dice import Declaring
from domain.games.odin.events import stock
from domain.games.odin.events.actions import DecisionClosed, DieRolled, OutcomeDeclared
from domain.games.odin.events.rounds import VoyageEnded
from domain.games.odin.holdings import norwegians
from domain.games.odin.interpreter import open_choice
from domain.games.odin.puzzle import SILVER, minus_points, with_slots_filled
from domain.games.odin.scoring import score_of, special_tiles
from domain.games.odin.state import Player, Voyage
from domain.games.odin.vocabulary import Hunt
from domain.games.odin.wording import Say
from domain.messages import Event
from domain.reckoning import Moment, Reckoning, Sum, Term, floored
from domain.words import counted


def story(game: Voyage, say: Say) -> str | None:
    for seat, player in enumerate(game.state.players):
        for agenda in player.agendas:
            if isinstance(roll := agenda.tasks[-1].op, Rolled):
                kind = "hunt" if isinstance(roll.dice, Hunt) else "raid"
                return f"The {kind} by {say.seat(seat)}"
    return None


def reckon(event: Event, at: Moment[Voyage], say: Say) -> Iterator[Reckoning]:
    match event, at.later:
        case DieRolled() as rolled, _:
            yield _roll(rolled, say)
        case DecisionClosed(seat=seat), (OutcomeDeclared(success=True) as success, *rest):
            if isinstance(choice := open_choice(at.game, seat), Declaring):
                yield _success(choice, success, rest, say)
        case VoyageEnded(), _:
            sums = tuple(
                Sum.of(say.seat(seat), _points(at.game, n), sum(score_of(at.game, seat).values()))
                for seat, n in enumerate(at.game.state.players)
            )
            yield Reckoning("The final count", sums, event.describe(say), "ODIN-13.3")


def _roll(event: DieRolled, say: Say) -> Reckoning:
    terms = [Term(event.face, f"The {event.die}-sided die", "ODIN-6.1")]
    if event.ore < 0:
        terms.append(Term(event.ore, "Ore on the boats", "ODIN-6.2"))
    elif event.ore:
        terms.append(Term(event.ore, "Ore on the longship", "ODIN-6.4"))
    for card, amount in event.cards.items():
        name = wording.card(say.pack, card) if card else "The action itself"
        terms.append(Term(amount, name, card=card or None))
    result = Sum.of(say.seat(event.seat), floored(terms, "ODIN-6.3"), event.result)
    return Reckoning("The roll", (result,), f"The result is {event.result}.", event.rule)


def _success(choice: Declaring, success: OutcomeDeclared, rest: list[Event], say: Say) -> Reckoning:
    """The payment and the loot are the events that follow under the same rule."""
    pack, result, values = say.pack, choice.op.result, choice.values()
    spent, taken = Counter[str](), Counter[str]()
    for event in takewhile(lambda each: each.rule == success.rule, rest):
        match event:
            case stock.GoodsPaid():
                spent.update(event.items)
            case stock.WeaponsSpent():
                spent.update(event.weapons)
            case stock.GoodsGained():
                taken.update(event.items)
            case stock.SpecialTileTaken():
                taken[event.tile] += 1
    paid = [Term(n * values[id], f"{wording.amount(pack, id, n)} spent") for id, n in spent.items()]
    rolled = Term(result, "The result of the roll", "ODIN-6.1")
    if isinstance(choice.op.dice, Hunt):
        title, have, need = "The hunt", Sum.of("Paid", paid), Sum.of("To pay", [rolled])
    else:
        swords = choice.swords()
        loot = (Term(n * swords[i], wording.amount(pack, i, n), card=i) for i, n in taken.items())
        title, have, need = "The raid", Sum.of("Battle", [rolled, *paid]), Sum.of("Loot", loot)
    outcome = f"{have.total} is at least {need.total}, so {say.seat(success.seat)} succeeds."
    return Reckoning(title, (have, need), outcome, success.rule)


def _points(game: Voyage, player: Player) -> Iterator[Term]:
    """Piece by piece, where `score_of` goes by category."""
    pack, rule = game.pack, "ODIN-13.1"
    for ship in player.ships:
        yield Term(pack.ship[ship.kind].vp, pack.item_names[ship.kind], rule)
    for kind in player.emigrated:
        yield Term(pack.ship[kind].emigration_vp, f"Emigration by {pack.item_names[kind]}", rule)
    boards = with_slots_filled(pack, player.boards, player.stock)
    gains = [
        Term(pack.board[n.board].worth(norwegians(game)), pack.item_names[n.board], rule)
        for n in boards
    ]
    for animal in pack.animals:
        pregnant = player.pregnant.get(animal.id, 0)
        others = player.stock.get(animal.id, 0) - pregnant
        gains.append(Term(others * animal.vp, wording.amount(pack, animal.id, others), rule))
        text = f"{wording.amount(pack, animal.id, pregnant)}, pregnant"
        gains.append(Term(pregnant * (animal.vp_pregnant or 0), text, rule))
    gains += (Term(pack.occupation[n].vp, wording.card(pack, n), rule, n) for n in player.played)
    gains += (Term(points, "A point token", rule) for points in player.tokens)
    gains.append(Term(player.stock.get(SILVER, 0), "Silver", rule))
    for tile in special_tiles(game, player):
        gains.append(Term(pack.special_tile[tile].vp, pack.item_names[tile], rule))
    losses = [
        Term(-minus_points(pack, each), f"Left bare: {pack.item_names[each.board]}", "ODIN-13.2")
        for each in boards
    ]
    penalties = counted(player.penalties, "Thing penalty", "Thing penalties")
    losses.append(Term(-player.penalties * pack.constants.thing_penalty, penalties, "ODIN-13.2"))
    yield from (term for term in (*gains, *losses) if term.amount)
