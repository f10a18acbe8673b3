"""Set-up, settings, the twelve phases, the solo game and the end."""

from collections import Counter

import pytest

from domain.games.odin import commands as c
from domain.games.odin.events import rounds
from domain.games.odin.events.stock import WeaponsDrawn
from domain.piles import Pile
from domain.refusals import Refused
from tests.support.games.odin import (
    ODIN,
    PACK,
    A,
    B,
    C,
    Home,
    Voyage,
    place,
    serve,
    silvered,
    things,
)
from tests.support.scenario import Scenario

rules = pytest.mark.rules
NEW = {"isle_of_man", "isle_of_skye", "outer_hebrides", "islay"}
OLD = {"shetland", "faroe_islands", "iceland", "greenland"}
CROPS = ("peas", "beans", "flax", "grain", "cabbage", "fruits")


def started(seats=2, variant="norwegians", seed="seed", **settings):
    return Scenario(ODIN, seats=seats, variant=variant, seed=seed, settings=settings)


def several(**terms):
    return [started(seed=str(n), **terms).state for n in range(16)]


def islands(state):
    return {island.board for island in state.islands}


def history(voyage, kind, since=0):
    commits = (entry.commit for entry in voyage.entries[since:])
    return [event for commit in commits for event in commit.events if isinstance(event, kind)]


@rules("ODIN-2.1", "ODIN-2.4", "ODIN-2.5")
@pytest.mark.parametrize(
    ("variant", "spaces", "tiles", "strips"),
    [("norwegians", (52, 52, 61, 66), 21, 9), ("base", (61, 61, 61, 63), 15, 8)],
)
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_the_table_is_laid_for_its_variant_and_seats(seats, variant, spaces, tiles, strips):
    game = started(seats, variant)
    view, expansion = game.table.view(A), variant == "norwegians"
    assert (len(view.spaces), len(view.special_tiles)) == (spaces[seats - 1], tiles)
    assert (len(view.strips), view.strips_left) == (2 + (seats == 4), strips - 2 - (seats == 4))
    assert view.buildings == {"shed": 3, "stone_house": 3, "long_house": 5}
    assert view.top_token == (4 if expansion else None)
    assert len({player.artisan_tile for player in view.players} - {None}) == seats * expansion


@rules("ODIN-2.3")
def test_chance_picks_the_start_player_and_the_cards():
    states = several(seats=3)
    assert {state.first for state in states} == {A, B, C}
    assert len({state.players[A].hand[0] for state in states}) > 3
    assert len({frozenset(state.players[A].stock.items()) for state in states}) > 1


@rules("ODIN-2.6")
@pytest.mark.parametrize(
    ("terms", "boards"),
    [
        ({"seats": 1}, NEW),
        ({"seats": 2}, NEW),
        ({"seats": 4}, NEW | OLD),
        ({"exploration_layout": "all"}, NEW | OLD),
        ({"variant": "base", "exploration_layout": "all"}, OLD),
    ],
)
def test_the_exploration_tiles_start_front_up(terms, boards):
    assert islands(started(**terms).state) == boards


@rules("ODIN-2.6")
def test_chance_picks_the_tiles_for_three_players_and_for_one_per_letter():
    found = {frozenset(islands(state) ^ NEW) for state in several(seats=3)}
    near, far = ("shetland", "faroe_islands"), ("iceland", "greenland")
    assert found == {frozenset((one, other)) for one in near for other in far}
    states = several(exploration_layout="one_per_letter")
    letters = {tile.id: tile.letter for tile in PACK.exploration_tiles}
    assert {"".join(letters[each.tile] for each in state.islands) for state in states} == {"ABCD"}
    assert set().union(*map(islands, states)) == NEW | OLD


@rules("ODIN-2.7")
def test_the_base_game_for_four_has_one_low_and_one_high_imitation_space():
    states = several(seats=4, variant="base")
    found = {"".join(id[-1] for id in s.spaces if id.startswith("imitate")) for s in states}
    assert found == {"13", "14", "23", "24"}


@rules("ODIN-2.4", "ODIN-3.11")
def test_the_long_strip_can_be_kept_for_the_last_round():
    voyage = Voyage(seats=2, round=5, long_strip="last_round")
    assert "strip_9" not in voyage.state.strip_pile
    voyage.until("actions")
    assert [len(strip.items) for strip in voyage.state.strips] == [6, 6, 7]
    voyage.until("actions")
    assert [len(strip.items) for strip in voyage.state.strips] == [5, 5, 6, 8]


@rules("OCC-1.1", "OCC-1.3")
@pytest.mark.parametrize(
    ("settings", "cards"),
    [
        ({}, 72),
        ({"occupation_decks": "bc"}, 118),
        ({"occupation_decks": "abc"}, 190),
        ({"occupation_decks": "abc", "ban_lists": 1}, 182),
        ({"occupation_decks": "abc", "ban_lists": 2}, 152),
    ],
)
def test_decks_and_ban_lists_say_which_occupations_are_in_the_game(settings, cards):
    state = started(variant="base", **settings).state
    assert len(state.occupations) + len(state.starting_cards) + 2 == cards


@pytest.mark.parametrize(
    "settings", [{"rounds": 5}, {"ban_lists": 3}, {"occupation_decks": ""}, {"long_strip": "no"}]
)
def test_a_setting_that_does_not_exist_is_refused_by_name(settings):
    with pytest.raises(Refused, match=next(iter(settings))):
        started(**settings)


@rules("ODIN-3.1", "ODIN-3.2", "ODIN-3.3", "ODIN-3.12", "ODIN-10.1", "ODIN-11.1", "ODIN-11.2")
@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize(
    ("length", "harvests", "turns"),
    [(7, (4, 0, 5, 0, 6, 0), "-ABCD-"), (6, (0, 4, 0, 5, 0), "ABCD-")],
)
def test_each_round_after_the_first_has_its_vikings_harvest_and_turned_tile(
    seats, length, harvests, turns
):
    voyage = Voyage(seats=seats, rounds=length, variant="base")
    backs = {"A": "bear_island", "B": "baffin_island", "C": "labrador", "D": "newfoundland"}
    for round, (harvest, letter) in enumerate(zip(harvests, turns, strict=True), start=2):
        voyage.use(f"market_{1 + round % 2}")
        stock, boards = Counter(voyage.a.stock), islands(voyage.state)
        voyage.until("actions")
        assert voyage.a.thing == voyage.view().players[A].open_cells == 12 - length + round
        gained = Counter(voyage.a.stock) - stock
        assert {item for item in gained if item in PACK.good} == set(CROPS[:harvest])
        assert gained.total() == harvest + 1
        assert islands(voyage.state) - boards == {backs.get(letter)} - {None}
        assert len(voyage.state.occupied) == (seats == 1)


@rules("ODIN-3.5", "ODIN-3.12")
def test_the_twelve_phases_come_in_order():
    voyage = Voyage(seats=2)
    since = len(voyage.entries)
    voyage.until("actions")
    assert " ".join(event.phase for event in history(voyage, rounds.PhaseBegan, since)) == (
        "start_player income breeding feast bonus mountains return "
        "new_viking harvest exploration weapons actions"
    )


@rules("ODIN-1.4", "ODIN-3.4", "ODIN-3.6")
def test_whoever_placed_last_starts_and_draws_the_first_weapon():
    voyage = Voyage(weapons="bow snare spear")
    voyage.use("market_products_1")
    voyage.use("market_products_2")
    voyage.until("actions")
    drawn = [(event.seat, *event.weapons) for event in voyage.events(WeaponsDrawn)]
    assert (drawn, voyage.waiting_on) == ([(B, "bow"), (C, "snare"), (A, "spear")], (B,))
    voyage.until("actions")
    assert (voyage.state.round, voyage.waiting_on) == (3, (B,))


@rules("ODIN-1.5")
def test_spent_weapons_are_reshuffled_and_with_none_left_a_draw_gives_nothing():
    voyage = Voyage(Home(), Home("bow:12 snare:12 spear:12 long_sword:9"), seats=2)
    with voyage.given() as state:
        state.weapons, state.weapon_discards = Pile.of(["long_sword"]), ["long_sword"]
    voyage.use("mountain_3_weapons_2", c.Decline())
    assert voyage.a.stock == {"long_sword": 2}
    voyage.until("actions")
    assert voyage.a.stock == things("long_sword:2 peas beans flax grain")


@rules("ODIN-3.7", "ODIN-9.6")
def test_income_is_the_sum_of_all_boards_and_may_be_raised_at_the_stop():
    voyage = Voyage(Home("wool", boards="iceland bear_island"))
    voyage.until("income")
    voyage.play(place(("wool", (0, 0), (1, 1))), seat=A)
    assert voyage.a.stock == {}
    voyage.until("feast")
    assert (voyage.a.stock, voyage.b.stock) == ({"silver": 2 + 1 + 1}, {})


@rules("ODIN-3.8")
@pytest.mark.parametrize(
    ("stock", "pregnant", "stock_after", "pregnant_after"),
    [
        ("sheep cattle horse pig", "", "sheep cattle horse pig", ""),
        ("sheep:4 cattle:2", "", "sheep:4 cattle:2", "sheep cattle"),
        ("horse:2 pig:2", "", "horse:2 pig:3", "horse"),
        ("sheep:3 horse", "sheep horse", "sheep:4 horse:2", ""),
    ],
)
def test_animals_breed(stock, pregnant, stock_after, pregnant_after):
    voyage = Voyage(Home(stock, pregnant))
    voyage.until("feast")
    assert (voyage.a.stock, voyage.a.pregnant) == (things(stock_after), things(pregnant_after))


@rules("ODIN-10.1", "ODIN-10.2", "ODIN-5.1")
def test_emigrants_shorten_the_feast_and_a_pregnant_animal_is_served_last():
    home = Home("sheep:2", emigrated="knarr")
    voyage = Voyage(home, Home(emigrated="knarr longship knarr"), seats=2)
    voyage.until("feast")
    voyage.refuses(serve("_ sheep:4"), "ODIN-10.2", seat=A)
    voyage.play(serve("sheep:4"), serve())
    assert (voyage.a.stock, voyage.a.pregnant) == ({"sheep": 1}, {"sheep": 1})
    assert (voyage.a.penalties, voyage.b.penalties, voyage.state.phase) == (0, 0, "bonus")


@rules("ODIN-1.3", "ODIN-3.10")
def test_a_bonus_gives_a_special_tile_once_and_houses_while_they_last():
    home = Home(boards=(silvered("newfoundland", marks="12."),))
    voyage = Voyage(home, Home(boards="stone_house stone_house"), seats=2)
    voyage.until("actions")
    voyage.until("actions")
    assert (voyage.boards(), voyage.a.stock["cloakpin"]) == ("newfoundland stone_house", 1)
    assert "cloakpin" not in voyage.state.special_tiles


@rules("ODIN-3.10", "ODIN-8.2")
@pytest.mark.parametrize(("boats", "after"), [(0, 1), (3, 3)])
def test_a_bonus_shed_is_plain_and_a_bonus_boat_needs_a_berth(boats, after):
    cork = silvered("cork", marks="12.")
    home = Home(boards=(cork,), ships="whaling_boat " * boats, artisan_tile="artisan_1")
    voyage = Voyage(home, seats=2)
    voyage.until("actions")
    assert (voyage.boards(), len(voyage.a.ships)) == ("cork shed", after)


@rules("ODIN-3.11")
def test_a_strip_that_loses_its_last_item_leaves_and_none_comes_from_an_empty_pile():
    voyage = Voyage(strips="strip_1:1 strip_3:2")
    with voyage.given() as state:
        state.strip_pile = Pile()
    voyage.until("actions")
    assert [(s.id, s.items) for s in voyage.state.strips] == [("strip_3", ({"silver": 2},))]


@rules("ODIN-3.13", "ODIN-9.8", "ODIN-13.1", "ODIN-13.3")
def test_the_last_income_may_be_placed_and_slots_are_filled_before_the_count():
    voyage = Voyage(Home("wood:4", boards="iceland shed"), seats=2, round=7)
    voyage.until("final_placing")
    voyage.play(place(("silver", (7, 0))), seat=A)
    voyage.until("end")
    assert (voyage.a.stock, voyage.a.boards[2].slots) == ({"wood": 1}, ("wood",) * 3)
    assert voyage.table.totals() == [16 - 24 + 8 - 3 - 85 - 36, -86 - 36]
    assert voyage.winners == (B,)


@rules("ODIN-13.3", "ODIN-11.3")
@pytest.mark.parametrize(
    ("silver", "winners"), [((2, 2, 1), (A, B)), ((1, 1, 2), (C,)), ((9,), ())]
)
def test_the_highest_total_wins_a_tie_is_shared_and_alone_nobody_wins(silver, winners):
    voyage = Voyage(*(Home(f"silver:{n}") for n in silver), seats=len(silver), round=7)
    voyage.until("end")
    assert voyage.winners == winners
    assert voyage.table.totals() == [n - 86 - 12 * 3 for n in silver]


@rules("ODIN-13.1", "ODIN-13.2")
@pytest.mark.parametrize(
    ("home", "variant", "category", "points"),
    [
        (Home(ships="whaling_boat:1 knarr longship:3"), "base", "Ships", 16),
        (Home(emigrated="knarr longship"), "base", "Emigrations", 39),
        (Home(boards="faroe_islands bear_island"), "base", "Exploration boards", 4 + 12),
        (Home(boards="faroe_islands bear_island"), "norwegians", "Exploration boards", 10 + 16),
        (Home(boards="cork shetland"), "norwegians", "Exploration gaps", -39 - 24),
        (Home(boards="shed stone_house long_house"), "base", "Buildings", 8 + 10 + 17),
        (Home(boards="shed stone_house long_house"), "base", "Building gaps", -6 - 9 - 15),
        (Home("linen", boards="spinnery"), "norwegians", "Building gaps", -2),
        (Home(artisan_tile="artisan_1"), "norwegians", "Buildings", 0),
        (Home("sheep:2 cattle:2", "sheep cattle"), "base", "Animals", 2 + 3 + 3 + 4),
        (Home(played="pirate chief", hand="farmer"), "base", "Occupations", -1 + 7),
        (Home("silver:2 ore silver_hoard", boards=(silvered("home"),)), "base", "Silver", 2),
    ],
)
def test_a_category_counts_its_own_things(home, variant, category, points):
    assert Voyage(home, variant=variant).score()[category] == points


@rules("ODIN-13.1")
def test_the_crown_scores_on_a_board_too():
    voyage = Voyage(Home("english_crown"))
    cells = [(x, y) for x in range(7, 12) for y in (1, 2)] + [(7, 3), (9, 3), (11, 3)]
    voyage.play(c.Place((c.Placement(0, "english_crown", tuple(cells)),)))
    assert (voyage.score()["English crown"], voyage.score()["Home board"]) == (2, -86 + 13)
