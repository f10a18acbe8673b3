"""The standard bot, in positions with a plainly best move and over whole games."""

import pytest

from domain.chance import Chance
from domain.games.vikings import commands as c
from domain.packs import Pack
from domain.table.selfplay import SelfPlay
from domain.table.terms import Terms
from services.catalogue import shipped_pack
from tests.support.games.vikings import PACK, VIKINGS, A, B, Clan, Saga, attack, corrected, defend


def choice(saga):
    return VIKINGS.standard_bot(saga.table.sight(saga.waiting_on[0]), Chance(b"bot"))


def take_turn(saga):
    """A's moves. Nobody defends."""
    moves = []
    while saga.state.active == A and saga.state.round == 1 and saga.winners is None:
        moves += [choice(saga)] * (saga.waiting_on[0] == A)
        saga.play(moves[-1] if saga.waiting_on[0] == A else c.Defend())
    return moves


def played_out(bots, seed, pack=None):
    terms = Terms(game="vikings", variant="standard", seats=len(bots))
    game = SelfPlay(VIKINGS, pack or shipped_pack(VIKINGS), terms, bots, str(seed))
    for entry in game:
        assert entry.commit.seq < 5000
    assert game.table.state.status == "finished"
    return game.table


def test_it_draws_before_it_attacks_or_spends():
    assert choice(Saga(Clan("beer beer door_kicker gossip"))) == c.Play("gossip")


def test_it_shares_its_attackers_over_as_many_buildings_as_it_can():
    hand = "herring_slinger door_kicker viking_warrior viking_warrior"
    saga = Saga(Clan(hand), Clan(village="brewery gold_factory"), seats=2)
    take_turn(saga)
    assert saga.a.points["Attacks"] == 7


def test_it_beats_an_undead_with_what_the_raid_does_not_need():
    saga = Saga(Clan("door_kicker herring_slinger"), seats=2, row="barrow_tippler")
    take_turn(saga)
    assert (saga.a.points["Attacks"], saga.a.points["Monsters"]) == (2, 1)


def test_it_saves_what_can_be_saved_with_the_least_that_does():
    defender = Clan("nettle_hedge goose_watch", village="brewery gold_factory")
    saga = Saga(Clan("walrus_ram herring_slinger door_kicker"), defender)
    saga.play(attack(B, {0: "door_kicker", 1: "walrus_ram", 2: "herring_slinger"}))
    assert choice(saga) in (
        defend({0: "nettle_hedge", 2: "goose_watch"}),
        defend({0: "goose_watch", 2: "nettle_hedge"}),
    )


def test_it_buys_what_a_mission_asks_for_and_claims_it():
    saga = Saga(Clan("gold", missions="lock_the_door"), row="gossip " * 4 + "fat_purse")
    take_turn(saga)
    assert saga.a.completed == ["lock_the_door"]


def test_it_exchanges_to_raise_its_hall_in_the_last_round():
    saga = Saga(Clan("beer beer", pool=(0, 3)))
    with saga.given() as state:
        state.last_round = True
    take_turn(saga)
    assert saga.a.hall_level == 2


def test_it_builds_to_win_a_bonus_in_the_last_round():
    saga = Saga(Clan("gold gold", village="tavern"), Clan(village="tavern"), bonuses="builder")
    with saga.given() as state:
        state.last_round = True
    take_turn(saga)
    assert len(saga.a.village) == 3


@pytest.mark.parametrize("seat", [A, B])
def test_it_beats_the_random_bot(seat):
    bots = ["standard" if each == seat else "random" for each in (A, B)]
    assert [played_out(bots, seed).state.winners for seed in range(2)] == [(seat,)] * 2


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_games_between_standard_bots_end_on_points_and_it_builds(seats):
    state = played_out(["standard"] * seats, seats).game.state
    assert 7 <= state.round <= 16
    assert all(len(clan.village) > 3 for clan in state.clans)


def test_it_finishes_on_a_pack_with_other_ids_free_cards_and_big_hands():
    changes = {"constants.hand_size.value": 12, "cards.gossip.cost": {}, "cards.whetstone.cost": {}}
    body = corrected(changes).body
    for card in PACK.cards[2:]:
        body = body.replace(f'{card.id}"'.encode(), f'{card.id}_x"'.encode())
    table = played_out(["standard"] * 3, 0, Pack.decode(body, VIKINGS.components))
    assert table.game.state.round < PACK.constants.last_round.value
