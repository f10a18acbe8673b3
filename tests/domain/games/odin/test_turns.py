"""Taking turns, the columns' extras, and the choices within an effect."""

import pytest

from domain.games.odin import commands as c
from domain.games.odin.events.actions import EffectLapsed, Passed, StripQuarried
from domain.piles import Pile
from tests.support.games.odin import (
    A,
    B,
    C,
    Home,
    Voyage,
    corrected,
    pick,
    place,
    succeed,
    things,
    upgrade,
)

rules = pytest.mark.rules


def picks(voyage):
    commands = (option.command for option in voyage.table.options(A))
    return {" ".join(each.items) for each in commands if isinstance(each, c.Pick)}


@rules("ODIN-3.5", "ODIN-4.1")
def test_turns_go_round_and_a_pass_holds_for_the_round():
    voyage = Voyage(variant="base")
    voyage.refuses(c.Occupy("stockfish"), "ODIN-4.1", seat=B)
    voyage.use("stockfish")
    voyage.play(c.Pass(), seat=B)
    voyage.use("market_1", seat=C)
    voyage.use("mead", seat=A)
    assert voyage.waiting_on == (C,)
    voyage.play(c.Pass())
    voyage.use("market_3", seat=A)
    assert [(event.seat, event.automatic) for event in voyage.events(Passed)] == [(A, True)]
    assert voyage.state.phase == "income"


@rules("ODIN-4.2", "ODIN-4.5", "ODIN-4.6", "ODIN-4.7")
@pytest.mark.parametrize(
    ("command", "rule", "words"),
    [
        (c.Occupy("valhalla"), "ODIN-4.2", "valhalla"),
        (c.Occupy("stockfish"), "ODIN-4.2", "no space"),
        (c.Occupy("market_products_4"), "ODIN-4.2", "already stand"),
        (c.Occupy("market_products_3"), "ODIN-4.2", "3 Vikings, and you have 2"),
        (c.Occupy("market_products_1", second_viking=True), "ODIN-4.6", "fifth column"),
        (c.Occupy("market_products_1", imitate="fishing"), "ODIN-4.7", "no imitation"),
        (c.Occupy("market_products_5", card_first=True, card="tanner"), "ODIN-4.5", "occupation"),
        (c.Occupy("market_products_5", True, card_first=True, card="chief"), "OCC-1.4", "Chief"),
    ],
)
def test_a_bad_placement_is_refused_with_its_cause(command, rule, words):
    voyage = Voyage(Home(hand="tanner", crews="market_products_4"))
    assert words in voyage.refuses(command, rule)


@rules("ODIN-4.3")
def test_paying_for_a_trade_that_turns_nothing_uses_the_space():
    voyage = Voyage(Home("silver:2", ships="knarr"))
    voyage.use("trade_1_for_2_silver")
    assert (voyage.a.stock, voyage.waiting_on) == ({}, (B,))


@rules("ODIN-4.3", "ODIN-5.2")
def test_of_a_spaces_parts_any_may_be_left_out_but_not_all():
    voyage = Voyage(Home("peas"), Home("peas"))
    voyage.use("mountain_1_upgrade_1", c.Decline())
    assert (voyage.a.stock, voyage.waiting_on) == ({"mead": 1}, (B,))
    voyage.use("mountain_4_double_2", c.Decline())
    voyage.refuses(c.Decline(), "ODIN-5.6")


@rules("ODIN-4.3", "ODIN-12.3")
def test_placing_away_what_the_later_part_needs_makes_the_first_part_compulsory():
    voyage = Voyage(Home("oil"))
    voyage.use("mountain_1_upgrade_1", place(("oil", (0, 0), (1, 0))))
    voyage.refuses(c.Decline(), "ODIN-5.5")
    voyage.play(c.TakeFromStrip("strip_1", 1))
    assert (voyage.a.stock, voyage.waiting_on) == ({"wood": 1}, (B,))


@rules("ODIN-4.3", "ODIN-12.3")
def test_anytime_actions_cannot_take_away_the_last_usable_part():
    voyage = Voyage(Home("silver", ships="whaling_boat knarr", boards="whaling_hut"))
    voyage.use("small_and_large_emigration", place(("whaling_boat", (0, 0), (2, 2)), board=1))
    voyage.refuses(place(("silver", (0, 0))), "ODIN-12.3")
    voyage.play(c.Decline())
    assert voyage.a.emigrated == ["knarr"]


@rules("ODIN-4.4")
def test_the_third_columns_card_can_be_played_at_once_from_an_empty_hand():
    voyage = Voyage(draws="farmer")
    voyage.use("play_occupations_4")
    voyage.refuses(c.Decline(), "ODIN-5.10")
    voyage.play(c.PlayCard("farmer"))
    assert (voyage.a.played, voyage.waiting_on) == (("farmer",), (B,))


@rules("ODIN-1.3", "ODIN-4.4")
def test_an_empty_pile_gives_no_card_in_the_third_column():
    voyage = Voyage()
    with voyage.given() as state:
        voyage.b.hand, state.occupations = list(state.occupations), Pile()
    voyage.refuses(c.Occupy("play_occupations_4"), "ODIN-5.10")
    voyage.use("market_products_3")
    assert (voyage.a.hand, voyage.a.stock) == ([], {"fruits": 1})


@rules("ODIN-4.3", "ODIN-4.5")
def test_the_fourth_columns_card_comes_before_or_after_the_effect_and_only_once():
    home = Home("peas", hand="fruit_picker tanner")
    voyage = Voyage(home)
    voyage.use("double_3", upgrade("peas>oil fruits>robe"), card_first=True, card="fruit_picker")
    assert (voyage.a.stock, voyage.waiting_on) == (things("oil robe"), (B,))
    voyage = Voyage(home)
    voyage.use("double_3")
    voyage.refuses(c.PlayCard("fruit_picker"), "ODIN-15.1")
    voyage.play(upgrade("peas>oil"), c.PlayCard("fruit_picker"))
    assert (voyage.a.stock, voyage.waiting_on) == (things("oil fruits"), (B,))
    voyage = Voyage(Home(hand="fruit_picker"))
    voyage.refuses(c.Occupy("double_3", card_first=True, card="fruit_picker"), "ODIN-5.6")


@rules("ODIN-4.5")
def test_a_card_played_first_may_make_the_space_affordable_or_let_it_lapse():
    voyage = Voyage(Home("silver:2 grain", hand="peddler"))
    voyage.refuses(c.Occupy("buy_two_animals"), "ODIN-4.3")
    voyage.use("buy_two_animals", pick("pig:2"), card_first=True, card="peddler")
    assert voyage.a.stock == {"pig": 2}
    voyage = Voyage(Home("silver:3 grain", hand="cowherd"))
    voyage.use("buy_two_animals", c.UseCard("cowherd"), card_first=True, card="cowherd")
    assert voyage.events(EffectLapsed)
    assert (voyage.a.stock, voyage.waiting_on) == (things("silver cattle"), (B,))


@rules("ODIN-4.6")
def test_the_fifth_column_lets_a_card_be_played_first_and_ends_the_players_round():
    voyage = Voyage(Home(hand="fruit_picker"), seats=2)
    answers = pick("wood ore"), upgrade("fruits>whale_meat")
    how = {"second_viking": True, "card_first": True, "card": "fruit_picker"}
    voyage.use("two_resources_upgrade_1", *answers, **how)
    assert (voyage.a.stock, voyage.a.thing) == (things("wood ore whale_meat"), 4)
    voyage.use("market_products_1")
    assert voyage.waiting_on == (B,)


@rules("ODIN-4.7", "ODIN-6.6")
def test_an_imitation_has_the_copied_needs_and_its_own_vikings_come_back():
    voyage = Voyage(Home(), Home(crews="lay_snare pillage_2"), variant="base", seats=4)
    voyage.imitation("imitate_2")
    voyage.refuses(c.Occupy("imitate_2", imitate="pillage_2"), "ODIN-5.12")
    voyage.use("imitate_2", c.Fail(), imitate="lay_snare")
    standing = {id: crew.vikings for id, crew in voyage.state.occupied.items()}
    assert standing == {"lay_snare": 2, "pillage_2": 2, "imitate_2": 1}


@rules("ODIN-5.1", "ODIN-7.1", "ODIN-7.3")
def test_the_least_armed_ship_is_given_up_and_its_berth_counts_as_free():
    ships = "whaling_boat:1 whaling_boat longship:1 longship:2 knarr"
    voyage = Voyage(Home("silver:2", ships=ships), seats=1)
    voyage.use("emigrate_2", pick("longship"))
    voyage.use("boat_to_longship")
    assert (voyage.ships(), voyage.a.stock) == ("whaling_boat:1 longship:2 knarr longship", {})


@rules("ODIN-5.3")
def test_the_two_resources_must_differ():
    voyage = Voyage()
    voyage.use("two_resources_upgrade_1")
    assert picks(voyage) == {"stone wood", "ore wood", "ore stone"}
    assert "wood" in voyage.refuses(pick("wood:2"), "ODIN-5.3")


@rules("ODIN-5.5")
def test_a_pair_is_one_item_and_an_emptied_strip_is_not_replaced():
    voyage = Voyage(strips="strip_9:2 strip_1")
    voyage.use("mountain_2")
    for strip, count in (("strip_1", 3), ("strip_1", 0), ("strip_2", 1)):
        voyage.refuses(c.TakeFromStrip(strip, count), "ODIN-5.5")
    voyage.play(c.TakeFromStrip("strip_9", 2))
    assert voyage.a.stock == things("silver:2 ore:2")
    assert [strip.id for strip in voyage.state.strips] == ["strip_1"]
    Voyage(strips="").refuses(c.Occupy("mountain_2"), "ODIN-5.5")


@rules("ODIN-5.5")
def test_four_numbers_take_from_four_strips_and_no_fifth():
    voyage = Voyage(strips=" ".join(f"strip_{n}" for n in range(1, 6)), variant="base")
    voyage.use("mountain_2x4_or_double_3", *(c.TakeFromStrip(f"strip_{n}", 2) for n in range(1, 5)))
    assert (voyage.a.stock, voyage.waiting_on) == ({"wood": 8}, (B,))


@rules("ODIN-15.1")
def test_a_choice_with_one_answer_is_made_at_once():
    voyage = Voyage(strips="strip_1:1")
    voyage.use("mountain_2")
    assert [(e.items, e.automatic) for e in voyage.events(StripQuarried)] == [({"silver": 2}, True)]


@rules("ODIN-5.6")
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ("peas>oil peas>oil", "more than one step"),
        ("peas>mead " * 4, "only 3 goods"),
        ("peas>rune_stone", "peas for rune stone"),
        ("flax>stockfish", "flax"),
        ("", "at least one"),
    ],
)
def test_an_upgrade_beyond_the_spaces_numbers_is_refused(changes, words):
    voyage = Voyage(Home("peas:4"))
    voyage.use("upgrade_2_double_1")
    assert words in voyage.refuses(upgrade(changes), "ODIN-5.6")


@rules("ODIN-1.1", "ODIN-1.3", "ODIN-5.7")
def test_a_forge_makes_what_has_tongs_and_is_still_on_offer():
    small = {"cloakpin", "crucifix", "sword", "pan", "sickle"}
    large = {"jewelry", "horseshoe", "forge_hammer", "fibula", "throwing_axe", "chainmail", "anvil"}
    for space, made in (("forge_small", small), ("forge", small | large)):
        voyage = Voyage(Home("ore"), Home("helmet"))
        voyage.use(space)
        assert picks(voyage) == made
        assert "helmet" in voyage.refuses(pick("helmet"), "ODIN-5.7")


@rules("ODIN-5.9")
def test_the_special_sale_sells_two_tiles_at_most_and_never_the_crown():
    voyage = Voyage(Home("silver:5", ships="knarr"))
    voyage.use("special_sale")
    for tiles in ("english_crown", "helmet cloakpin belt", "helmet:2", "helmet chalice", ""):
        voyage.refuses(pick(tiles), "ODIN-5.9")
    voyage.play(pick("glass_beads chalice"))
    assert voyage.a.stock == things("glass_beads chalice")


@rules("ODIN-5.11")
def test_tokens_fall_from_four_to_two_and_the_base_game_has_none():
    hand = "tanner farmer miller patron"
    voyage = Voyage(Home(hand=hand))
    with voyage.given():
        voyage.b.tokens = [4, 3, 3, 3, 3, 3]
    voyage.use("play_occupations_4", *map(c.DiscardCard, hand.split()))
    assert (voyage.a.tokens, voyage.a.played, voyage.waiting_on) == ([4, 3, 2, 2], (), (B,))
    voyage = Voyage(Home(hand=hand), variant="base")
    voyage.use("play_occupations_2")
    voyage.refuses(c.DiscardCard("tanner"), "ODIN-5.11")


@rules("ODIN-6.1", "ODIN-6.2")
def test_a_hunt_is_paid_exactly_in_its_own_pieces_and_has_no_fourth_roll():
    voyage = Voyage(Home("bow:3 wood snare"))
    voyage.will_roll(1, 8, 2)
    voyage.use("hunt_game_1", c.Reroll(), c.Reroll())
    assert voyage.view(B).players[A].deciding.roll.rolls_left == 0
    voyage.refuses(c.Reroll(), "ODIN-6.1")
    for pay, words in (("bow", "2"), ("bow:3", "2"), ("bow snare", "snare"), ("wood:2", "wood")):
        assert words in voyage.refuses(succeed(pay), "ODIN-6.2")
    voyage.play(succeed("bow:2"))
    assert voyage.state.weapon_discards == ["bow", "bow"]


@rules("ODIN-2.1", "ODIN-6.5")
@pytest.mark.parametrize(("variant", "offered"), [("base", False), ("norwegians", True)])
def test_loot_is_blue_on_offer_and_from_the_boxes_in_play(variant, offered):
    voyage = Voyage(Home(ships="longship"), Home("helmet"), variant=variant)
    voyage.will_roll(9, die=12)
    voyage.use("pillage_2")
    assert voyage.offers(succeed(loot="tools")) == voyage.offers(succeed(loot="pan")) == offered
    for loot in ("helmet", "oil", "jewelry", "", "rune_stone:2"):
        voyage.refuses(succeed(loot=loot), "ODIN-6.5")


@rules("ODIN-7.4", "ODIN-7.5")
def test_emigrants_need_room_on_the_banquet_table():
    home = Home("silver", ships="knarr whaling_boat", emigrated="knarr knarr whaling_boat")
    voyage = Voyage(home, Home(ships="whaling_boat", emigrated="knarr knarr knarr"))
    assert "no room" in voyage.refuses(c.Occupy("emigrate_2"), "ODIN-7.4")
    voyage.use("small_and_large_emigration")
    assert (voyage.view().players[A].open_cells, voyage.a.stock) == (0, {"silver": 1})
    assert voyage.score()["Emigrations"] == 18 + 18 + 7 + 7
    assert "no room" in voyage.refuses(c.Occupy("small_emigration"), "ODIN-7.5")


@rules("ODIN-7.6")
def test_a_space_explores_only_its_own_reach():
    voyage = Voyage(Home(ships="longship"), islands="shetland iceland")
    voyage.refuses(c.Occupy("explore_3"), "ODIN-7.6")
    voyage.use("explore_2")
    assert (voyage.boards(), [each.board for each in voyage.state.islands]) == (
        "iceland",
        ["shetland"],
    )


@rules("ODIN-1.3", "ODIN-8.1")
@pytest.mark.parametrize(
    ("space", "building", "copies"),
    [
        ("shed_2_wood", "shed", 3),
        ("stone_house", "stone_house", 3),
        ("long_house", "long_house", 5),
    ],
)
def test_one_player_may_take_the_last_building_of_a_kind(space, building, copies):
    stock = "wood:2 stone:2"
    voyage = Voyage(Home(stock, boards=f"{building} " * (copies - 1)), variant="base")
    voyage.use(space)
    assert voyage.boards().split() == [building] * copies
    voyage = Voyage(Home(stock), Home(boards=f"{building} " * copies), variant="base")
    voyage.refuses(c.Occupy(space), "ODIN-8.1")


@rules("ODIN-8.2")
def test_an_artisan_tile_offers_both_its_sides_once():
    voyage = Voyage(Home("wood", artisan_tile="artisan_6"), *[Home(passed=True)] * 3, seats=4)
    voyage.use("shed_1_wood")
    assert picks(voyage) == {"shed", "lumberjacks_hut", "barn"}
    voyage.play(pick("barn"))
    voyage.use("free_shed")
    assert (voyage.boards(), voyage.state.buildings["shed"]) == ("barn shed", 2)


def test_a_corrected_space_is_played_as_corrected():
    voyage = Voyage(pack=corrected({"spaces.market_products_5.effect.0.items": {"horse": 2}}))
    voyage.use("market_products_5")
    assert voyage.a.stock == {"horse": 2}
