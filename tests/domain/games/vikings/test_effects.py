"""Effects with no target, one target and several."""

import pytest

from domain.games.vikings import commands as c
from domain.games.vikings.components import Goods
from domain.games.vikings.events import effects as events
from domain.refusals import Refused
from tests.support.games.vikings import PACK, WARRIOR, A, B, C, Clan, Saga, corrected

rules = pytest.mark.rules


def gossip_that(*effects):
    return corrected({"cards.gossip.play": list(effects)})


@rules("VGW-4.2")
@pytest.mark.parametrize(
    "effect",
    [
        {"op": "gain_per", "resource": "beer", "per": "brewery", "amount": 1},
        {"op": "steal_token", "resource": "beer", "amount": 1},
        {"op": "draw", "amount": 1},
        {"op": "trash", "amount": 1},
        {"op": "recover", "amount": 1},
        {"op": "gain_card", "kind": "unit", "max_cost": 1},
    ],
    ids=lambda effect: effect["op"],
)
def test_an_effect_with_nothing_to_act_on_is_skipped_and_the_next_happens(effect):
    pack = gossip_that(effect, {"op": "gain", "resource": "gold", "amount": 3})
    a = Clan("gossip", deck="", village="brewery? beer_container:2")
    saga = Saga(a, Clan(village="brewery:1 beer_container gold_container:1"), pack=pack)
    saga.play(c.Play("gossip"))
    assert [type(event) for event in saga.events()] == [events.CardPlayed, events.PoolFilled]
    assert saga.a.pool == Goods(0, 3)


@rules("VGW-4.2")
@pytest.mark.parametrize(
    ("effect", "outcome"),
    [
        ({"op": "steal_token", "resource": "beer", "amount": 1}, events.TokensStolen),
        ({"op": "gain_card", "kind": "unit", "max_cost": 2}, events.CardRecruited),
        ({"op": "peek"}, events.HandSeen),
    ],
)
def test_a_single_target_is_taken_unasked(effect, outcome):
    b = Clan(village="beer_container:2")
    saga = Saga(Clan("gossip beer"), b, seats=2, pack=gossip_that(effect))
    saga.play(c.Play("gossip"))
    (_, event) = saga.events()
    assert (type(event), event.automatic, event.cause) == (outcome, True, "gossip")


@rules("VGW-4.2", "VGW-3.6")
def test_a_thief_chooses_a_container_takes_what_is_there_and_is_no_attacker():
    pack = gossip_that({"op": "steal_token", "resource": "beer", "amount": 3})
    b, third = Clan(village="beer_container:4"), Clan(village="brewery:1 beer_container:2")
    saga = Saga(Clan("gossip beer"), b, third, pack=pack)
    saga.play(c.Play("gossip"))
    saga.refuses(c.EndTurn(), "VGW-3.6")
    saga.refuses(c.Steal(C, 1), "VGW-4.2")
    saga.play(c.Steal(C, 2))
    assert (saga.a.loose, saga.tokens(C), saga.tokens(B)) == (Goods(2, 0), [1, 0], [4])
    assert (saga.state.clans[C].attacked, saga.waiting_on) == (False, (A,))


@rules("VGW-4.2")
def test_a_free_card_must_be_cheap_and_in_stock_and_is_no_purchase():
    pack = gossip_that({"op": "gain_card", "kind": "defence", "max_cost": 2})
    saga = Saga(Clan("gossip beer", missions="lock_the_door"), pack=pack)
    saga.play(c.Play("gossip"))
    saga.refuses(c.Recruit("turnip_catapult"), "VGW-4.2")
    saga.play(c.Recruit("goose_watch"))
    saga.refuses(c.Claim("lock_the_door"), "VGW-7.3")
    sold_out = Saga(Clan("gossip beer"), Clan(discard="goose_watch " * 4), pack=pack)
    sold_out.play(c.Play("gossip"))
    assert sold_out.a.discard == ["nettle_hedge"]


@rules("VGW-4.2")
def test_a_card_is_trashed_after_the_draw_is_seen_and_may_be_spared():
    saga = Saga(Clan("spring_cleaning", deck="gold", discard="beer"))
    saga.play(c.Play("spring_cleaning"))
    assert saga.labels() == ["Remove nothing", "Remove Gold in hand", "Remove Beer in discard"]
    saga.refuses(c.TrashCards((c.Spot("hand", "gold"), c.Spot("discard", "beer"))), "VGW-4.2")
    saga.refuses(c.TrashCards((c.Spot("hand", "beer"),)), "VGW-4.2")
    saga.play(c.TrashCards())
    assert (saga.a.hand, saga.a.discard) == (["gold"], ["beer"])


@rules("VGW-4.2")
def test_no_more_is_recovered_than_the_card_allows_or_the_discards_hold():
    saga = Saga(Clan("second_wind", discard="beer beer gold"))
    saga.play(c.Play("second_wind"))
    saga.refuses(c.RecoverCards(("beer", "beer", "gold")), "VGW-4.2")
    saga.refuses(c.RecoverCards(("gold", "gold")), "VGW-4.2")


@rules("VGW-4.2")
def test_a_large_trash_is_judged_without_trying_every_subset():
    cards = [card.id for card in PACK.cards if card.cost and card.id != "gossip"]
    a = Clan("gossip", discard=" ".join(cards))
    saga = Saga(a, pack=gossip_that({"op": "trash", "amount": 99}))
    saga.play(c.Play("gossip"))
    spots = tuple(c.Spot("discard", card) for card in cards)
    with pytest.raises(Refused, match="not there"):
        saga.table.execute(A, c.TrashCards((*spots, c.Spot("hand", "beer"))), 0)
    saga.play(c.TrashCards(spots))
    assert sorted(saga.a.trashed) == sorted(cards)


@rules("VGW-6.10", "VGW-8.2")
def test_a_reward_may_need_choices_and_its_favour_waits_for_them():
    reward = [
        {"op": "gain_vp", "amount": 5},
        {"op": "gain", "resource": "choice", "amount": 2},
        {"op": "peek"},
    ]
    pack = corrected({"cards.barrow_tippler.reward": reward})
    saga = Saga(Clan(f"door_kicker {WARRIOR}"), row="barrow_tippler", pack=pack)
    saga.play(c.Fight(1, ("door_kicker",)))
    assert saga.table.question(A).text == "Barrow Tippler: Gain 2 beer or 2 gold."
    saga.play(c.ChooseResource("beer"))
    saga.refuses(c.PeekAt(A), "VGW-4.2")
    saga.play(c.PeekAt(B))
    saga.take_favour()
    assert (saga.a.vp, saga.a.pool, len(saga.a.discard)) == (5, Goods(2, 0), 1)
