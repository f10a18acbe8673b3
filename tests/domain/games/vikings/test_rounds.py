"""The set-up, the round, favours, storage and the end."""

from collections import Counter

import pytest

from domain.bots import random_bot
from domain.chance import Chance
from domain.games.vikings import commands as c
from domain.games.vikings.events import decks, glory, rounds
from domain.piles import Pile
from domain.table.commands import Resign
from tests.support.games.vikings import PACK, VIKINGS, WARRIOR, A, B, C, Clan, Saga, attack
from tests.support.scenario import Scenario

rules = pytest.mark.rules


@rules("VGW-1.1", "VGW-1.3", "VGW-1.4", "VGW-1.5")
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_set_up(seats):
    state = Scenario(VIKINGS, seats=seats).state
    kinds = Counter(PACK.card[id].kind if id in PACK.card else "building" for id in state.market)
    assert (kinds, sum(state.market.values())) == ({"unit": 3, "defence": 3, "building": 6}, 84)
    assert len(state.favours_shown) + state.favours_left == 3 * seats
    assert (len(state.bonuses_shown), len(state.bonuses)) == (4, 4)
    for clan in state.clans:
        assert Counter(clan.owned()) == {"beer": 6, "gold": 2, WARRIOR: 2}
        assert (clan.vp, clan.hall_level, len(clan.village), len(clan.hand)) == (0, 1, 1, 5)


@rules("VGW-1.7")
def test_any_seat_may_be_first_and_play_goes_round_from_it():
    games = [Scenario(VIKINGS, seats=3, seed=str(n)) for n in range(20)]
    orders = {game.events(rounds.RoundBegan)[0].order for game in games}
    assert orders == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}


@rules("VGW-3.1", "VGW-9.2", "VGW-9.3")
def test_the_phases_come_in_order_and_the_next_clan_is_first():
    saga = Saga(Clan("gold", in_play="beer", village="brewery"))
    saga.end_turns()
    phases = [rounds.StorageBegan, rounds.HandDiscarded, rounds.TokensProduced, decks.CardsDrawn]
    phases += [decks.MissionDealt, rounds.TurnBegan]
    assert [kind for kind in dict.fromkeys(map(type, saga.events())) if kind in phases] == phases
    assert (sorted(saga.a.discard), saga.a.in_play) == (["beer", "gold"], [])
    assert (saga.state.first, saga.waiting_on) == (B, (B,))


@rules("VGW-3.5", "VGW-1.6")
def test_missions_are_dealt_in_turn_order_easy_ones_first_while_they_last():
    spent = " ".join(each.id for each in PACK.missions for _ in range(each.count))
    spent = spent.replace("first_batch", "").replace("sea_legs", "").replace("ale_empire", "")
    saga = Saga(Clan(completed=spent))
    saga.end_turns()
    assert [len(clan.missions) for clan in saga.state.clans] == [0, 2, 1]
    assert saga.b.missions[0] == "first_batch"


@rules("VGW-3.6")
def test_a_turn_with_no_hand_ends_by_itself_unless_something_can_be_done():
    saga = Saga(Clan(), Clan(""), Clan("", village="gold_factory:1"))
    saga.refuses(c.EndTurn(), "VGW-3.6", seat=B)
    saga.play(c.EndTurn())
    assert [(e.seat, e.automatic) for e in saga.events(rounds.TurnEnded)] == [(A, False), (B, True)]
    assert saga.waiting_on == (C,)


@rules("VGW-5.2")
def test_a_spent_path_is_renewed_from_its_discards_and_then_stays_short():
    saga = Saga(Clan(pool=(9, 9)), row="gossip gossip")
    with saga.given() as state:
        state.path.take("flotsam")
        saga.b.trashed, state.path, state.path_discard = list(state.path), Pile(), ["flotsam"]
    saga.play(c.Buy(1), c.Buy(1))
    assert (len(saga.state.row), saga.state.row[-1]) == (4, "flotsam")


@rules("VGW-8.1")
@pytest.mark.parametrize(("vp", "earned"), [(2, []), (3, [5]), (5, []), (11, [12]), (18, [20])])
def test_a_favour_is_earned_on_reaching_or_passing_a_threshold(vp, earned):
    saga = Saga(Clan(vp=vp, pool=(0, 4)))
    saga.play(c.Upgrade())
    assert [event.threshold for event in saga.events(glory.FavourEarned)] == earned


@rules("VGW-8.2")
def test_the_last_favour_is_taken_unasked_and_the_next_is_lost():
    saga = Saga(Clan(f"walrus_ram {WARRIOR} beer", vp=3), Clan("", level=3), favours="fen_ogre")
    with saga.given() as state:
        state.favours.shuffle_in([state.favours_shown.pop()])
        state.favours_left = 0
    saga.play(attack(B, {0: f"walrus_ram {WARRIOR}"}))
    assert (saga.a.discard, len(saga.events(glory.FavourLost))) == (["fen_ogre"], 1)


@rules("VGW-8.4")
def test_all_score_their_stores_before_favours_are_taken_in_turn_order():
    full = Clan(village="beer_container:4", vp=4)
    saga = Saga(Clan(), full, full)
    saga.end_turns()
    assert (saga.vp, saga.waiting_on) == ([0, 5, 5], (B,))
    saga.refuses(c.TakeFavour("storm_uncle"), "VGW-8.2")
    saga.take_favour(B)
    assert saga.waiting_on == (C,)


@rules("VGW-8.3")
def test_the_fullest_container_is_filled_first_and_then_the_oldest():
    village = "beer_container:1 beer_container:3 beer_container:1"
    saga = Saga(Clan(village=village, level=2, loose=(2, 0)))
    saga.end_turns()
    assert saga.tokens() == [2, 4, 1]


@rules("VGW-8.3", "VGW-8.5")
def test_a_withheld_resource_stays_on_its_producer_or_is_lost():
    saga = Saga(Clan(village="brewery:1 beer_container gold_container", loose=(1, 1)))
    saga.play(c.EndTurn(("beer",)))
    saga.refuses(c.EndTurn(("beer",)), "VGW-8.3")
    saga.end_turns()
    assert (saga.tokens(), bool(saga.a.loose)) == ([1, 0, 1], False)


@rules("VGW-9.1")
def test_clans_keep_at_once_and_may_change_their_minds_until_the_last_has_chosen():
    keeper = Clan("tar_pit beer", village="drakkar")
    saga = Saga(keeper, keeper)
    saga.end_turns()
    assert saga.waiting_on == (A, B)
    prompts = [saga.table.state.players[seat].prompt for seat in (A, B)]
    saga.refuses(c.Keep(), "VGW-3.6", seat=C)
    saga.play(c.Keep(("beer",)), c.Keep(("tar_pit",)), seat=B)
    assert (saga.waiting_on, saga.table.question(B).required) == ((A,), False)
    assert saga.table.state.players[A].prompt == prompts[A]
    assert saga.table.state.players[B].prompt > prompts[B]
    saga.play(c.Keep(), seat=A)
    assert (saga.b.discard, len(saga.b.hand), len(saga.a.hand)) == (["beer"], 6, 5)
    saga.refuses(c.Keep(), "VGW-3.6", seat=B)


@rules("VGW-10.1")
@pytest.mark.parametrize(
    ("seats", "vp", "over"), [(2, 39, False), (2, 40, True), (3, 29, False), (4, 30, True)]
)
def test_the_goal_depends_on_the_players_and_storage_can_reach_it(seats, vp, over):
    saga = Saga(Clan(vp=vp - 1, village="beer_container:4"), seats=seats)
    saga.end_turns()
    assert saga.winners == ((A,) if over else None)


@rules("VGW-10.2", "VGW-10.4")
def test_round_forty_is_the_last_and_a_tie_that_no_bonus_breaks_is_shared():
    saga = Saga()
    with saga.given() as state:
        state.round = 39
    saga.end_turns()
    assert saga.winners is None
    with saga.given() as state:
        state.bonuses = Pile.of(["builder", "miner"])
    saga.end_turns()
    assert (saga.winners, len(saga.events(glory.TieBreakDrawn))) == ((A, B, C), 2)


@rules("VGW-8.1")
def test_a_bonus_earns_no_favour():
    saga = Saga(Clan(village="brewery"), bonuses="builder")
    with saga.given() as state:
        state.last_round = True
    saga.end_turns()
    assert (saga.vp, saga.events(glory.FavourEarned)) == ([6, 0, 0], [])


@rules("TBL-3.1")
def test_when_one_of_three_resigns_the_game_goes_on_and_the_leaver_cannot_win():
    saga = Saga(Clan(vp=28, pool=(0, 4)), Clan(vp=3), Clan(vp=1))
    saga.play(c.Upgrade())
    table = saga.table
    table.execute(A, Resign(), 0)
    assert (saga.winners, saga.waiting_on) == (None, (A,))
    while saga.waiting_on == (A,):
        table.execute(A, random_bot(table.sight(A), Chance(b"")), 0, by_bot=True)
    saga.end_turns()
    assert (saga.vp, saga.winners) == ([30, 3, 1], (B,))
