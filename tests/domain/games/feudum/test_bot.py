"""The standard bot, in positions with a plainly best move and over whole games."""

from itertools import islice

import pytest

from domain.chance import Chance
from domain.games.feudum import commands as c
from domain.games.feudum.events.travel import PawnLeft
from domain.options import Option
from domain.table.selfplay import SelfPlay
from domain.table.terms import Terms
from services.catalogue import shipped_pack
from tests.support.games.feudum import FEUDUM, HERE, A, B, Exile, Kingdom, at_dawn
from tests.support.reaching import reachable


def choice(kingdom, seat=A):
    return FEUDUM.standard_bot(kingdom.table.sight(seat), Chance(b"bot"))


def self_play(variant, bots, **settings):
    terms = Terms(game="feudum", variant=variant, seats=len(bots), settings=settings)
    return SelfPlay(FEUDUM, shipped_pack(FEUDUM), terms, bots, f"{variant} {bots}")


def starved(game):
    """Plays it out, and gives the seat of each pawn that went unfed."""
    events = [event for entry in game for event in entry.commit.events]
    assert game.table.state.status == "finished"
    return [each.seat for each in events if isinstance(each, PawnLeft) and each.rule == "FEU-17.2"]


def test_it_buys_food_rather_than_score_when_its_pawns_would_starve():
    move = choice(Kingdom(Exile("guild", "monk knight noble", shillings=3)))
    assert move == c.Guild("merchant", "trade", goods=("food",) * 3)


def test_it_pushes_and_appoints_a_reeve_when_its_pawns_are_fed():
    move = choice(Kingdom(Exile("guild", "monk", goods="food*6", shillings=3)))
    assert move == c.Guild("monk", "push", reeve=True)


def test_it_migrates_into_the_one_guild_where_it_would_be_master():
    rivals = Exile(pawns="farmer merchant alchemist"), Exile(pawns="knight noble")
    kingdom = Kingdom(Exile("migrate", goods="food*6"), *rivals)
    kingdom.play(choice(kingdom))
    assert kingdom.state.ranks["monk"] == [A]


def test_it_brings_in_no_pawn_that_it_cannot_feed():
    assert choice(Kingdom(Exile("migrate", "monk", goods="food*2"))) == c.Forfeit("migrate")


def test_it_moves_to_a_new_region_before_it_influences():
    kingdom = Kingdom(Exile("move influence", "monk", HERE, goods="food*6"), variant="basic")
    kingdom.play(choice(kingdom))
    kingdom.turn_of(A)
    kingdom.play(choice(kingdom))
    assert kingdom.state.sites["badlands_1"].ruler == A


def test_it_pays_for_an_improvement_with_a_tile():
    kingdom = Kingdom(Exile("improve", rules=HERE, tiles="orchard"))
    kingdom.play(choice(kingdom))
    assert kingdom.state.sites[HERE].kind == "farm"


@pytest.mark.parametrize(
    ("military", "markers", "kind"), [(0, 0, "town"), (3, 0, "feudum"), (0, 5, "feudum")]
)
def test_it_builds_a_feudum_if_that_earns_more_than_disloyalty_costs(military, markers, kind):
    """In epoch 4 it earns 7 + 2, and 5 as a master, which takes a marker. Disloyalty is 12."""
    lord = Exile("improve", rules=f"{HERE}:town", seals=1, military=military, markers=markers)
    kingdom = Kingdom(lord, epoch=4)
    kingdom.play(choice(kingdom))
    assert kingdom.state.sites[HERE].kind == kind


def test_it_buys_the_seal_for_a_feudum():
    lord = Exile("guild improve", rules=f"{HERE}:town", shillings=3, military=3)
    kingdom = Kingdom(lord, Exile(""), seats=2)
    kingdom.play(choice(kingdom))
    kingdom.play(choice(kingdom))
    assert kingdom.state.sites[HERE].kind == "feudum"


def test_it_razes_a_feudum_where_its_serf_and_saltpeter_tip_the_balance():
    rebel = Exile("conquer tax", "monk", serf=HERE, goods="saltpeter food*6")
    kingdom = Kingdom(rebel, Exile("", rules=f"{HERE}:noble"), Exile())
    while kingdom.waiting_on[0] == A:
        kingdom.play(choice(kingdom))
    assert (kingdom.state.sites[HERE].kind, kingdom.markers_at()[0]) == ("outpost", A)


def test_it_serves_in_the_military_for_a_feudum_that_it_rules():
    lord = Exile("conquer tax", "knight", "sea_1:monk", goods="saltpeter*2 food*6")
    kingdom = Kingdom(lord, Exile("", "monk"), Exile())
    while kingdom.waiting_on[0] == A:
        kingdom.play(choice(kingdom))
    assert kingdom.a.military == 1


def test_it_feeds_its_pawns_with_wine_and_tiles_when_food_is_short():
    kingdom = at_dawn(2, Exile(pawns="monk knight noble", goods="food", barrel=1, tiles="orchard"))
    kingdom.play(choice(kingdom))
    assert all(kingdom.a.pawns)


def test_it_passes_on_a_question_that_it_does_not_know():
    options = [Option("Accept", c.Accept()), Option("Pass", c.Pass())]
    sight = Kingdom().table.sight(A)._replace(options=options)
    assert FEUDUM.standard_bot(sight, Chance(b"bot")) == c.Pass()


@pytest.mark.parametrize(("variant", "seat"), [("advanced", A), ("basic", B)])
def test_it_beats_the_random_bot_with_its_pawns_fed(variant, seat):
    game = self_play(variant, ["standard" if each == seat else "random" for each in (A, B)])
    assert seat not in starved(game)
    assert game.table.state.winners == (seat,)


@pytest.mark.parametrize(("variant", "seats"), [("advanced", 5), ("basic", 3)])
def test_standard_bots_finish_and_each_holds_ranks_and_land(variant, seats):
    game = self_play(variant, ["standard"] * seats)
    assert len(starved(game)) <= seats
    for score in game.table.scores():
        assert min(score["Guild ranks"], score["Guild work"], score["Regions"]) > 0


def test_it_takes_over_any_position_with_an_offered_move():
    game = self_play("advanced", ["random"] * 3, selection="turn_order")
    for _ in islice(game, 0, None, 3):
        for seat in game.table.state.waiting_on:
            sight = game.table.sight(seat)
            move = FEUDUM.standard_bot(sight, Chance(b"bot"))
            assert reachable(move, sight.options, sight.narrow)
