"""Explore, the royal writs and the other free actions. Weapons are in `test_combat.py`."""

import pytest

from domain.games.feudum import commands as c
from domain.games.feudum.state import cubes
from domain.games.feudum.vocabulary import CARDS
from domain.piles import Pile
from tests.support.games.feudum import (
    HERE,
    PACK,
    A,
    B,
    Exile,
    Kingdom,
    at_dawn,
    ended,
    guild,
    stock,
)

rules = pytest.mark.rules
PANTRY = "sulfur iron wood food"


def explored(**a):
    game = Kingdom(Exile("explore", rules=HERE, **a))
    game.play(c.Explore())
    return game


@rules("FEU-8.2", "FEU-8.3", "FEU-3.8")
def test_an_iron_buys_one_more_draw_of_two():
    game = explored(goods="iron*2")
    first = list(game.a.drawn)
    game.refuses(c.KeepWrit(game.state.writs.loose[0]), "FEU-8.3")
    game.play(c.KeepWrit(first[0]), c.Accept())
    second = list(game.a.drawn)
    game.play(c.KeepWrit(second[1]))
    assert (set(game.a.writs), game.a.goods) == ({first[0], second[1]}, stock("iron"))
    assert (game.state.writs.bottom, game.waiting_on) == ([first[1], second[0]], (B,))


@rules("FEU-8.2")
def test_digging_is_offered_only_to_one_who_can_pay_and_may_be_declined():
    poor, rich = explored(), explored(goods="iron")
    poor.play(c.KeepWrit(poor.a.drawn[0]))
    rich.play(c.KeepWrit(rich.a.drawn[0]), c.Pass())
    assert (poor.waiting_on, rich.waiting_on, rich.a.goods) == ((B,), (B,), stock("iron"))


@rules("FEU-8.3")
def test_writs_from_under_the_deck_come_last_and_in_their_order():
    game = Kingdom(Exile("explore", rules=f"{HERE} sea_1"))
    with game.given() as state:
        last, *under = reversed(state.writs.loose)
        state.writs = Pile([last], bottom=under)
    game.play(c.Explore())
    assert game.a.drawn == [last, *under[:2]]


@rules("FEU-8.3")
def test_a_short_deck_gives_what_it_has():
    writs = [*PACK.mandate, *PACK.charter]
    others = [Exile(writs=" ".join(writs[n : n + 3])) for n in (0, 3, 6, 9)]
    a = Exile("explore", rules=f"{HERE} sea_1 sea_2", writs=" ".join(writs[12:14]))
    game = Kingdom(a, *others, seats=5, rows=(2,) * 5)
    game.play(c.Explore())
    assert sorted(game.a.drawn) == sorted(writs[14:])


@rules("FEU-8.4", "FEU-8.3")
@pytest.mark.parametrize(
    "way", [c.DiscardWrit("small_alchemy"), c.PlayMandate("small_alchemy", "low")]
)
def test_a_fourth_writ_must_make_room_before_anything_else(way):
    game = explored(writs="bow sword small_alchemy", goods="food iron")
    game.play(c.KeepWrit(game.a.drawn[0]))
    assert (game.waiting_on, game.asked()) == ((A,), "FEU-8.4")
    game.refuses(c.Accept(), "FEU-3.5")
    game.play(way)
    assert (len(game.a.writs), game.state.writs.bottom[-1]) == (3, "small_alchemy")
    assert game.asked() == "FEU-8.2"


@rules("FEU-8.5", "FEU-1.8")
@pytest.mark.parametrize(
    ("writ", "option", "left", "shillings", "vessels"),
    [
        ("small_alchemy", "low", "sulfur iron wood", 3, []),
        ("small_alchemy", "high", "sulfur iron", 7, []),
        ("great_alchemy", "low", "sulfur", 9, []),
        ("great_alchemy", "high", "", 13, []),
        ("air_or_sail", "flying_machine", "sulfur iron wood", 0, ["flying_machine"]),
        ("air_or_sail", "ship", "sulfur iron food", 0, ["ship"]),
        ("sail_or_dive", "ship", "sulfur iron food", 0, ["ship"]),
        ("sail_or_dive", "submersible", "sulfur wood food", 0, ["submersible"]),
    ],
)
def test_a_mandate_turns_goods_into_its_reward_and_takes_no_turn(
    writ, option, left, shillings, vessels
):
    Kingdom(Exile(writs=writ)).refuses(c.PlayMandate(writ, option), "FEU-8.5")
    game = Kingdom(Exile(goods=PANTRY, writs=writ))
    game.play(c.PlayMandate(writ, option))
    assert (game.a.goods, game.a.shillings, game.a.vessels) == (stock(left), shillings, vessels)
    assert (game.state.writs.bottom, game.a.hand, game.waiting_on) == ([writ], ["tax"], (A,))


@rules("FEU-8.5", "FEU-1.6")
def test_a_mandate_takes_no_wine_and_gives_no_vessel_that_is_not_there():
    a = Exile(goods="iron wood food", barrel=1, writs="great_alchemy sail_or_dive")
    game = Kingdom(a, for_sale="ship*3")
    game.refuses(c.PlayMandate("great_alchemy", "high"), "FEU-8.5")
    game.refuses(c.PlayMandate("sail_or_dive", "ship"), "FEU-8.5")
    game.refuses(c.PlayMandate("small_alchemy", "low"), "FEU-8.5")


@rules("FEU-8.6")
@pytest.mark.parametrize(
    ("writ", "id", "gained", "amount"),
    [
        ("west_guilds", "farmer", lambda a: len(cubes(a.goods)) + a.new_sulfur, 3),
        ("west_guilds", "merchant", lambda a: a.shillings, 3),
        ("west_guilds", "alchemist", lambda a: a.vessels.count("submersible"), 1),
        ("east_guilds", "knight", lambda a: a.markers - 5, 3),
        ("east_guilds", "noble", lambda a: len(a.seals), 1),
        ("east_guilds", "monk", lambda a: len(a.beads), 1),
    ],
)
def test_a_guild_mandate_needs_three_stars_in_the_guild_of_its_reward(writ, id, gained, amount):
    play = c.PlayMandate(writ, id, "submersible" if id == "alchemist" else None)
    other = "monk" if id == "noble" else "noble"
    Kingdom(Exile(pawns=f"{id}*2", rules=f"sea_1:{other}", writs=writ)).refuses(play, "FEU-8.6")
    game = Kingdom(Exile(rules=f"sea_1:{id}", writs=writ))
    game.play(play)
    assert gained(game.a) == amount


@rules("FEU-14.4", "FEU-14.5")
def test_markers_from_a_mandate_take_waiting_ranks_at_once():
    game = Kingdom(
        Exile("migrate tax", rules="sea_1:knight", goods="food", markers=0, writs="east_guilds")
    )
    game.play(c.Migrate("monk", "sea_1"))
    assert game.state.ranks["monk"] == []
    game.turn_of(A)
    game.play(c.PlayMandate("east_guilds", "knight"))
    assert (game.state.ranks["monk"], game.a.markers) == ([A], 2)


@rules("FEU-8.7")
def test_a_charter_is_never_played():
    game = Kingdom(Exile(barrel=3, seals=1, writs="wine_cellar"))
    game.refuses(c.PlayMandate("wine_cellar"), "FEU-8.7")
    assert game.table.totals() == [0] * 4


@rules("FEU-1.7", "FEU-1.6")
@pytest.mark.parametrize(
    ("barrel", "choice", "after"), [(2, 1, (3, 0)), (2, 0, (2, 1)), (3, None, (3, 1))]
)
def test_a_tile_is_exchanged_for_a_good_and_sulfur_is_stored_at_once(barrel, choice, after):
    game = Kingdom(Exile(barrel=barrel, tiles="orchard"), Exile(goods="wood*23"))
    game.refuses(c.ExchangeTile("orchard", "wood"), "FEU-1.7")
    game.play(c.ExchangeTile("orchard", "sulfur"))
    if choice is not None:
        game.refuses(c.Forfeit("tax"), "FEU-3.5")
        game.play(c.StoreSulfur(choice))
    assert ((game.a.barrel, game.a.goods["sulfur"]), game.a.tiles) == (after, [])
    game.refuses(c.StoreSulfur(1), "FEU-3.5")


@rules("FEU-1.6")
def test_a_barrel_holds_three():
    game = Kingdom(Exile("guild", barrel=2, shillings=5))
    game.play(guild("merchant trade", "sulfur*2"))
    game.refuses(c.StoreSulfur(2), "FEU-1.6")
    game.play(c.StoreSulfur(1))
    assert (game.a.barrel, game.a.goods) == (3, stock("sulfur"))


@rules("FEU-1.8")
def test_free_actions_are_open_only_to_a_player_who_is_waited_for():
    exchange = c.ExchangeTile("orchard", "iron")
    game = Kingdom(
        Exile("conquer tax", "noble"), Exile(pawns="monk", goods="food", tiles="orchard*2")
    )
    assert game.table.options(B) == []
    game.play(c.Attack(HERE, B, 0))
    game.play(exchange, c.Pass(), seat=B)
    game.forfeit_all()
    game.play(c.Nourish((0,)), c.ChooseCards(CARDS[:4]), seat=B)
    game.refuses(exchange, "FEU-1.8", seat=B)
    assert game.b.goods == stock("iron")


@rules("FEU-19.5")
@pytest.mark.parametrize(
    ("charter", "inside", "outside", "scale"),
    [
        (
            "eastern_kingdom",
            "badlands_1 badlands_5 mountain_1 mountain_2 badlands_3",
            "desert_5",
            None,
        ),
        ("western_kingdom", "sea_1 sea_3 island_1 island_4 sea_2", "forest_1", None),
        ("northern_kingdom", "forest_1 forest_3 badlands_2 mountain_1 badlands_1", "sea_1", None),
        (
            "southern_kingdom",
            "desert_1 desert_5 badlands_3 mountain_2 badlands_4",
            "island_4",
            None,
        ),
        ("central_kingdom", "forest_1 forest_3 desert_1 desert_5 desert_3", "badlands_3", None),
        ("isolated_kingdom", "sea_3 badlands_3 badlands_5", "sea_1", [0, 5, 11, 17]),
    ],
)
def test_a_kingdom_charter_counts_the_locations_ruled_there(charter, inside, outside, scale):
    ids = inside.split()
    for count, vp in enumerate(scale or [0, 3, 5, 7, 9, 9]):
        a = Exile(rules=" ".join([outside, *ids[:count]]), seals=1, writs=charter)
        assert ended(a).table.scores()[A]["Charters"] == vp


@rules("FEU-19.5", "FEU-1.6")
@pytest.mark.parametrize(("barrel", "vp"), [(1, 0), (2, 5), (3, 7)])
def test_the_wine_cellar_counts_only_the_barrel_and_the_slayer_needs_a_monster(barrel, vp):
    a = Exile(goods="sulfur*3", barrel=barrel, seals=2, writs="wine_cellar monster_slayer")
    assert ended(a).table.scores()[A]["Charters"] == vp


@rules("FEU-19.5")
@pytest.mark.parametrize(("seals", "immune", "vp"), [(0, 0, 0), (0, 1, 7), (1, 1, 12), (3, 0, 15)])
def test_seals_go_to_the_best_charters_and_a_location_counts_for_several(seals, immune, vp):
    writs = "wine_cellar isolated_kingdom eastern_kingdom"
    game = at_dawn(5, Exile(rules="badlands_3+", barrel=3, seals=seals, beads=(2,), writs=writs))
    with game.given() as state:
        state.sites["badlands_3"].immunity = {"subject": state.pile.pop()} if immune else {}
    game.play(c.Pass())
    assert game.table.scores()[A]["Charters"] == vp
