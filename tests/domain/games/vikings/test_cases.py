"""Twenty-seven worked cases. Unless one says otherwise, A is to play against B and C."""

import pytest

from domain.games.vikings import commands as c
from domain.games.vikings.components import Goods
from domain.games.vikings.events.glory import TieBreakDrawn
from domain.piles import Pile
from tests.support.games.vikings import (
    PACK,
    VIKINGS,
    WARRIOR,
    A,
    B,
    C,
    Clan,
    Saga,
    attack,
    corrected,
    defend,
)
from tests.support.scenario import Scenario

rules = pytest.mark.rules


@rules("VGW-1.2", "VGW-1.3", "VGW-1.6")
def test_01_two_players_get_six_favours_and_no_toll():
    state = Scenario(VIKINGS, seats=2).state
    assert (len(state.favours_shown), state.favours_left) == (2, 4)
    assert not {"ale_toll", "bridge_toll"} & {*state.favours, *state.favours_shown}
    assert [PACK.mission[id].vp for id in state.easy_missions] == [1] * 6
    assert sorted(PACK.mission[id].vp for id in state.hard_missions) == [2] * 6 + [3] * 4
    assert [[PACK.mission[id].vp for id in clan.missions] for clan in state.clans] == [[1, 1]] * 2
    assert (len(state.row), len(state.path)) == (5, 35)


@rules("VGW-3.2")
def test_02_only_an_empty_producer_gets_a_token():
    saga = Saga(Clan(village="brewery:1 brewery"))
    saga.end_turns()
    assert saga.tokens() == [1, 1]


@rules("VGW-3.3", "VGW-3.4")
def test_03_a_tavern_and_a_kept_card_add_to_the_draw():
    discard = "beer " * 6 + "gold gold gossip"
    saga = Saga(Clan("tar_pit", f"{WARRIOR} {WARRIOR}", discard, village="tavern drakkar"))
    saga.end_turns()
    saga.play(c.Keep(("tar_pit",)))
    assert (len(saga.a.hand), len(saga.a.deck), saga.a.discard) == (7, 5, [])
    assert (saga.a.hand.count(WARRIOR), saga.a.hand.count("tar_pit")) == (2, 1)


@rules("VGW-3.4", "VGW-4.2")
def test_04_cards_in_play_are_not_shuffled_in():
    saga = Saga(Clan("gossip", deck="", discard="gold", in_play="beer beer beer"))
    saga.play(c.Play("gossip"))
    assert (saga.a.hand, len(saga.a.in_play)) == (["gold"], 4)


@rules("VGW-2.3", "VGW-5.3")
def test_05_a_cost_takes_the_pool_then_producers_then_containers():
    saga = Saga(Clan(village="brewery:1 beer_container:2", pool=(1, 0)))
    saga.play(c.Buy("gold_factory"))
    assert (saga.a.pool, saga.tokens()) == (Goods(), [0, 1, 0])
    assert (saga.a.village[3].kind, saga.a.village[3].finished) == ("gold_factory", False)


@rules("VGW-2.3", "VGW-5.6")
def test_06_nothing_is_exchanged_unasked():
    saga = Saga(Clan(pool=(4, 0)))
    saga.refuses(c.Buy("brewery"), "VGW-2.3")
    saga.play(c.Exchange("gold"), c.Exchange("gold"))
    assert saga.a.pool == Goods(gold=2)
    saga.play(c.Buy("brewery"))
    assert saga.a.pool == Goods()


@rules("VGW-5.4")
def test_07_the_town_hall_limits_types_and_copies():
    saga = Saga(Clan(village="brewery gold_factory drakkar?", pool=(9, 9)))
    saga.refuses(c.Buy("tavern"), "VGW-5.4")
    saga.play(c.Buy("brewery"))
    saga.refuses(c.Buy("brewery"), "VGW-5.4")


@rules("VGW-5.5")
def test_08_the_town_hall_rises_once_a_round():
    saga = Saga(Clan(pool=(0, 11)))
    saga.play(c.Upgrade())
    assert (saga.a.hall_level, saga.a.vp, saga.a.pool) == (2, 2, Goods(gold=7))
    saga.refuses(c.Upgrade(), "VGW-5.5")


@rules("VGW-5.2", "VGW-9.3")
def test_09_the_row_closes_up_and_its_first_card_expires():
    row = "gossip flotsam tar_pit moss_seer thin_ice"
    saga = Saga(Clan(pool=(2, 1)), row=row, path="war_horn fat_purse")
    saga.play(c.Buy(3))
    assert saga.state.row == ["gossip", "flotsam", "moss_seer", "thin_ice", "war_horn"]
    saga.end_turns()
    assert saga.state.row == ["flotsam", "moss_seer", "thin_ice", "war_horn", "fat_purse"]
    assert saga.state.path_discard == ["gossip"]


@rules("VGW-6.2", "VGW-6.4", "VGW-6.6")
def test_10_a_defender_with_no_defence_is_still_asked():
    saga = Saga(Clan(f"{WARRIOR} {WARRIOR}"), Clan("beer", village="brewery"))
    saga.refuses(attack(B, {1: WARRIOR}), "VGW-6.2")
    saga.play(attack(B, {1: f"{WARRIOR} {WARRIOR}"}))
    assert (saga.waiting_on, saga.labels(B)) == ((B,), ["Do not defend"])
    saga.play(c.Defend())
    assert (saga.b.village[1].damaged, saga.vp) == (True, [2, 0, 0])


@rules("VGW-6.5", "VGW-6.6")
def test_11_a_tie_goes_to_the_attacker_and_both_sides_score():
    b = Clan("nettle_hedge nettle_hedge", village="brewery gold_factory")
    saga = Saga(Clan("door_kicker herring_slinger"), b)
    saga.play(attack(B, {1: "door_kicker", 2: "herring_slinger"}))
    saga.play(defend({1: "nettle_hedge", 2: "nettle_hedge"}))
    assert [each.damaged for each in saga.b.village] == [False, True, False]
    assert saga.vp == [2, 1, 0]


@rules("VGW-6.6", "VGW-8.1")
def test_12_three_buildings_score_seven_and_earn_a_favour():
    a = Clan("herring_slinger herring_slinger door_kicker beer")
    saga = Saga(a, Clan(village="brewery brewery"), favours="fen_ogre")
    saga.play(attack(B, {0: "door_kicker", 1: "herring_slinger", 2: "herring_slinger"}), c.Defend())
    saga.play(c.TakeFavour("fen_ogre"), seat=A)
    assert (saga.vp, saga.a.discard) == ([7, 0, 0], ["fen_ogre"])
    saga.refuses(c.TakeFavour(saga.state.favours_shown[0]), "VGW-3.6")


@rules("VGW-5.3", "VGW-6.2")
def test_13_a_building_under_construction_cannot_be_attacked():
    saga = Saga(Clan("walrus_ram"), Clan(village="brewery?"))
    saga.refuses(attack(B, {1: "walrus_ram"}), "VGW-5.3")
    saga.play(attack(B, {0: "walrus_ram"}), c.Defend())
    assert saga.vp == [2, 0, 0]


@rules("VGW-6.3")
def test_14_a_clan_is_attacked_once_a_round_by_anyone():
    saga = Saga(Clan("door_kicker door_kicker beer"), Clan("nettle_hedge beer"), Clan("walrus_ram"))
    saga.play(attack(B, {0: "door_kicker"}), defend({0: "nettle_hedge"}))
    assert saga.vp == [0, 1, 0]
    saga.refuses(attack(B, {0: "door_kicker"}), "VGW-6.3")
    saga.play(attack(C, {0: "door_kicker"}), c.Defend(), c.EndTurn(), c.EndTurn())
    saga.refuses(attack(B, {0: "walrus_ram"}), "VGW-6.3", seat=C)


@rules("VGW-6.7")
@pytest.mark.parametrize(
    ("changes", "loot", "left"),
    [({"constants.loot_per_container.value": 2}, Goods(1, 2), [1, 0]), ({}, Goods(1, 1), [2, 0])],
    ids=["two a container", "shipped"],
)
def test_15_damaged_containers_are_looted(changes, loot, left):
    a, b = Clan("herring_slinger door_kicker"), Clan(village="gold_container:3 beer_container:1")
    saga = Saga(a, b, pack=corrected(changes))
    saga.play(attack(B, {1: "herring_slinger", 2: "door_kicker"}), c.Defend())
    assert (saga.a.vp, saga.a.loose, saga.tokens(B)) == (4, loot, left)


@rules("VGW-6.8", "VGW-8.2")
def test_16_a_great_hall_and_a_threshold_earn_a_favour_each():
    saga = Saga(Clan(f"walrus_ram {WARRIOR} beer", vp=3), Clan(level=3))
    saga.play(attack(B, {0: f"walrus_ram {WARRIOR}"}), c.Defend())
    for _ in range(2):
        assert len(saga.labels(A)) == len(saga.state.favours_shown) == 2
        saga.take_favour(A)
    assert (saga.a.vp, len(saga.a.discard), saga.a.favours_due) == (5, 2, 0)


@rules("VGW-8.2", "VGW-3.6")
def test_17_the_attacker_picks_a_favour_and_then_waits_for_the_defender():
    a = Clan("door_kicker herring_slinger beer", vp=4)
    saga = Saga(a, Clan("nettle_hedge", village="brewery", vp=4))
    saga.play(attack(B, {0: "door_kicker", 1: "herring_slinger"}), defend({1: "nettle_hedge"}))
    assert (saga.vp, saga.waiting_on) == ([6, 5, 0], (A,))
    saga.take_favour(A)
    saga.refuses(c.Play("beer"), "VGW-3.6", seat=A)
    saga.take_favour(B)
    saga.play(c.Play("beer"), seat=A)


@rules("VGW-5.1", "VGW-6.1", "VGW-6.10")
def test_18_an_undead_is_beaten_not_bought_and_not_by_a_boost_alone():
    saga = Saga(Clan(f"war_horn {WARRIOR}", pool=(9, 9)), row="barrow_miser", path="gossip")
    saga.refuses(c.Buy(1), "VGW-5.1")
    saga.refuses(c.Fight(1, ("war_horn",)), "VGW-6.1")
    saga.play(c.Fight(1, ("war_horn", WARRIOR)))
    assert (saga.a.vp, saga.a.loose) == (1, Goods(gold=2))
    assert (saga.state.row[4], saga.state.path_discard) == ("gossip", ["barrow_miser"])


@rules("VGW-4.1", "VGW-6.4")
def test_19_a_card_that_attacked_cannot_defend():
    saga = Saga(Clan("night_porter beer"), Clan("door_kicker", village="brewery"))
    saga.play(attack(B, {1: "night_porter"}), c.Defend(), c.EndTurn())
    saga.play(attack(A, {0: "door_kicker"}))
    saga.refuses(defend({0: "night_porter"}), "VGW-4.1")
    assert saga.labels(A) == ["Do not defend"]


@rules("VGW-7.1", "VGW-7.2", "VGW-3.5")
def test_20_one_deed_meets_two_missions_where_two_a_round_are_allowed():
    a = Clan(missions="break_ground break_ground", pool=(0, 2))
    saga = Saga(a, pack=corrected({"constants.missions_per_round.value": 2}))
    saga.play(c.Buy("brewery"), c.Claim("break_ground"), c.Claim("break_ground"), c.EndTurn())
    assert (saga.a.vp, saga.a.missions) == (2, [])
    saga.end_turns()
    assert len(saga.a.missions) == 2


@rules("VGW-7.1", "VGW-7.2")
def test_20_the_shipped_pack_allows_one_mission_a_round():
    saga = Saga(Clan(missions="break_ground break_ground", pool=(0, 2)))
    saga.play(c.Buy("brewery"), c.Claim("break_ground"))
    assert "1 mission a round" in saga.refuses(c.Claim("break_ground"), "VGW-7.1")
    assert (saga.a.vp, saga.a.missions) == (1, ["break_ground"])


@rules("VGW-7.3")
def test_21_a_building_counts_for_a_mission_once_it_is_finished():
    saga = Saga(Clan(missions="first_batch", pool=(0, 2)))
    saga.play(c.Buy("brewery"))
    saga.refuses(c.Claim("first_batch"), "VGW-7.3")
    saga.end_turns()
    saga.play(c.EndTurn(), c.EndTurn())
    saga.play(c.Claim("first_batch"), seat=A)
    assert saga.a.vp == 1


@rules("VGW-8.3", "VGW-8.4", "VGW-8.5")
def test_22_storage_takes_loose_tokens_and_then_the_oldest_producers():
    village = "beer_container:2 brewery:1 brewery:1 drakkar"
    saga = Saga(Clan(village=village, loose=(1, 1), level=2))
    saga.end_turns()
    assert (saga.tokens(), saga.a.vp, saga.a.loose) == ([4, 0, 1, 0], 1, Goods())


@rules("VGW-2.1")
def test_23_the_pool_cannot_be_stored():
    saga = Saga(Clan(village="beer_container:3", pool=(3, 0)))
    saga.end_turns()
    assert (saga.tokens(), saga.a.vp, saga.a.pool) == ([3], 0, Goods())


@rules("VGW-9.1")
def test_24_only_a_finished_drakkar_keeps_a_card():
    saga = Saga(Clan("beer gold tar_pit", village="drakkar drakkar?"))
    saga.end_turns()
    saga.refuses(c.Keep(("beer", "tar_pit")), "VGW-9.1")
    saga.play(c.Keep(("tar_pit",)))
    assert (len(saga.a.hand), sorted(saga.a.discard)) == (6, ["beer", "gold"])


@rules("VGW-10.1")
def test_25_the_round_in_which_a_clan_reaches_thirty_is_played_out():
    a, third = Clan(vp=28, pool=(0, 4), village="drakkar"), Clan(village="beer_container:4")
    saga = Saga(a, Clan(), third, bonuses="beer_tycoon")
    saga.play(c.Upgrade())
    for seat in (A, B, C):
        assert saga.winners is None
        saga.play(c.EndTurn(), seat=seat)
    assert (saga.vp, saga.winners) == ([30, 0, 7], (A,))


@rules("VGW-10.3")
@pytest.mark.parametrize(
    ("bonus", "points"), [("builder", [1] * 4), ("miner", [0] * 4), ("beer_tycoon", [3, 3, 0, 0])]
)
def test_26_a_bonus_is_divided_and_rounded_down(bonus, points):
    village = "brewery brewery gold_factory gold_factory beer_container:{}"
    clans = [Clan(village=village.format(beer)) for beer in (4, 4, 1, 0)]
    saga = Saga(*clans, seats=4, bonuses=bonus)
    with saga.given() as state:
        state.last_round = True
    saga.end_turns()
    assert [scores["Bonuses"] for scores in saga.table.scores()] == points


@rules("VGW-10.4")
def test_27_unused_bonuses_break_a_tie_among_the_tied_alone():
    saga = Saga(
        Clan(vp=41, completed="sea_legs ale_empire long_night"),
        Clan(vp=41, completed="break_ground break_ground first_batch first_ingot"),
        Clan(
            vp=34,
            village="gold_container:4",
            completed="big_spender knock_knock smoke_stacks urban_sprawl heavy_hitter",
        ),
    )
    with saga.given() as state:
        state.last_round, state.bonuses = True, Pile(["builder"], top=["miner", "accomplisher"])
    saga.end_turns()
    assert [event.amounts for event in saga.events(TieBreakDrawn)] == [(0, 0), (3, 4)]
    assert (saga.winners, saga.vp) == ((B,), [41, 41, 35])
