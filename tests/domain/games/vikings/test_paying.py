"""What pays for a purchase, in one tap or with the tokens named."""

import pytest

from domain.games.vikings import commands as c
from domain.games.vikings.components import Goods
from tests.support.games.vikings import A, Clan, Saga, corrected

rules = pytest.mark.rules
STOCKED = Clan(
    village="beer_container:2 brewery:1 beer_container:3 brewery:1 beer_container:2",
    level=2,
    pool=(1, 0),
    loose=(1, 0),
)


@rules("VGW-2.2", "VGW-2.3")
@pytest.mark.parametrize(
    ("price", "loose", "tokens"),
    [
        (0, 1, [2, 1, 3, 1, 2]),
        (1, 1, [2, 1, 3, 1, 2]),
        (2, 0, [2, 1, 3, 1, 2]),
        (3, 0, [2, 0, 3, 1, 2]),
        (5, 0, [2, 0, 3, 0, 1]),
        (7, 0, [1, 0, 3, 0, 0]),
        (11, 0, [0, 0, 0, 0, 0]),
    ],
)
def test_the_order_is_pool_loose_oldest_producer_then_emptiest_newest_container(
    price, loose, tokens
):
    saga = Saga(STOCKED, pack=corrected({"cards.door_kicker.cost.beer": price}))
    saga.play(c.Buy("door_kicker"))
    assert (saga.a.pool.beer, saga.a.loose.beer, saga.tokens()) == (int(not price), loose, tokens)


@rules("VGW-2.3")
def test_named_tokens_go_before_the_pool():
    saga = Saga(STOCKED)
    saga.play(c.Buy("herring_slinger", tokens=(3, "beer")))
    assert (saga.a.pool, saga.a.loose, saga.tokens()) == (Goods(1, 0), Goods(), [2, 1, 2, 1, 2])
    saga.play(c.Buy("door_kicker", tokens=(3, 3)))
    assert (saga.a.pool, saga.tokens()) == (Goods(), [2, 0, 0, 1, 2])


@rules("VGW-2.2", "VGW-2.3")
@pytest.mark.parametrize(
    ("item", "tokens", "rule"),
    [
        ("herring_slinger", (2, 2), "VGW-2.2"),
        ("herring_slinger", (0,), "VGW-2.2"),
        ("herring_slinger", (-1,), "VGW-2.2"),
        ("herring_slinger", ("gold",), "VGW-2.2"),
        ("herring_slinger", (3, 3, 3), "VGW-2.3"),
        ("nettle_hedge", (3,), "VGW-2.3"),
    ],
)
def test_a_token_that_is_not_there_or_not_owed_is_refused(item, tokens, rule):
    Saga(STOCKED._replace(pool=(1, 1))).refuses(c.Buy(item, tokens=tokens), rule)


@rules("VGW-2.1", "VGW-4.1")
def test_one_click_plays_the_plain_resource_cards_and_no_others():
    saga = Saga(Clan("beer beer gold double_keg flotsam cellar_dwarf pit_foreman"))
    assert "Play all resource cards for 4 beer and 1 gold" in saga.labels()
    saga.play(c.PlayResources())
    assert (saga.a.pool, saga.a.hand) == (Goods(4, 1), ["cellar_dwarf", "flotsam", "pit_foreman"])
    saga.refuses(c.PlayResources(), "VGW-4.1")


@rules("VGW-2.3")
@pytest.mark.parametrize(
    ("hand", "pool", "left", "token"),
    [
        ("beer beer beer beer beer gold", 0, ["beer", "gold"], 1),
        ("beer beer beer gold", 2, ["beer", "gold"], 1),
        ("beer beer beer double_keg", 0, ["beer"], 1),
        ("beer beer beer gold", 0, ["gold"], 0),
    ],
)
def test_one_tap_plays_the_cards_that_are_needed_before_any_token(hand, pool, left, token):
    saga, buy = Saga(Clan(hand, village="brewery:1", pool=(pool, 0))), "Buy Door Kicker for 4 beer"
    (option,) = [each for each in saga.table.options(A) if each.label == buy]
    saga.play(option.command)
    assert (saga.a.hand, saga.tokens(), saga.a.pool) == (left, [token], Goods())


@rules("VGW-2.3")
def test_tokens_may_pay_while_the_cards_stay_in_hand():
    saga = Saga(Clan("beer beer", village="beer_container:2"))
    saga.refuses(c.Buy("herring_slinger", with_cards=True, tokens=(1,)), "VGW-2.3")
    saga.refuses(c.Buy("walrus_ram", with_cards=True), "VGW-2.3")
    saga.play(c.Buy("herring_slinger"))
    assert (saga.a.hand, saga.tokens()) == (["beer", "beer"], [0])


@rules("VGW-5.6")
def test_tokens_are_exchanged_into_the_pool():
    saga = Saga(Clan(village="gold_container:3"))
    saga.play(c.Exchange("beer"))
    assert (saga.a.pool, saga.a.loose, saga.tokens()) == (Goods(1, 0), Goods(), [1])
    saga.refuses(c.Exchange("beer"), "VGW-2.3")


@rules("VGW-1.1", "VGW-5.1")
@pytest.mark.parametrize("item", ["walrus_ram", "beer", "gossip", "mead", 0, 6])
def test_only_what_is_on_offer_can_be_bought(item):
    Saga(Clan(pool=(9, 9), discard="walrus_ram " * 4)).refuses(c.Buy(item), "VGW-5.1")


@rules("VGW-5.4", "VGW-5.5")
def test_an_upgrade_lifts_the_limits_at_once_and_level_three_is_the_last():
    village = "brewery gold_factory tavern drakkar beer_container"
    saga = Saga(Clan(village=village, level=2, pool=(3, 7)))
    saga.refuses(c.Buy("gold_container"), "VGW-5.4")
    saga.play(c.Upgrade())
    saga.take_favour()
    saga.play(c.Buy("gold_container"))
    assert (saga.a.vp, saga.a.pool) == (5, Goods())
    assert saga.table.view(A).clans[A].village[0].defence == 6
    assert "highest" in Saga(Clan(level=3, pool=(0, 20))).refuses(c.Upgrade(), "VGW-5.5")
