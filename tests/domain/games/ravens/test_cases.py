"""Twenty-six worked cases. Unless one says otherwise, Huginn is to play on the base track."""

import pytest

from domain.games.ravens.commands import (
    Advance,
    Discard,
    Draw,
    DrawExtra,
    EndTurn,
    PlaceLoop,
    Push,
    Remove,
    Rotate,
    Slide,
    Swap,
)
from domain.games.ravens.events.cards import CardDrawn, FlightPileRenewed
from domain.games.ravens.race import deal_slot
from domain.games.ravens.state import Drawing, Handover
from domain.piles import Pile
from tests.support.games.ravens import HUGINN, MUNINN, Race, cards, faces, fly, land, pair
from tests.support.scenario import Loaded

rules = pytest.mark.rules
PM_LOOP = [("a", 2, "PM")]
AS_LISTED, TURNED = 0, 1


def deal_after_mountain_and_forest(deck, orientations):
    race = Race("MF")
    race.state.deck.top = [land(card) for card in deck]
    race.game.chance = Loaded(*orientations)
    deal_slot(race.game)
    return race.state


@rules("RAV-2.2")
def test_01_a_card_that_clashes_is_rotated():
    state = deal_after_mountain_and_forest(["MP"], [AS_LISTED])
    assert state.track[2].faces == faces("PM")
    assert state.deck.bottom == []


@rules("RAV-2.2")
def test_02_a_card_that_clashes_both_ways_goes_under_the_deck():
    state = deal_after_mountain_and_forest(["FF", "FM"], [AS_LISTED, TURNED])
    assert state.deck.bottom == [land("FF")]
    assert state.track[2].faces == faces("FM")


@rules("RAV-5.1", "RAV-4.2")
def test_03_each_flight_card_must_match_the_next_space():
    race = Race(hand="M F I")
    race.play(fly("M"), fly("F"))
    race.refuses(fly("I"), "RAV-5.1")
    assert (race.huginn.at, race.huginn.hand) == ("a2", cards("I"))


@rules("RAV-6.4", "RAV-5.2")
def test_04_a_removal_joins_two_spaces_into_one_run():
    race = Race(at="a1", hand="remove F I")
    race.play(Remove(3), fly("F"))
    assert (race.huginn.at, len(race.path())) == ("a4", 10)


@rules("RAV-5.3", "RAV-5.5")
def test_05_a_pair_crosses_the_whole_run():
    race = Race(without=[3], at="a1", hand="P P")
    race.play(pair("P"))
    assert (race.huginn.at, race.huginn.discard) == ("a4", cards("P P"))


@rules("RAV-5.4")
def test_06_a_pair_is_refused_while_a_matching_card_is_held():
    race = Race(at="a1", hand="F P P")
    race.refuses(pair("P"), "RAV-5.4")
    assert race.huginn.hand == cards("F P P")


@rules("RAV-6.1", "RAV-5.2")
def test_07_advance_moves_one_space_into_a_run_and_a_flight_finishes_it():
    race = Race(without=[3], at="a1", hand="advance F I")
    race.play(Advance())
    assert race.huginn.at == "a2"
    race.play(fly("F"))
    assert race.huginn.at == "a4"


@rules("RAV-3.3", "RAV-6.6")
def test_08_a_slide_changes_one_route_and_leaves_a_gap_in_the_other():
    race = Race(at="a5", hand="slide F W I")
    race.play(Slide(6, "a"), fly("F"))
    assert race.huginn.at == "a6"
    race.play(fly("W"))
    assert (race.huginn.at, len(race.path())) == ("b5", 11)


@rules("RAV-3.6", "RAV-5.2")
def test_09_a_run_goes_round_the_far_end():
    race = Race("MF FP WI FM PW II", at="a5", hand="I M")
    race.play(fly("I"))
    assert race.huginn.at == "b6"


@rules("RAV-6.8", "RAV-3.5")
def test_10_runs_go_into_and_out_of_a_loop():
    race = Race(at="a1", hand="loop F W I")
    race.loop("FW", "a", 2)
    race.play(fly("F"))
    assert race.huginn.at == "a2.1"
    race.play(fly("W"))
    assert (race.huginn.at, len(race.path())) == ("a3", 14)


@rules("RAV-3.6")
def test_11_muninn_flies_a_loop_backwards():
    race = Race(loops=PM_LOOP, active=MUNINN, muninn_at="a3", muninn_hand="M P F I")
    for letter, address in [("M", "a3.1"), ("P", "a2.1"), ("F", "a2")]:
        race.play(fly(letter))
        assert race.muninn.at == address


@rules("RAV-6.9", "RAV-6.10")
def test_12_a_loop_can_be_extended_while_a_raven_is_in_it():
    race = Race(loops=PM_LOOP, at="a2.1", hand="loop I")
    race.loop("WF", "a", 2)
    assert race.huginn.at == "a2.1"
    assert "a2.1 a2.2 a3.2 a3.1" in race.addresses()
    assert race.terrains("a2.2 a3.2 a3.1") == "WFM"


@rules("RAV-6.9")
def test_13_a_loop_may_not_be_staggered_or_go_round_the_end():
    race = Race(loops=PM_LOOP, hand="loop I")
    race.reveal("WI")
    race.refuses(PlaceLoop("a", 3, flip=False), "RAV-6.9")
    race.refuses(PlaceLoop("a", 6, flip=False), "RAV-6.9")
    race.play(PlaceLoop("b", 3, flip=False))
    assert race.terrains("b3.1 b4.1") == "WI"


@rules("RAV-6.6", "RAV-3.9", "RAV-6.3", "RAV-3.8")
def test_14_a_card_slid_over_a_loop_covers_it():
    race = Race(loops=PM_LOOP, hand="slide rotate I")
    race.play(Slide(3, "a"))
    assert race.terrains("a3.1 a3") == "WI"
    race.refuses(Rotate("a2.1"), "RAV-3.9")
    race.play(Rotate(3))
    assert race.terrains("a3.1 a3") == "IW"


@rules("RAV-6.10", "RAV-3.9", "RAV-3.8")
def test_15_a_loop_laid_over_a_slid_card_covers_it():
    race = Race(slid=[(3, "a")], hand="loop rotate I")
    race.loop("PM", "a", 2)
    assert race.terrains("a3.1 a3") == "MI"
    race.refuses(Rotate(3), "RAV-3.9")
    race.play(Rotate("a2.1"))
    assert race.terrains("a2.1 a3.1") == "MP"


@rules("RAV-6.6")
def test_16_a_slide_may_not_cover_a_raven_but_may_cover_the_half_beside_it():
    race = Race(loops=PM_LOOP, muninn_at="a3.1", hand="slide I")
    race.refuses(Slide(3, "a"), "RAV-6.6")
    race.play(Slide(2, "a"))
    assert race.terrains("a2.1 a2") == "FP"


@rules("RAV-3.11", "RAV-6.5")
def test_17_an_anchor_cannot_be_removed_and_a_swap_leaves_its_loop_behind():
    race = Race(loops=PM_LOOP, hand="remove swap I")
    race.refuses(Remove(3), "RAV-3.11")
    race.play(Swap(3, 5))
    assert race.path()[:8] == "MFPMPFWI"


@rules("RAV-3.10", "RAV-4.2")
def test_18_a_slid_card_cannot_be_slid_swapped_or_removed():
    race = Race(slid=[(3, "a")], hand="slide remove")
    for move in (Slide(3, "b"), Swap(3, 4), Remove(3)):
        race.refuses(move, "RAV-3.10")
    assert race.huginn.hand == cards("slide remove")


@rules("RAV-3.9", "RAV-3.8")
def test_19_a_card_under_a_raven_cannot_be_rotated_or_swapped():
    race = Race(muninn_at="b3", hand="rotate swap")
    race.refuses(Rotate(3), "RAV-3.9")
    race.refuses(Swap(1, 3), "RAV-3.9")


@rules("RAV-6.10", "RAV-6.2")
def test_20_a_raven_is_pushed_back_into_a_loop_laid_behind_it():
    race = Race(muninn_at="b3", hand="loop push I")
    race.loop("WI", "b", 2)
    race.play(Push())
    assert race.muninn.at == "b3.1"


@rules("RAV-6.2")
def test_21_a_raven_is_pushed_to_the_start_and_no_further():
    race = Race(muninn_at="b1", hand="push push")
    race.play(Push())
    assert race.muninn.at == "start"
    race.refuses(Push(), "RAV-6.2")


@rules("RAV-6.7", "RAV-7.1", "RAV-7.4")
def test_22_the_hand_limit_applies_only_after_the_last_draw():
    race = Race(hand="draw M M F F P P")
    race.play(DrawExtra(), Draw(("flight",)), Draw(("flight",)))
    assert len(race.huginn.hand) == 8
    race.play(EndTurn(), Draw(("flight",) * 3))
    hand = tuple(race.huginn.hand)
    assert len(hand) == 11
    race.refuses(Discard(hand[:3]), "RAV-7.4")
    race.refuses(Discard(hand[:5]), "RAV-7.4")
    race.play(Discard(hand[:4]))
    assert (len(race.huginn.hand), race.waiting_on) == (7, (MUNINN,))


def one_flight_card_left_and_no_loki():
    race = Race(hand="M F P W")
    with race.given():
        huginn = race.huginn
        last, *huginn.discard = huginn.flight
        huginn.flight, huginn.loki, huginn.spent = Pile.of([last]), Pile(), list(huginn.loki)
    return race


def piles(player):
    return len(player.flight), len(player.discard), len(player.hand)


@rules("RAV-7.2", "RAV-7.3")
def test_23_with_no_loki_left_flight_cards_are_drawn_unasked_and_the_pile_is_renewed():
    race = one_flight_card_left_and_no_loki()
    race.play(EndTurn())
    drawn, renewed = CardDrawn, FlightPileRenewed
    assert [type(each) for each in race.events(drawn | renewed)] == [drawn, renewed, drawn, drawn]
    assert [(each.pile, each.automatic) for each in race.events(drawn)] == [("flight", True)] * 3
    assert piles(race.huginn) == (18, 0, 7)


@rules("RAV-7.2", "RAV-7.3")
def test_23_an_empty_loki_pile_cannot_be_chosen():
    race = one_flight_card_left_and_no_loki()
    with race.given() as state:
        state.steps = [Handover(MUNINN), Drawing((3, 0))]
    race.refuses(Draw(("loki",)), "RAV-7.2")
    race.play(Draw(("flight",)))
    assert piles(race.huginn) == (18, 0, 7)


@rules("RAV-8.2", "RAV-8.3", "RAV-8.4")
def test_24_when_both_come_home_the_fuller_hand_wins():
    race = Race(at="b2", hand="F M M", muninn_at="a2", muninn_hand="M P P I")
    race.play(fly("F"))
    assert (race.huginn.finished, race.huginn.hand) == (True, cards("M M"))
    assert race.waiting_on == (MUNINN,)
    race.play(fly("M"))
    assert (race.muninn.finished, race.muninn.hand) == (True, cards("P P I"))
    assert race.winners == (MUNINN,)


@rules("RAV-6.2", "RAV-3.9", "RAV-8.4", "RAV-8.2")
def test_25_a_raven_that_is_home_cannot_be_disturbed_in_the_last_turn():
    race = Race(at="b2", hand="F", muninn_at="a2", muninn_hand="push rotate")
    race.play(fly("F"))
    race.refuses(Push(), "RAV-6.2")
    race.refuses(Rotate(1), "RAV-3.9")
    race.play(EndTurn())
    assert (race.winners, race.muninn.hand) == ((HUGINN,), cards("push rotate"))


@rules("RAV-8.1", "RAV-8.3")
def test_26_the_second_player_wins_at_once_by_removing_the_last_card():
    race = Race(at="b4", active=MUNINN, muninn_at="a2", muninn_hand="remove I")
    race.play(Remove(1))
    assert (race.muninn.finished, race.winners) == (True, (MUNINN,))
