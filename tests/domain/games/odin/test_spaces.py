"""Every action space of both boards, with what it takes and gives."""

from collections import Counter

import pytest

from domain.games.odin import commands as c
from tests.support.games.odin import (
    PACK,
    A,
    B,
    Home,
    Voyage,
    pick,
    pieces,
    succeed,
    table_with,
    things,
    upgrade,
)

rules = pytest.mark.rules
FIRST, SECOND, THIRD, FOURTH = (c.Choose(n) for n in range(4))
NO = c.Decline()
BOAT = "whaling_boat"


def strip(number, count):
    """Strip 1 begins wood, wood, stone, ore. Strip 3 begins with four wood."""
    return c.TakeFromStrip(f"strip_{number}", count)


# The space, its column, what the player owns before, what they own after, and their answers.
# It is round 2. `knarr>` is an emigration.
# fmt: off
SPACES = [
    ("shed_2_wood", 1, "wood:2", "shed"),
    ("shed_1_wood", 1, "wood", "shed"),
    ("stone_house", 2, "stone", "stone_house"),
    ("long_house", 3, "stone:2", "long_house"),
    ("house_and_ship", 4, "wood:2 stone:2", "stone_house longship", FIRST),
    ("house_and_ship", 4, "wood:2 stone:2", "long_house knarr", SECOND),
    ("free_shed", 5, "", "shed"),
    (BOAT, 1, "wood", BOAT),
    ("knarr_2_wood", 2, "wood:2", "knarr"),
    ("knarr_1_wood", 2, "wood", "knarr"),
    ("longship", 3, "wood:2", "longship"),
    ("stone_house_or_knarr", 2, "wood stone", "wood stone_house", FIRST),
    ("stone_house_or_knarr", 2, "wood", "knarr"),
    ("long_house_or_longship", 3, "stone:2", "long_house"),
    ("long_house_or_longship", 3, "wood:2", "longship"),
    ("boat_to_longship", 5, f"{BOAT} silver", "longship"),
    ("stockfish", 1, "", "stockfish"),
    ("buy_stockfish", 1, "silver", "stockfish:2"),
    ("buy_salt_meat", 1, "silver:2", "salt_meat:2"),
    ("buy_sheep", 2, "silver", "sheep"),
    ("buy_cattle_and_milk", 2, "silver:3", "cattle milk"),
    ("sheep_or_cattle", 3, "", "sheep"),
    ("sheep_or_cattle", 3, "silver", "cattle", SECOND),
    ("buy_sheep_and_cattle", 4, "silver:3", "sheep cattle"),
    ("butcher_any", 1, "sheep", "wool hide salt_meat"),
    ("butcher_any", 1, "horse", "salt_meat leather"),
    ("butcher_any", 1, "cattle", "salt_meat leather"),
    ("butcher_sheep", 1, "sheep", "wool hide salt_meat"),
    ("butcher_horse_or_cattle", 1, "horse", "salt_meat leather"),
    ("butcher_horse_or_cattle", 1, "cattle", "salt_meat leather"),
    ("buy_animal_and_grain", 2, "silver:3", "sheep grain", FIRST),
    ("buy_animal_and_grain", 2, "silver:3", "cattle grain", SECOND),
    ("buy_animal_and_grain", 2, "silver:3", "horse grain", THIRD),
    ("buy_animal_and_grain", 2, "silver:3", "pig grain", FOURTH),
    ("buy_sheep_or_pigs", 3, "silver:2 beans", "sheep pig", pick("sheep pig")),
    ("buy_two_animals", 4, "silver:3 grain", "horse:2", pick("horse:2")),
    ("butcher_pig", 5, "pig", "skin_and_bones salt_meat"),
    ("market_1", 1, "", "beans silver"),
    ("market_2", 2, "", "flax stockfish silver"),
    ("market_3", 3, "", "fruits oil salt_meat silver"),
    ("market_4", 4, "", "spices silver"),
    ("market_4", 4, "cattle sheep:2", "cattle sheep:2 spices silver milk:2 wool"),
    ("milk", 1, "cattle", "cattle milk"),
    ("milk", 1, "cattle:4", "cattle:4 milk:3"),
    ("mead", 2, "", "mead:2 silver:2"),
    ("wool", 3, "sheep:2", "sheep:2 wool:2"),
    ("market_products_1", 1, "cattle", "cattle beans silver"),
    ("market_products_1", 1, "cattle:2", "cattle:2 beans silver milk"),
    ("market_products_1", 1, "cattle:3", "cattle:3 beans silver milk:2"),
    ("market_products_2", 2, "horse", "horse flax mead silver:2 grain"),
    ("market_products_3", 3, "sheep", "sheep fruits"),
    ("market_products_3", 3, "sheep:2", "sheep:2 fruits wool:2"),
    ("market_products_3", 3, "sheep:3", "sheep:3 fruits wool:3"),
    ("market_products_4", 4, "pig sheep", "pig sheep spices herbs silver salt_meat wool"),
    ("market_products_5", 5, "", "herbs mead silver"),
    ("craft_linen", 1, "flax", "linen"),
    ("craft_rune_stone", 1, "stone", "rune_stone silver"),
    ("craft_clothing", 2, "hide linen", "clothing silver:2"),
    ("craft_chest", 2, "wood", "chest silver"),
    ("craft_chest", 2, "ore", "chest silver"),
    ("forge", 3, "ore", "anvil", pick("anvil")),
    ("forge", 3, "ore", "jewelry", pick("jewelry")),
    ("craft_runes_and_chests", 3, "wood:2 stone:2", "rune_stone:2 chest:2"),
    ("craft_tools_and_chest", 3, "wood:2 stone ore", "tools rune_stone chest silver"),
    ("craft_two_tools", 3, "wood:2 stone ore", "tools:2 rune_stone"),
    ("craft_robe_jewelry", 4, "wool silverware", "silver:4 robe jewelry", FIRST, FIRST),
    ("craft_wadmal_jewelry", 4, "wool silverware", "silver:2 wadmal silverware", FIRST, NO),
    ("craft_wadmal_jewelry", 4, "silverware", "silver:2 jewelry", FIRST),
    ("forge_small", 5, "ore", "crucifix", pick("crucifix")),
    ("mountain_2", 1, "", "wood:2", strip(1, 2)),
    ("mountain_1_upgrade_1", 1, "peas", "wood mead", strip(1, 1), upgrade("peas>mead")),
    ("upgrade_2", 1, "peas oil", "mead rune_stone", upgrade("peas>mead oil>rune_stone")),
    ("wood_per_player", 2, "", "wood:4 ore"),
    ("wood_3_ore_1", 2, "", "wood:3 ore"),
    ("mountain_3_upgrade_1", 2, "flax", "wood:2 stone stockfish",
     strip(1, 3), upgrade("flax>stockfish")),
    ("mountain_3_weapons_2", 2, "", "wood:2 stone bow:2", strip(1, 3)),
    ("upgrade_3", 2, "herbs:4", "herbs pig:3", upgrade("herbs>pig " * 3)),
    ("mountain_3_2", 3, "", "wood:5", strip(3, 3), strip(1, 2)),
    ("upgrade_3_weapons_4", 3, "beans:3", "milk:3 bow:2 snare long_sword",
     upgrade("beans>milk " * 3)),
    ("mountain_3_upgrade_2", 3, "horse pig", "wood:3 leather antlers",
     strip(3, 3), upgrade("horse>leather pig>antlers")),
    ("upgrade_2_double_1", 3, "grain:3", "salt_meat:2 linen",
     upgrade("grain>salt_meat grain>salt_meat grain>linen")),
    ("upgrade_4", 3, "cabbage:4", "game_meat:4", upgrade("cabbage>game_meat " * 4)),
    ("mountain_4_double_2", 4, "fruits cattle", "wood:2 stone ore robe silver_hoard",
     strip(1, 4), upgrade("fruits>robe cattle>silver_hoard")),
    ("mountain_2x4_or_double_3", 4, "", "wood:4", strip(1, 2), strip(3, 2)),
    ("mountain_2x4_or_double_3", 4, "peas:3", "oil:3", SECOND, upgrade("peas>oil " * 3)),
    ("double_3", 4, "sheep:3", "jewelry:2 fur", upgrade("sheep>jewelry sheep>jewelry sheep>fur")),
    ("two_resources_upgrade_1", 5, "leather", "wood ore wadmal",
     pick("wood ore"), upgrade("leather>wadmal")),
    ("trade_1", 1, "knarr silver oil fur", "knarr rune_stone jewelry",
     upgrade("oil>rune_stone fur>jewelry")),
    ("trade_1_for_2_silver", 1, "knarr silver:2 wool", "knarr chest", upgrade("wool>chest")),
    ("trade_2", 2, "knarr silver antlers", "knarr tools", upgrade("antlers>tools")),
    ("special_sale", 3, "knarr silver:7", "knarr helmet round_shield", pick("helmet round_shield")),
    ("plunder", 4, "longship:2", "longship:2 silver_hoard"),
    ("explore_1", 1, BOAT, f"{BOAT} shetland"),
    ("explore_2", 2, "knarr", "knarr iceland silver:2"),
    ("explore_3", 3, "longship", "longship baffin_island"),
    ("explore_any_small_emigration", 4, f"longship {BOAT} silver:2",
     f"longship shetland {BOAT}>", pick("shetland"), FIRST),
    ("boat_and_explore", 5, "silver wood", f"{BOAT} shetland", pick("shetland")),
    ("emigrate_2", 2, "knarr silver:2", "knarr>"),
    ("emigrate_3", 3, "knarr longship silver:2", "knarr longship>", pick("longship")),
    ("boat_to_knarr_emigrate", 4, f"{BOAT} silver:2", "knarr>", pick("knarr")),
    ("small_and_large_emigration", 4, f"{BOAT} knarr silver:2", f"{BOAT}> knarr>",
     pick(BOAT), pick("knarr")),
    ("small_emigration", 5, BOAT, f"{BOAT}>"),
]

# The space, its column and die, the ship that it needs, what a roll of 3 is paid with and what that
# gives, what failing gives, and how many Vikings then come back.
DICE = [
    ("hunt_game_1", 1, 8, "", "bow:2 wood", "hide game_meat", "bow wood", 0),
    ("hunt_game_2", 2, 8, "", "bow:2 wood", "hide game_meat", "bow wood", 0),
    ("hunt_game_antlers", 2, 8, "", "bow wood:2", "antlers game_meat", "bow wood", 1),
    ("fishing", 1, 8, "", "snare spear:2", "stockfish:2 oil", "snare spear", 0),
    ("lay_snare", 2, 8, "", "snare wood:2", "fur snare", "snare wood", 1),
    ("whaling_3", 3, 12, BOAT, "spear wood", "oil skin_and_bones whale_meat", "spear wood", 2),
    ("whaling_4", 4, 12, BOAT, "spear wood", "oil skin_and_bones whale_meat", "spear wood", 2),
    ("elk_hunt", 5, 8, "", "snare spear bow", "antlers bow", "snare spear bow", 0),
    ("raid", 1, 8, "longship", "long_sword stone:2", "rune_stone", "long_sword stone", 0),
    ("pillage_2", 2, 12, "longship", "long_sword:3 stone", "silverware", "long_sword stone", 1),
    ("pillage_3", 3, 12, "longship", "long_sword stone:4", "belt", "long_sword stone", 1),
    ("theft", 5, 8, "knarr", "long_sword bow spear", "rune_stone", "long_sword bow spear", 0),
]
RAIDS = ("raid", "pillage_2", "pillage_3", "theft")

# With the Tanner and the Farmer in hand, over a pile of Miller, Patron and Peddler: the space, its
# column, the stock before and after, the hand and the played cards after, and the answers.
TANNER, FARMER, MILLER = c.PlayCard("tanner"), c.PlayCard("farmer"), c.PlayCard("miller")
CARDS = [
    ("draw_occupation", 1, "", "silver", "farmer miller tanner", ""),
    ("discard_occupation", 1, "", "silver:2", "farmer", "", c.DiscardCard("tanner"), FIRST),
    ("discard_occupation", 1, "", "", "farmer miller patron peddler", "",
     c.DiscardCard("tanner"), SECOND),
    ("play_occupation_1", 1, "stone", "silver", "farmer", "tanner", TANNER),
    ("play_occupation_1", 1, "ore", "silver", "tanner", "farmer", FARMER),
    ("play_occupations_2", 2, "", "", "", "tanner farmer", TANNER, FARMER),
    ("draw_2_play_1", 2, "", "silver", "farmer miller patron", "tanner", TANNER),
    ("play_occupations_4", 3, "", "", "miller", "farmer tanner", FARMER, TANNER, NO),
]
# fmt: on
IMITATIONS = [
    ("imitate_1", 1, "stockfish", "stockfish"),
    ("imitate_2", 2, "mead", "mead:2 silver:2"),
    ("imitate_3", 3, "market_3", "fruits oil salt_meat silver"),
    ("imitate_4", 4, "market_4", "spices silver"),
]


def each(rows):
    return pytest.mark.parametrize("row", rows, ids=[row[0] for row in rows])


def owning(space, words, hand="", rival=""):
    ships = " ".join(item for item in pieces(words) if item in PACK.ship)
    stock = " ".join(item for item in pieces(words) if item not in PACK.ship)
    return Voyage(
        Home(stock, ships=ships, hand=hand),
        Home(crews=rival),
        round=2,
        islands="shetland iceland:2 baffin_island",
        weapons="bow bow snare long_sword",
        draws="miller patron peddler",
        **table_with(space),
    )


def estate(voyage):
    others = [*voyage.ships().split(), *voyage.boards().split()]
    return Counter(voyage.a.stock) + Counter(others + [f"{s}>" for s in voyage.a.emigrated])


def check_the_turn_is_over(voyage, space, column, back=0):
    vikings = (1 if column == 5 else column) - back
    assert (voyage.state.occupied[space].vikings, voyage.a.thing) == (vikings, 7 - vikings)
    assert (voyage.waiting_on, voyage.a.passed) == ((B,), column == 5)


def test_every_space_is_tried_here():
    assert {row[0] for row in (*SPACES, *DICE, *CARDS, *IMITATIONS)} == set(PACK.space)


@rules("ODIN-4.2", "ODIN-5.1", "ODIN-5.2", "ODIN-5.3", "ODIN-5.4", "ODIN-5.12")
@each(SPACES)
def test_a_space_takes_and_gives_what_it_shows(row):
    space, column, before, after, *answers = row
    voyage = owning(space, before)
    voyage.use(space, *answers)
    if column == 3:
        assert voyage.a.hand == ["miller"]
    assert estate(voyage) == Counter(things(after))
    check_the_turn_is_over(voyage, space, column)


@rules("ODIN-6.2", "ODIN-6.5")
@each(DICE)
def test_a_roll_succeeds_with_the_spaces_own_payment_and_reward(row):
    space, column, die, ship, pay, prize, _, _ = row
    voyage = owning(space, f"{ship} {pay}")
    voyage.will_roll(3, die=die)
    voyage.use(space, succeed(pay, prize if space in RAIDS else ""))
    assert estate(voyage) == Counter(things(f"{ship} {prize}"))
    check_the_turn_is_over(voyage, space, column)


@rules("ODIN-6.1", "ODIN-6.6")
@each(DICE)
def test_failing_is_free_even_when_success_is_affordable(row):
    space, column, die, ship, pay, _, consolation, back = row
    voyage = owning(space, f"{ship} {pay}")
    voyage.will_roll(3, die=die)
    voyage.use(space, c.Fail())
    assert estate(voyage) == Counter(things(f"{ship} {pay} {consolation}"))
    check_the_turn_is_over(voyage, space, column, back)


@rules("ODIN-5.10")
@each(CARDS)
def test_an_occupation_space_draws_and_plays_as_many_as_it_shows(row):
    space, column, before, after, hand, played, *answers = row
    voyage = owning(space, before, hand="tanner farmer")
    voyage.use(space, *answers)
    assert voyage.a.stock == things(after)
    assert (voyage.a.hand, list(voyage.a.played)) == (hand.split(), played.split())
    check_the_turn_is_over(voyage, space, column)


@rules("ODIN-4.7")
@each(IMITATIONS)
def test_an_imitation_gives_the_copied_effect_and_the_columns_extra_once(row):
    space, column, copied, after = row
    voyage = owning(space, "", hand="tanner", rival=copied)
    voyage.imitation(space)
    voyage.use(space, *[TANNER] * (column == 4), imitate=copied)
    assert voyage.a.stock == things(after)
    assert voyage.a.hand == {3: ["miller", "tanner"], 4: []}.get(column, ["tanner"])
    check_the_turn_is_over(voyage, space, column)


@rules("ODIN-1.2", "ODIN-4.3", "ODIN-5.12")
@pytest.mark.parametrize(
    ("space", "owned", "rule", "words"),
    [
        ("craft_clothing", "hide", "ODIN-4.3", "1 linen"),
        ("buy_two_animals", "silver:2 grain", "ODIN-4.3", "3 silver, and you have 2"),
        ("craft_chest", "stone", "ODIN-4.3", "1 wood, and you have none. That takes 1 ore"),
        ("milk", "sheep", "ODIN-5.4", "too few"),
        ("upgrade_2", "chest silver wood", "ODIN-5.6", "no good"),
        ("trade_2", "longship silver oil", "ODIN-5.12", "1 knarr"),
        ("special_sale", "silver:9", "ODIN-5.12", "1 knarr"),
        ("whaling_3", "knarr", "ODIN-5.12", "1 whaling boat"),
        ("raid", "knarr", "ODIN-5.12", "1 longship"),
        ("theft", "longship", "ODIN-5.12", "1 knarr"),
        ("plunder", "longship knarr", "ODIN-5.12", "2 longships"),
        ("explore_2", BOAT, "ODIN-5.12", "1 knarr or 1 longship"),
        ("explore_3", "knarr", "ODIN-5.12", "1 longship"),
        ("emigrate_2", f"{BOAT} silver:2", "ODIN-7.4", "knarr or longship"),
        ("small_emigration", "knarr", "ODIN-7.5", "whaling boat"),
        ("play_occupations_2", "", "ODIN-5.10", "no occupation"),
        ("discard_occupation", "", "ODIN-4.3", "occupation"),
    ],
)
def test_a_space_that_would_do_nothing_is_refused_with_what_is_missing(space, owned, rule, words):
    assert words in owning(space, owned).refuses(c.Occupy(space), rule, seat=A)
