"""Every card, building, mission and bonus of the shipped pack, with results worked out by hand."""

import pytest

from domain.games.vikings import commands as c
from domain.games.vikings.components import Goods
from domain.games.vikings.events.combat import BuildingDamaged, BuildingHeld
from domain.games.vikings.events.glory import BonusJudged
from tests.support.games.vikings import PACK, WARRIOR, A, B, C, Clan, Saga, attack, defend

rules = pytest.mark.rules
GOLD = c.ChooseResource("gold")

ATTACKS = {
    WARRIOR: 1,
    "herring_slinger": 2,
    "door_kicker": 3,
    "walrus_ram": 5,
    "whetstone": 2,
    "war_horn": 3,
    "moss_seer": 2,
    "elk_lancer": 4,
    "night_porter": 2,
    "storm_uncle": 6,
    "fen_ogre": 5,
    "swan_captain": 4,
    "cellar_dwarf": 3,
    "riddle_dwarf": 3,
    "sky_mallet": 5,
}
DEFENCES = {
    "nettle_hedge": 1,
    "goose_watch": 2,
    "turnip_catapult": 4,
    "tar_pit": 3,
    "thin_ice": 8,
    "night_porter": 2,
    "fen_ogre": 2,
    "swan_captain": 4,
}
PLAYS = {
    "beer": ([], {"pool": Goods(1, 0)}),
    "gold": ([], {"pool": Goods(0, 1)}),
    "fat_purse": ([], {"pool": Goods(0, 2)}),
    "double_keg": ([], {"pool": Goods(2, 0)}),
    "flotsam": ([GOLD], {"pool": Goods(0, 2)}),
    "sunken_hoard": ([c.ChooseResource("beer")], {"pool": Goods(4, 0)}),
    "pit_foreman": ([], {"pool": Goods(0, 2)}),
    "yeast_whisperer": ([], {"pool": Goods(3, 0)}),
    "cellar_dwarf": ([], {"pool": Goods(4, 0)}),
    "ale_toll": ([], {"pool": Goods(4, 0)}),
    "bridge_toll": ([], {"pool": Goods(0, 3)}),
    "borrowed_keg": ([], {"pool": Goods(1, 0), "loose": Goods(1, 0)}),
    "borrowed_purse": ([], {"pool": Goods(0, 1), "loose": Goods(0, 1)}),
    "sky_mallet": ([], {"vp": 1}),
    "gossip": ([], {"hand": "beer gold"}),
    "moss_seer": ([], {"hand": "beer gold"}),
    "midnight_sun": ([], {"hand": "beer gold tar_pit"}),
    "keyhole_charm": ([c.PeekAt(C), GOLD], {"hand": "beer gold", "pool": Goods(0, 1)}),
    "spring_cleaning": ([c.TrashCards((c.Spot("hand", "beer"),))], {}),
    "riddle_dwarf": (
        [c.TrashCards((c.Spot("discard", "war_horn"),))],
        {"hand": "beer gold", "discard": "whetstone"},
    ),
    "second_wind": (
        [c.RecoverCards(("war_horn", "whetstone"))],
        {"hand": "beer war_horn whetstone", "discard": ""},
    ),
    "press_gang": ([c.Recruit("door_kicker")], {"discard": "war_horn whetstone door_kicker"}),
}
"""The answers to a card, and what then differs for the clan of `test_a_played_card…`."""
PRICES = {
    "herring_slinger": (2, 0),
    "door_kicker": (4, 0),
    "walrus_ram": (5, 1),
    "nettle_hedge": (0, 1),
    "goose_watch": (0, 2),
    "turnip_catapult": (0, 3),
    "whetstone": (0, 1),
    "war_horn": (1, 2),
    "tar_pit": (2, 1),
    "thin_ice": (0, 1),
    "moss_seer": (3, 1),
    "elk_lancer": (3, 1),
    "night_porter": (2, 1),
    "gossip": (3, 0),
    "spring_cleaning": (2, 0),
    "borrowed_keg": (0, 2),
    "borrowed_purse": (2, 0),
    "flotsam": (2, 1),
    "press_gang": (2, 1),
    "pit_foreman": (3, 0),
    "yeast_whisperer": (0, 2),
    "fat_purse": (3, 0),
    "double_keg": (0, 1),
}
each_card = pytest.mark.parametrize("card", [id for id in PACK.card if not id.startswith("barrow")])


@rules("VGW-4.1", "VGW-4.2")
@each_card
def test_a_played_card_does_what_it_says_and_no_other_can_be_played(card):
    village = "brewery brewery gold_factory gold_factory?"
    a = Clan(f"{card} elk_lancer", "beer gold tar_pit", "war_horn whetstone", village=village)
    if card not in PLAYS:
        Saga(Clan(card)).refuses(c.Play(card), "VGW-4.1")
        return
    saga = Saga(a, Clan(village="beer_container:2 gold_container:2"))
    answers, changes = PLAYS[card]
    saga.play(c.Play(card), *answers)
    clan = saga.a
    clan.hand.remove("elk_lancer")
    found = {"pool": clan.pool, "loose": clan.loose, "vp": clan.vp}
    found |= {"hand": " ".join(clan.hand), "discard": " ".join(clan.discard)}
    before = {"pool": Goods(), "loose": Goods(), "vp": 0, "hand": "", "discard": a.discard}
    assert found == before | changes
    assert clan.in_play == ([] if card == "press_gang" else [card])


@rules("VGW-6.1")
@each_card
def test_a_card_adds_its_attack_to_a_stack_or_cannot_join_one(card):
    saga, stack = Saga(Clan(f"{card} door_kicker")), {0: f"{card} door_kicker"}
    if card not in ATTACKS:
        saga.refuses(attack(B, stack), "VGW-6.1")
        return
    saga.play(attack(B, stack), c.Defend())
    assert saga.events(BuildingDamaged)[0].assault.strength == 3 + ATTACKS[card]


@rules("VGW-6.4", "VGW-4.1")
@each_card
def test_a_card_adds_its_defence_to_a_building_or_cannot_defend(card):
    saga = Saga(Clan("door_kicker beer"), Clan(card))
    saga.play(attack(B, {0: "door_kicker"}))
    if card not in DEFENCES:
        saga.refuses(defend({0: card}), "VGW-6.4")
        return
    saga.play(defend({0: card}))
    assert saga.events(BuildingHeld)[0].guard == DEFENCES[card]
    assert (saga.b.trashed if card == "thin_ice" else saga.b.in_play) == [card]


@rules("VGW-5.1")
@pytest.mark.parametrize("card", [card.id for card in PACK.cards if card.cost])
def test_a_card_is_bought_at_its_price_into_the_discards(card):
    on_path = PACK.card[card].pile == "path"
    saga = Saga(Clan(pool=(9, 9)), row=card if on_path else "")
    saga.play(c.Buy(1 if on_path else card))
    assert (Goods(9, 9) - saga.a.pool, saga.a.discard) == (Goods(*PRICES[card]), [card])


@rules("VGW-6.10")
@pytest.mark.parametrize(
    ("undead", "weak", "loose"),
    [("barrow_miser", "herring_slinger", Goods(0, 2)), ("barrow_tippler", WARRIOR, Goods(2, 0))],
)
def test_an_undead_falls_to_exactly_its_toughness(undead, weak, loose):
    saga = Saga(Clan(f"{weak} {WARRIOR}"), row=f"gossip {undead}")
    saga.refuses(c.Fight(1, (weak, WARRIOR)), "VGW-6.10")
    saga.refuses(c.Fight(2, (weak,)), "VGW-6.10")
    saga.play(c.Fight(2, (weak, WARRIOR)))
    assert (saga.table.scores()[A]["Monsters"], saga.a.loose) == (1, loose)


@rules("VGW-6.11")
def test_draco_stays_and_each_clan_may_beat_him_once_a_turn():
    saga, fight = Saga(Clan(f"{WARRIOR} {WARRIOR}")), c.Fight("draco", (WARRIOR,))
    saga.play(fight, GOLD)
    assert (saga.a.pool, saga.a.vp) == (Goods(0, 1), 0)
    saga.refuses(fight, "VGW-6.11")
    saga.refuses(c.Fight("fafnir", (WARRIOR,)), "VGW-6.11")
    saga.play(c.EndTurn())
    saga.play(fight, seat=B)


@rules("VGW-5.3", "VGW-3.2", "VGW-3.3", "VGW-8.3")
@pytest.mark.parametrize(
    ("building", "price", "defence", "tokens", "hand"),
    [
        ("brewery", (0, 2), 2, 1, 5),
        ("gold_factory", (3, 0), 2, 1, 5),
        ("beer_container", (0, 2), 2, 0, 5),
        ("gold_container", (3, 0), 2, 0, 5),
        ("tavern", (3, 2), 3, 0, 6),
        ("drakkar", (2, 1), 3, 0, 5),
    ],
)
def test_a_building_is_bought_and_works_from_the_next_round(building, price, defence, tokens, hand):
    saga = Saga(Clan(pool=(9, 9), loose=(1, 1)))
    saga.play(c.Buy(building))
    assert Goods(9, 9) - saga.a.pool == Goods(*price)
    saga.end_turns()
    assert (saga.state.round, saga.tokens(), len(saga.a.hand)) == (2, [tokens], hand)
    assert saga.table.view(B).clans[A].village[1].defence == defence


@rules("VGW-8.4")
@pytest.mark.parametrize(
    ("container", "loose"), [("beer_container", (5, 1)), ("gold_container", (1, 5))]
)
def test_a_container_holds_four_and_scores_every_round_that_it_is_full(container, loose):
    saga = Saga(Clan(village=container, loose=loose))
    saga.end_turns()
    saga.end_turns()
    assert (saga.tokens(), saga.a.vp) == ([4], 2)


def buy(*items):
    return [c.Buy(item) for item in items]


def fight(card):
    return [c.Fight("draco", (card,)), GOLD]


def raid(defender, stacks):
    return [attack(defender, stacks), c.Defend()]


SIX = "brewery brewery gold_factory gold_factory tavern drakkar"
MISSIONS = {
    "window_shopping": (1, buy("nettle_hedge"), buy(1)),
    "break_ground": (1, [c.Upgrade()], buy("brewery")),
    "show_of_force": (1, fight(WARRIOR), raid(B, {1: "herring_slinger"})),
    "lock_the_door": (1, buy("herring_slinger"), buy(1)),
    "big_spender": (2, [c.Upgrade(), c.Exchange("beer")], buy("nettle_hedge")),
    "long_night": (2, [*buy("walrus_ram"), c.Exchange("gold")], buy(1)),
    "double_trouble": (2, raid(B, {1: "herring_slinger"}), raid(C, {0: "elk_lancer"})),
    "heavy_hitter": (2, raid(B, {0: "door_kicker sky_mallet"}), fight("elk_lancer")),
    "knock_knock": (3, raid(B, {0: "door_kicker"}), raid(C, {0: "elk_lancer"})),
    "first_batch": (1, "brewery?", "brewery"),
    "first_ingot": (1, "brewery", "gold_factory"),
    "sea_legs": (2, "drakkar?", "drakkar"),
    "opening_hours": (2, "tavern?", "tavern"),
    "ale_empire": (3, "brewery brewery brewery?", "brewery " * 3),
    "smoke_stacks": (3, SIX, "gold_factory " * 3),
    "urban_sprawl": (3, f"{SIX} tavern?", f"{SIX} tavern"),
}
"""Its points, then the deeds or the village that fall just short, then those that suffice."""


@rules("VGW-7.1", "VGW-7.3")
@pytest.mark.parametrize("mission", PACK.mission)
def test_a_mission_is_refused_just_short_of_its_mark_and_scores_at_it(mission):
    points, short, enough = MISSIONS[mission]
    if isinstance(short, str):
        Saga(Clan(village=short, level=2, missions=mission)).refuses(c.Claim(mission), "VGW-7.3")
        saga = Saga(Clan(village=enough, level=2, missions=mission))
    else:
        hand = f"{WARRIOR} herring_slinger door_kicker elk_lancer sky_mallet"
        a = Clan(hand, pool=(12, 12), missions=mission)
        saga = Saga(a, Clan(village="brewery"), Clan(level=2), row="tar_pit")
        saga.play(*short)
        saga.refuses(c.Claim(mission), "VGW-7.3")
        saga.play(*enough)
    saga.play(c.Claim(mission))
    assert (saga.table.scores()[A]["Missions"], saga.a.completed) == (points, [mission])


BONUSES = {
    "beer_tycoon": ((3, 1), [6, 0]),
    "miner": ((1, 2), [0, 6]),
    "builder": ((3, 4), [0, 6]),
    "conqueror": ((10, 9), [6, 0]),
    "defender": ((3, 4), [0, 6]),
    "follower": ((2, 1), [6, 0]),
    "accomplisher": ((0, 1), [0, 6]),
    "walrus_king": ((1, 1), [3, 3]),
}


@rules("VGW-10.3", "VGW-7.3")
@pytest.mark.parametrize("bonus", PACK.bonus)
def test_a_bonus_goes_to_the_clan_with_the_most(bonus):
    a = Clan(
        "walrus_ram",
        discard="tar_pit",
        in_play="war_horn",
        village="beer_container:3 gold_container:1 tavern",
    )
    b = Clan(
        "goose_watch",
        discard="night_porter walrus_ram",
        village="beer_container:1 gold_container:1 gold_container:1 drakkar?",
        completed="sea_legs",
    )
    saga = Saga(a, b, seats=2, bonuses=bonus)
    with saga.given() as state:
        state.last_round = True
    saga.end_turns()
    assert (saga.events(BonusJudged)[0].amounts, saga.vp) == BONUSES[bonus]
