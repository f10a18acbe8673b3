"""The standard bot, in positions with a plainly best move and over whole games."""

import pytest
from msgspec.structs import replace

from domain.chance import Chance
from domain.games.odin import TITLE
from domain.games.odin import commands as c
from domain.games.odin.bot.outlook import Outlook
from domain.games.odin.bot.packing import best_plan
from domain.games.odin.puzzle import Layout, check_placement, income, minus_points
from domain.table.selfplay import SelfPlay
from domain.table.terms import Terms
from services.catalogue import shipped_pack
from tests.support.reaching import reachable

PACK = shipped_pack(TITLE)


def self_play(bots, seed, variant="norwegians", **settings):
    terms = Terms(game="odin", variant=variant, seats=len(bots), settings=settings)
    return SelfPlay(TITLE, PACK, terms, bots, str(seed))


def played_out(game):
    for entry in game:
        assert entry.commit.seq < 2000
    assert game.table.state.status == "finished"
    return game.table


def packed(stock, **moment):
    """The home board after the bot's plan. Six cells of the table are open."""
    game = self_play(["standard"], 0)
    next(iter(game))
    view = game.table.sight(0).view()
    view = replace(view, players=(replace(view.players[0], stock=stock),), **moment)
    home = Layout("home")
    for step in best_plan(Outlook(PACK.components, view, 0)):
        home = home.with_piece(check_placement(PACK.components, home, step.item, step.cells))
    return home


def test_it_covers_the_income_diagonal_early_in_the_game():
    assert income(PACK.components, packed({"chest": 1}, phase="income")) == 2


def test_it_covers_minus_points_at_the_end():
    home = packed({"silver_hoard": 1, "robe": 1, "ore": 1}, phase="final_placing", round=7)
    assert minus_points(PACK.components, home) == 86 - 12 - 9 - 1


def test_it_lays_silver_for_income_only_when_the_feast_does_not_need_it():
    food = {"flax": 1, "stockfish": 1}
    assert income(PACK.components, packed({"silver": 4} | food, phase="income")) > 0
    assert packed({"silver": 4}, phase="income").pieces == ()


@pytest.mark.parametrize(
    ("variant", "seats", "rounds"),
    [("norwegians", 1, 7), ("norwegians", 4, 6), ("base", 2, 6), ("base", 3, 7)],
)
def test_it_feeds_its_vikings_earns_income_and_ends_above_zero(variant, seats, rounds):
    table = played_out(self_play(["standard"] * seats, seats, variant, rounds=rounds))
    players = table.view(0).players
    assert min(table.totals()) > 0
    assert sum(player.penalties for player in players) <= seats
    assert sum(player.income for player in players) > 2 * seats


@pytest.mark.parametrize(("seat", "variant"), [(0, "norwegians"), (1, "base")])
def test_it_beats_the_random_bot(seat, variant):
    bots = ["standard" if each == seat else "random" for each in range(2)]
    assert played_out(self_play(bots, seat, variant)).state.winners == (seat,)


@pytest.mark.parametrize("variant", ["norwegians", "base"])
def test_it_takes_over_any_position_with_a_move_that_is_offered(variant):
    game = self_play(["random"] * 2, 1, variant, occupation_decks="abc")
    for _ in game:
        for seat in game.table.state.waiting_on:
            sight = game.table.sight(seat)
            move = TITLE.standard_bot(sight, Chance(b"bot"))
            assert reachable(move, sight.options, sight.narrow)


def test_it_lays_one_plan_at_a_stop():
    game, chance, moves = self_play(["standard"], 2), Chance(b"bot"), []
    next(iter(game))
    while game.table.state.waiting_on:
        moves.append(TITLE.standard_bot(game.table.sight(0), chance))
        game.table.execute(0, moves[-1], 0, by_bot=True)
    after_plans = [moves[n + 1] for n, move in enumerate(moves) if isinstance(move, c.Place)]
    assert set(after_plans) == {c.Ready()}
