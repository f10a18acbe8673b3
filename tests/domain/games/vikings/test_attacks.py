"""Drafting an attack, and what comes of one."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from domain.games.vikings import commands as c
from domain.games.vikings.components import Goods
from domain.games.vikings.stacks import Need, can_meet
from domain.refusals import Refused
from tests.support.games.vikings import PACK, WARRIOR, A, B, Clan, Saga, attack, defend

rules = pytest.mark.rules
FIVE = "brewery brewery gold_factory gold_factory beer_container"


def some_sharing_meets(needs, cards):
    for places in product(range(len(needs)), repeat=len(cards)):
        stacks = [[] for _ in needs]
        for card, place in zip(cards, places, strict=True):
            stacks[place].append(card)
        if all(
            sum(card.attack for card in stack) >= need.strength
            and (not need.leader or any(card.kind == "unit" for card in stack))
            for need, stack in zip(needs, stacks, strict=True)
        ):
            return True
    return False


@rules("VGW-6.1")
def test_whether_stacks_can_be_finished_agrees_with_trying_every_way():
    random, verdicts = Random(1), []
    for _ in range(600):
        needs = [
            Need(random.randint(0, 7), random.random() < 0.5) for _ in range(random.randint(1, 3))
        ]
        cards = [
            replace(PACK.card[random.choice([WARRIOR, "war_horn"])], attack=random.randint(1, 6))
            for _ in range(random.randint(0, 6))
        ]
        verdicts.append(some_sharing_meets(needs, cards))
        assert can_meet(needs, cards) == verdicts[-1], (needs, cards)
    assert 200 < sum(verdicts) < 400


def test_a_huge_hand_does_not_overflow_the_search():
    cards = [PACK.card["war_horn"]] * 2000 + [PACK.card[WARRIOR]] * 2
    assert can_meet([Need(0, True), Need(99, True)], cards)


@rules("VGW-6.2")
def test_a_draft_offers_only_cards_that_leave_a_way_to_finish():
    saga = Saga(Clan(f"{WARRIOR} {WARRIOR} war_horn"), Clan(village="brewery"))
    options = saga.table.narrow(A, c.Attack(B))
    assert len(options) == 4
    labels = [option.label for option in saga.table.narrow(A, attack(B, {0: WARRIOR}))]
    assert labels == ["Send Viking Warrior against Town Hall…", "Send War Horn against Town Hall…"]


@rules("VGW-6.2")
def test_a_draft_leaves_three_stacks_short_at_most_yet_any_attack_can_be_drafted():
    saga = Saga(Clan("herring_slinger " * 8), Clan(village="tavern tavern drakkar"))
    three = dict.fromkeys(range(3), "herring_slinger")
    assert not [each for each in saga.table.narrow(A, attack(B, three)) if "Drakkar" in each.label]
    with pytest.raises(Refused, match="before you start another"):
        saga.table.narrow(A, attack(B, three | {3: "herring_slinger"}))
    saga.play(attack(B, dict.fromkeys(range(4), "herring_slinger " * 2)), c.Defend())
    assert saga.a.vp == 10


@rules("VGW-6.2")
@pytest.mark.parametrize(
    ("defender", "stacks"),
    [(A, {0: "walrus_ram"}), (3, {0: "walrus_ram"}), (B, {}), (B, {-1: "walrus_ram"})],
)
def test_an_attack_needs_an_opponent_and_one_of_their_buildings(defender, stacks):
    Saga(Clan("walrus_ram")).refuses(attack(defender, stacks), "VGW-6.2")


@rules("VGW-6.6")
@pytest.mark.parametrize(("damaged", "points"), [(1, 2), (2, 4), (3, 7), (4, 10), (5, 14), (6, 14)])
def test_points_rise_with_the_buildings_damaged(damaged, points):
    saga = Saga(Clan("door_kicker " * damaged), Clan("", village=FIVE))
    saga.play(attack(B, dict.fromkeys(range(damaged), "door_kicker")))
    assert saga.a.vp == points


@rules("VGW-6.4", "VGW-6.5", "VGW-3.7")
def test_cards_held_back_after_a_turn_add_up_on_an_attacked_building():
    saga = Saga(Clan("nettle_hedge goose_watch", village="brewery"), Clan("walrus_ram"))
    saga.play(c.EndTurn(), attack(A, {0: "walrus_ram"}))
    saga.refuses(defend({1: "goose_watch"}), "VGW-6.4")
    saga.play(defend({0: "nettle_hedge goose_watch"}))
    assert saga.vp == [1, 0, 0]


@rules("VGW-6.7", "VGW-6.8")
def test_producers_containers_that_hold_and_a_lesser_hall_give_nothing():
    b = Clan("goose_watch", village="brewery:1 beer_container:2", level=2)
    saga = Saga(Clan("walrus_ram door_kicker door_kicker beer"), b)
    saga.play(attack(B, {0: "walrus_ram", 1: "door_kicker", 2: "door_kicker"}))
    saga.play(defend({2: "goose_watch"}))
    assert (saga.a.loose, saga.tokens(B), saga.vp) == (Goods(), [1, 2], [4, 1, 0])
    assert "End turn" in saga.labels()


@rules("VGW-6.9", "VGW-9.3")
def test_a_damaged_building_works_and_is_mended():
    b = Clan("yeast_whisperer gold", village="brewery drakkar")
    saga = Saga(Clan("door_kicker door_kicker beer"), b)
    saga.play(attack(B, {1: "door_kicker", 2: "door_kicker"}), c.Defend(), c.EndTurn())
    saga.play(c.Play("yeast_whisperer"))
    assert saga.b.pool == Goods(2, 0)
    saga.end_turns()
    saga.play(c.Keep(("gold",)), seat=B)
    assert not saga.b.attacked
    assert not any(building.damaged for building in saga.b.village)
