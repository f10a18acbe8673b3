"""Plans, ships and cards outside a turn, and the stops that give everybody time for them."""

import pytest

from domain.games.odin import commands as c
from tests.support.games.odin import (
    A,
    B,
    C,
    Home,
    Voyage,
    place,
    serve,
    succeed,
    things,
    upgrade,
)

rules = pytest.mark.rules
WOOL = ("wool", (0, 0), (1, 1))


def prompts(voyage, *seats):
    return [(voyage.table.state.players[n].prompt, voyage.table.question(n)) for n in seats]


@rules("ODIN-9.1", "ODIN-9.5")
def test_a_plan_is_laid_in_its_order_across_boards_in_one_move():
    voyage = Voyage(Home("wool ore silverware peas", boards="long_house"))
    ore, silverware = ("ore", (0, 2)), ("silverware", (2, 0), (2, 2))
    voyage.refuses(place(WOOL, silverware, ore), "ODIN-9.5")
    plan = place(WOOL, ore, silverware).plan + place(("peas", (0, 0), (0, 1)), board=1).plan
    voyage.play(c.Place(plan))
    assert (voyage.a.stock, [len(each.pieces) for each in voyage.a.boards]) == ({}, [3, 1])


@rules("ODIN-1.2", "ODIN-9.1", "ODIN-9.2", "ODIN-9.4", "ODIN-9.5")
@pytest.mark.parametrize(
    ("bad", "board", "rule", "words"),
    [
        (("oil", (2, 0), (3, 0)), 0, "ODIN-9.2", "c1"),
        (("mead", (4, 0), (5, 0)), 0, "ODIN-9.2", "mead"),
        (("silver", (1, 1)), 0, "ODIN-9.1", "b2"),
        (("silver", (8, 0)), 0, "ODIN-9.4", "i1"),
        (("silver", (3, 3)), 0, "ODIN-9.5", "d4"),
        (("wool", (4, 0), (5, 1)), 0, "ODIN-9.1", "wool"),
        (("oil", (4, 0), (6, 0)), 0, "ODIN-9.1", "oil"),
        (("bow", (4, 0)), 0, "ODIN-9.1", "bow"),
        (("silver", (4, 0)), 1, "ODIN-9.1", "board"),
        (("silver", (4, 0)), -1, "ODIN-9.1", "board"),
    ],
)
def test_one_bad_piece_refuses_the_whole_plan_and_is_named(bad, board, rule, words):
    voyage = Voyage(Home("wool oil mead silver bow ore"))
    plan = place(WOOL).plan + place(bad, board=board).plan + place(("ore", (7, 0))).plan
    reason = voyage.refuses(c.Place(plan), rule).lower()
    assert reason.startswith("piece 2 of the plan")
    assert words in reason
    assert voyage.a.boards[0].pieces == ()


@rules("ODIN-9.9")
def test_a_whaling_boat_leaves_the_bay_for_its_hut_but_not_in_mid_hunt():
    voyage = Voyage(Home(ships="whaling_boat", boards="whaling_hut"))
    boat = place(("whaling_boat", (0, 0), (2, 2)), board=1)
    voyage.will_roll(12, die=12)
    voyage.use("whaling_3")
    voyage.refuses(boat, "ODIN-12.3")
    voyage.play(c.Fail(), boat, seat=A)
    assert (voyage.ships(), voyage.score()["Ships"], voyage.score()["Building gaps"]) == ("", 0, -4)


@rules("ODIN-7.1", "ODIN-7.2")
def test_ships_are_bought_at_their_prices_while_there_is_silver_and_a_berth():
    voyage = Voyage(Home("silver:20", ships="whaling_boat whaling_boat"))
    for ship, left in (("whaling_boat", 17), ("knarr", 12), ("longship", 4)):
        voyage.play(c.BuyShip(ship))
        assert voyage.a.stock == {"silver": left}
    voyage.refuses(c.BuyShip("whaling_boat"), "ODIN-7.1")
    assert "5 silver" in voyage.refuses(c.BuyShip("knarr"), "ODIN-7.2")
    assert "raft" in voyage.refuses(c.BuyShip("raft"), "ODIN-7.2")


@rules("ODIN-7.3")
def test_a_boat_takes_one_ore_a_longship_three_and_a_knarr_none_for_good():
    voyage = Voyage(Home("ore:5", ships="whaling_boat knarr longship"), Home(ships="longship"))
    voyage.play(c.Arm(0), c.Arm(2), c.Arm(2), c.Arm(2))
    for berth in (0, 1, 2, 3, -1):
        voyage.refuses(c.Arm(berth), "ODIN-7.3")
    voyage.refuses(c.Unload(2), "ODIN-7.3")
    assert (voyage.ships(), voyage.a.stock) == ("whaling_boat:1 knarr longship:3", {"ore": 1})


@rules("ODIN-12.1", "ODIN-12.2", "ODIN-14.3")
@pytest.mark.parametrize("seat", [A, B])
@pytest.mark.parametrize("move", [place(WOOL), c.BuyShip("knarr"), c.Arm(0), c.UseCard("tanner")])
def test_an_anytime_action_is_public_uses_no_turn_and_leaves_the_others_prompts(seat, move):
    homes = [Home("silver")] * 3
    homes[seat] = Home("wool silver:5 ore salt_meat", ships="longship", played="tanner")
    voyage, others = Voyage(*homes), [each for each in (A, B, C) if each != seat]
    before, seen = prompts(voyage, *others), voyage.view(C).players[seat]
    voyage.play(move, seat=seat)
    assert (prompts(voyage, *others), voyage.waiting_on) == (before, (A,))
    assert voyage.view(C).players[seat].stock != seen.stock
    assert voyage.state.players[seat].thing == 6


@rules("ODIN-12.2")
def test_a_rivals_anytime_action_leaves_a_roll_as_it_lies():
    voyage = Voyage(Home("wood:2"), Home("wool"))
    voyage.will_roll(2)
    voyage.use("hunt_game_1")
    before = prompts(voyage, A)
    voyage.play(place(WOOL), seat=B)
    assert prompts(voyage, A) == before
    voyage.play(succeed("wood:2"))
    assert voyage.a.stock == things("hide game_meat")


@rules("ODIN-12.3")
def test_in_mid_action_a_player_may_place_all_but_the_last_answer_and_may_not_arm():
    voyage = Voyage(Home("wool oil ore", ships="longship"))
    voyage.use("upgrade_2", place(WOOL))
    voyage.refuses(place(("oil", (4, 0), (5, 0))), "ODIN-12.3")
    voyage.refuses(c.Arm(0), "ODIN-12.3")
    voyage.play(upgrade("oil>rune_stone"), c.Arm(0), seat=A)
    assert (voyage.a.stock, voyage.ships()) == ({"rune_stone": 1}, "longship:1")


@rules("ODIN-12.3")
def test_a_card_that_waits_for_its_answer_comes_first():
    voyage = Voyage(Home("grain silver:2 wool", hand="cowherd"))
    voyage.use("play_occupations_4", c.PlayCard("cowherd"))
    assert "Cowherd" in voyage.refuses(place(WOOL), "ODIN-12.3")


@rules("ODIN-12.4")
def test_the_tutor_works_only_while_the_game_waits_for_its_owner():
    tutor = c.UseCard("tutor")
    voyage = Voyage(Home(), Home("silver:3", hand="tanner farmer miller", played="tutor"), seats=2)
    voyage.refuses(tutor, "ODIN-12.4", seat=B)
    voyage.play(c.Pass(), tutor, c.PlayCard("tanner"))
    voyage.use("mountain_2")
    voyage.refuses(tutor, "ODIN-12.4")
    voyage.play(c.TakeFromStrip("strip_1", 1), c.Pass(), tutor, c.PlayCard("farmer"), seat=B)
    voyage.play(c.Ready(), seat=B)
    voyage.refuses(tutor, "ODIN-12.4", seat=B)
    voyage.play(c.Ready(), seat=A)
    voyage.play(tutor, c.PlayCard("miller"), seat=B)
    assert (voyage.b.played[1:], voyage.waiting_on) == (("tanner", "farmer", "miller"), (A, B))


@rules("ODIN-12.5", "ODIN-12.6")
@pytest.mark.parametrize(("round", "last"), [(1, "bonus"), (7, "final_placing")])
def test_stops_and_feasts_ask_everybody_at_once_and_wait_for_the_last(round, last):
    voyage = Voyage(round=round)
    voyage.play(c.Pass(), c.Pass(), c.Pass())
    for phase, answer in (("income", c.Ready()), ("feast", serve()), (last, c.Ready())):
        assert (voyage.state.phase, voyage.waiting_on) == (phase, (A, B, C))
        before = prompts(voyage, B)
        voyage.play(answer, seat=C)
        voyage.play(answer, seat=A)
        assert (voyage.state.phase, voyage.waiting_on, prompts(voyage, B)) == (phase, (B,), before)
        voyage.play(answer, seat=B)
    assert voyage.winners == (A, B, C) if round == 7 else voyage.state.round == 2


@rules("ODIN-12.5")
def test_a_seat_may_confirm_early_once_it_has_passed_or_served():
    voyage = Voyage(Home("silver"), Home("silver"), seats=2)
    for seat in (A, B):
        voyage.refuses(c.Ready(), "ODIN-12.5", seat=seat)
    voyage.play(c.Pass(), c.Ready(), seat=A)
    voyage.refuses(c.Ready(), "ODIN-12.5", seat=A)
    voyage.play(c.Pass(), c.Ready(), seat=B)
    voyage.refuses(c.Ready(), "ODIN-15.1", seat=A)
    voyage.play(serve(), c.Ready(), seat=A)
    voyage.play(serve(), c.Ready(), seat=B)
    assert voyage.state.round == 2


@rules("ODIN-12.5")
def test_an_early_ready_lapses_on_a_gain_but_not_on_the_seats_own_exchange():
    crews = "craft_clothing forge"
    home = Home("salt_meat", played="craft_leader tanner", crews=crews)
    voyage = Voyage(home, seats=2)
    voyage.play(c.Pass(), c.Ready(), c.UseCard("tanner"), seat=A)
    assert voyage.a.ready
    voyage.play(c.Pass(), seat=B)
    assert (voyage.a.stock, voyage.waiting_on) == (things("hide oil"), (A, B))
