"""The standard bot, in positions with a plainly best move and over whole games."""

from dataclasses import replace

import pytest

from domain.bots import random_bot
from domain.chance import Chance
from domain.games.thrones import commands as c
from domain.games.thrones.steps import Awaiting
from domain.table.selfplay import SelfPlay
from domain.table.terms import Terms
from services.catalogue import shipped_pack
from tests.support.games.thrones import FEAST, PACK, THRONES, War, march
from tests.support.reaching import reachable


def choice(war, house):
    return THRONES.standard_bot(war.table.sight(war.seat(house)), Chance(b"bot"))


def targets(war, house):
    return {move.to for move in choice(war, house).moves}


def planned(war, house):
    """The kind of order for each area."""
    war.run(Awaiting("planning"))
    return {each.area: PACK.order[each.order].kind for each in choice(war, house).orders}


def played_out(layout, bots, seed, title=THRONES):
    variant, settings = PACK.layout[layout].variant, {"tides_of_battle": seed % 2 == 1}
    terms = Terms(game="thrones", variant=variant, seats=len(bots), settings=settings)
    game = SelfPlay(title, shipped_pack(THRONES), terms, bots, str(seed))
    for entry in game:
        assert entry.commit.seq < 3000
    assert game.table.state.status == "finished"
    return game.table


def test_it_splits_a_march_over_two_free_castles():
    war = War(lannister="stoney_sept FF march_0").act()
    assert targets(war, "lannister") == {"riverrun", "harrenhal"}


def test_it_leaves_a_token_in_a_castle_that_it_marches_out_of():
    war = War(lannister="harrenhal F march_0").act()
    assert choice(war, "lannister") == march("harrenhal", token=True, riverrun="F")


@pytest.mark.parametrize(("order", "attacks"), [("support", True), ("defense", False)])
def test_it_attacks_a_stronger_army_only_with_support(order, attacks):
    own = f"stoney_sept K march_0, harrenhal KKK {order} token"
    war = War(lannister=own, stark="riverrun KK").act()
    assert ("riverrun" in targets(war, "lannister")) == attacks


def test_it_plans_the_support_that_an_attack_needs():
    held = "stoney_sept KK, harrenhal KK, crackclaw_point token"
    war = War(lannister=held, stark="riverrun KKF")
    assert sorted(planned(war, "lannister").values()) == ["march", "support"]


def test_it_digs_in_where_its_castle_is_threatened():
    war = War(stark="harrenhal K", lannister="riverrun KF, stoney_sept KF, blackwater KF")
    with war.given() as state:
        state.neutrals["crackclaw_point"] = 5
    assert planned(war, "stark") == {"harrenhal": "defense"}


@pytest.mark.parametrize(
    ("units", "card"), [("KKKK", "cersei_lannister"), ("KF", "tywin_lannister")]
)
def test_it_plays_its_best_card_only_where_that_decides(units, card):
    """Against a footman and Eddard's 4, and losing ties, a knight and a footman need a 3."""
    hands = {"lannister": "cersei_lannister tywin_lannister", "stark": "eddard_stark"}
    war = War(lannister=f"stoney_sept {units} march_0", stark="harrenhal F", hands=hands).act()
    war.play(march("stoney_sept", harrenhal=units))
    assert choice(war, "lannister") == c.PlayCard(card)


def test_it_marches_for_an_objective_rather_than_a_castle():
    wanted = {"lannister": "take_the_black"}
    war = War(FEAST, lannister="winterfell F march_0", objectives=wanted).act()
    assert targets(war, "lannister") == {"castle_black"}


def test_it_scores_the_richest_objective_that_it_meets():
    wanted = {"stark": "hold_court take_the_black"}
    war = War(FEAST, stark="kings_landing F, castle_black F", objectives=wanted).score("stark")
    assert choice(war, "stark") == c.ScoreObjective("hold_court")


def test_it_bids_high_for_the_throne_only_if_an_objective_asks_for_it():
    def bid(objective):
        war = War(FEAST, objectives={"stark": objective}).read("clash_of_kings")
        return choice(war, "stark").power

    assert bid("take_the_black") <= 1
    assert bid("throne") >= 4


@pytest.mark.parametrize("layout", ["base_3", FEAST])
def test_it_beats_random_bots(layout):
    seats, wins = PACK.layout[layout].seats, 0
    for seed in range(5):
        bots = ["standard" if seat == seed % seats else "random" for seat in range(seats)]
        wins += played_out(layout, bots, seed).state.winners == (seed % seats,)
    assert wins >= 4


def test_standard_bots_take_castles():
    table = played_out("base_5", ["standard"] * 5, 0)
    assert sum(sum(score.values()) for score in table.game.scores()) >= 14


def test_standard_bots_score_objectives():
    houses = played_out(FEAST, ["standard"] * 4, 1).game.state.houses.values()
    assert sum(len(house.scored) for house in houses) >= 4
    assert max(house.victory_points for house in houses) == 7


@pytest.mark.parametrize(("seed", "layout"), list(enumerate(PACK.layout)))
def test_it_can_take_over_any_position_of_a_careless_player(seed, layout):
    def stand_in(sight, chance):
        command = THRONES.standard_bot(sight, chance)
        assert reachable(command, sight.options, sight.narrow)
        return random_bot(sight, chance) if chance.below("who", 3) else command

    bots = ["standard"] * PACK.layout[layout].seats
    played_out(layout, bots, seed, replace(THRONES, standard_bot=stand_in))
