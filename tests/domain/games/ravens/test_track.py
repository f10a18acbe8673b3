"""The path that follows from the cards, and what Loki may do to each kind of card."""

import pytest

from domain.games.ravens.commands import EndTurn, PlaceLoop, Remove, Rotate, Slide, Swap
from domain.games.ravens.events.tricks import LandRemoved, LandRotated, LandSlid, LandsSwapped
from domain.games.ravens.events.tricks import LoopCardPlaced as LoopPlaced
from domain.table.selfplay import SelfPlay
from services.catalogue import shipped_pack
from tests.support.games.ravens import HUGINN, MUNINN, RAVENS, Race, fly, land
from tests.support.tables import terms_for

rules = pytest.mark.rules
PM, WF = ("PM", "a", 2), ("WF", "a", 2)
PM_LOOP = [("a", 2, "PM")]


def after(*moves):
    race = Race(hand="rotate swap swap loop loop I")
    for move in moves:
        race.loop(*move) if isinstance(move, tuple) else race.play(move)
    return race


EXAMPLES = {
    "base": ([], "MFWFPI FWMIPF"),
    "rotate": ([Rotate(3)], "MFIFPI FWMWPF"),
    "remove": ([Remove(3)], "MFFPI FWMPF"),
    "swap": ([Swap(1, 3)], "WFMFPI FWMFPI"),
    "slide": ([Slide(3, "a")], "MFIFPI FWMPF"),
    "slide at the far end": ([Slide(6, "a")], "MFWFPF WMIPF"),
    "loop": ([PM], "MFPMWFPI FWMIPF"),
    "longer loop": ([PM, WF], "MFPWFMWFPI FWMIPF"),
    "slide over a loop": ([PM, Slide(3, "a")], "MFPWIFPI FWMPF"),
    "loop over a slide": ([Slide(3, "a"), PM], "MFPMIFPI FWMPF"),
    "slide away from a loop": ([PM, Slide(3, "b")], "MFPMFPI FWMWPF"),
    "all together": ([Remove(3), ("WI", "b", 2), Swap(4, 6), Slide(5, "b")], "MFIF MPFIWPF"),
}


@rules("RAV-3.3", "RAV-3.4", "RAV-3.5", "RAV-3.6", "RAV-6.3", "RAV-6.4", "RAV-6.5", "RAV-6.6")
@pytest.mark.parametrize(("moves", "path"), EXAMPLES.values(), ids=EXAMPLES)
def test_the_worked_examples_give_their_paths(moves, path):
    race, expected = after(*moves), path.replace(" ", "")
    assert race.path(HUGINN) == expected
    assert race.path(MUNINN) == expected[::-1]


@rules("RAV-3.1", "RAV-3.2", "RAV-3.5")
@pytest.mark.parametrize(
    ("example", "stretch"),
    [
        ("remove", "a1 a2 a4 a5 a6 b6 b5 b4 b2 b1"),
        ("swap", "a1 a2 a3 a4 a5 a6 b6 b5 b4 b3 b2 b1"),
        ("slide at the far end", "a5 a6 b5"),
        ("loop", "a1 a2 a2.1 a3.1 a3 a4"),
        ("longer loop", "a1 a2 a2.1 a2.2 a3.2 a3.1 a3 a4"),
        ("slide away from a loop", "a2.1 a3.1 a4"),
        ("all together", "a1 a2 a4 a6 b6 b5 b4 b4.1 b2.1 b2 b1"),
    ],
)
def test_spaces_are_named_by_places_that_keep_their_numbers(example, stretch):
    assert stretch in after(*EXAMPLES[example][0]).addresses()


@rules("RAV-3.2")
@pytest.mark.parametrize(
    "move", [Rotate(3), Rotate(7), Rotate("a4.1"), Remove(3), Swap(2, 3), Slide(0, "a")], ids=repr
)
def test_a_card_that_is_not_on_the_track_cannot_be_named(move):
    Race(without=[3], hand="rotate swap").refuses(move, "RAV-3.2")


@rules("RAV-3.8", "RAV-3.9")
@pytest.mark.parametrize("move", [Rotate(3), Remove(3), Swap(3, 5), Slide(3, "b")], ids=repr)
@pytest.mark.parametrize("raven", [{"at": "a3"}, {"muninn_at": "b3"}], ids=["own", "rival"])
def test_no_trick_moves_a_card_under_either_raven(raven, move):
    Race(hand="rotate swap", **raven).refuses(move, "RAV-3.9")


@rules("RAV-3.9", "RAV-3.10")
@pytest.mark.parametrize("move", [Remove(3), Swap(3, 5), Slide(3, "b")], ids=repr)
def test_a_slid_card_that_is_covered_is_refused_for_being_covered(move):
    after(Slide(3, "a"), PM).refuses(move, "RAV-3.9")


@rules("RAV-3.8")
def test_a_raven_in_a_loop_occupies_the_loop_card_and_not_its_anchor():
    race = Race(loops=PM_LOOP, at="a3.1", hand="rotate I")
    race.refuses(Rotate("a2.1"), "RAV-3.9")
    race.play(Rotate(3))
    assert race.terrains("a3.1 a3") == "MI"


@rules("RAV-3.8", "RAV-3.4")
def test_a_raven_on_the_half_slid_over_a_loop_occupies_the_slid_card():
    race = Race(loops=PM_LOOP, at="a2.1", hand="slide W rotate")
    race.play(Slide(3, "a"), fly("W"))
    assert race.huginn.at == "a3.1"
    race.refuses(Rotate(3), "RAV-3.9")


@rules("RAV-6.6")
def test_both_anchors_can_be_slid_over_one_loop_card():
    race = after(PM, Slide(3, "a"), Slide(2, "a"))
    assert race.terrains("a2 a2.1 a3.1 a3") == "PFWI"


@rules("RAV-6.10", "RAV-3.10")
def test_extending_a_loop_leaves_a_slid_card_on_top_and_the_new_card_free():
    race = after(PM, Slide(3, "a"), WF, Rotate("a2.2"))
    assert race.terrains("a2.1 a2.2 a3.2 a3.1") == "PFWW"


@rules("RAV-6.9")
def test_a_loop_cannot_bridge_two_others_but_can_lie_opposite_one():
    race = Race(loops=[*PM_LOOP, ("a", 4, "MM")], hand="loop I")
    race.reveal("WI")
    for west in (1, 3, 5):
        race.refuses(PlaceLoop("a", west, flip=False), "RAV-6.9")
    race.play(PlaceLoop("b", 2, flip=True))
    assert race.terrains("b2.1 b3.1 a2.1 a3.1") == "IWPM"


@rules("RAV-6.10", "RAV-3.3")
def test_a_loop_can_be_anchored_at_a_gap():
    race = after(Slide(3, "b"), PM)
    assert "a2 a2.1 a3.1 a4" in race.addresses()


@rules("RAV-6.3")
def test_a_double_can_be_rotated():
    race = Race("MF FP WW FM PW IF", hand="rotate I")
    race.play(Rotate(3))
    assert race.path() == "MFWFPIFWMWPF"


@rules("RAV-6.4")
def test_a_removed_end_card_leaves_the_game():
    race = after(Remove(6))
    assert (race.path(), race.state.removed) == ("MFWFPWMIPF", [land("IF")])


@rules("RAV-6.5")
def test_a_card_cannot_be_swapped_with_itself():
    Race(hand="swap").refuses(Swap(2, 2), "RAV-6.5")


@rules("RAV-6.8", "RAV-4.1")
def test_a_revealed_loop_card_is_shown_to_all_and_must_be_placed():
    race = Race(hand="loop M")
    race.reveal("WI")
    assert race.table.view("public").revealed.card == land("WI")
    race.refuses(fly("M"), "RAV-4.1")
    race.refuses(EndTurn(), "RAV-4.1")
    race.refuses(PlaceLoop("a", 2), "TBL-2.3")


@rules("RAV-3.7")
def test_ravens_share_a_space_and_pass_each_other():
    race = Race(at="a2", muninn_at="a3", hand="W F I")
    race.play(fly("W"))
    assert race.huginn.at == race.muninn.at == "a3"
    race.play(fly("F"))
    assert (race.huginn.at, race.muninn.at) == ("a4", "a3")


@rules("RAV-3.7")
def test_no_trick_changes_the_space_under_a_raven():
    reshaping, tricks = LandRotated | LandRemoved | LandsSwapped | LandSlid | LoopPlaced, 0
    for seed in range(20):
        play = SelfPlay(RAVENS, shipped_pack(RAVENS), terms_for(RAVENS), ["random"] * 2, str(seed))
        before = None
        for entry in play:
            state = play.table.game.state
            spaces = [state.track.space(player.at) for player in state.players]
            under = [space and (space.address, space.terrain) for space in spaces]
            if any(isinstance(event, reshaping) for event in entry.commit.events):
                assert under == before or state.race > 1
                tricks += 1
            before = under
    assert tricks > 50
