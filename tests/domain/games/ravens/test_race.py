"""Setting up, taking turns, drawing, and the end of the race."""

from itertools import pairwise

import msgspec
import pytest

from domain.games.ravens.commands import (
    Advance,
    Discard,
    Draw,
    DrawExtra,
    EndTurn,
    Push,
    Remove,
    RevealLoop,
    Rotate,
    Slide,
    Swap,
)
from domain.games.ravens.events.ending import RaceWon
from domain.games.ravens.events.turns import TurnEnded
from domain.piles import Pile
from domain.secrecy import PUBLIC
from projections.log import log_of
from tests.support.games.ravens import (
    HUGINN,
    MUNINN,
    PACK,
    RAVENS,
    Race,
    cards,
    dead_heat,
    fly,
    pair,
)
from tests.support.scenario import Scenario

rules = pytest.mark.rules
FLIGHT, LOKI = ("flight",), ("loki",)


def set_ups(**options):
    return [Scenario(RAVENS, seed=str(seed), **options) for seed in range(30)]


# Components and set-up


@rules("RAV-1.1", "RAV-2.1", "RAV-2.3")
def test_sixteen_of_the_forty_land_cards_are_laid_and_the_rest_are_the_deck():
    state = Scenario(RAVENS).state
    assert [slot.number for slot in state.track.slots] == list(range(1, 17))
    assert len(state.deck) == 24
    terrains = {face for card in PACK.land_cards for face in card.faces}
    assert terrains == {"mountain", "forest", "plains", "water", "ice"}


@rules("RAV-1.2")
def test_each_player_has_25_flight_cards_and_8_loki_cards():
    for player in Scenario(RAVENS).state.players:
        assert sorted(player.flight) == cards("M F P W I " * 5)
        assert sorted(player.loki) == cards("advance rotate swap draw " * 2)
    assert {card.tricks for card in PACK.loki_cards} == {
        ("advance", "push"),
        ("rotate", "remove"),
        ("swap", "slide"),
        ("draw", "loop"),
    }


@rules("RAV-2.1")
def test_cards_are_dealt_in_any_order_and_either_way_round():
    tracks = [each.state.track for each in set_ups()]
    assert len({track.slots for track in tracks}) == len(tracks)
    firsts = [track[1] for track in tracks if len(set(track[1].faces)) == 2]
    assert {slot.faces == PACK.faces[slot.card] for slot in firsts} == {True, False}


@rules("RAV-2.2")
def test_no_new_track_repeats_a_terrain_on_either_side_but_doubles_are_laid():
    tracks = [each.state.track.slots for each in set_ups()]
    for west, east in (two for slots in tracks for two in pairwise(slots)):
        assert west.faces[0] != east.faces[0]
        assert west.faces[1] != east.faces[1]
    assert any(slot.faces[0] == slot.faces[1] for slots in tracks for slot in slots)


@rules("RAV-2.4")
def test_the_ravens_start_off_the_track_and_fly_out_on_opposite_sides():
    assert [player.at for player in Scenario(RAVENS).state.players] == ["start", "start"]
    huginn, muninn = Race(hand="M I"), Race(active=MUNINN, muninn_hand="F I")
    huginn.play(fly("M"))
    muninn.play(fly("F"))
    assert (huginn.huginn.at, muninn.muninn.at) == ("a1", "b1")


@rules("RAV-2.5")
def test_both_draw_five_at_once_and_the_first_turn_waits_for_both():
    race = Scenario(RAVENS, settings={"first_player": "muninn"})
    assert race.waiting_on == (HUGINN, MUNINN)
    race.play(Draw(LOKI), seat=HUGINN)
    race.play(Draw(FLIGHT * 3 + LOKI * 2), seat=MUNINN)
    assert race.waiting_on == (HUGINN,)
    race.refuses(EndTurn(), "RAV-4.1", seat=MUNINN)
    race.play(Draw(FLIGHT * 4))
    held = [(each.flight_in_hand, each.loki_in_hand) for each in race.table.view(PUBLIC).players]
    assert (held, race.waiting_on) == ([(4, 1), (3, 2)], (MUNINN,))


@rules("RAV-2.6")
@pytest.mark.parametrize(
    ("setting", "firsts"), [("huginn", {HUGINN}), ("muninn", {MUNINN}), ("random", {0, 1})]
)
def test_the_first_player_is_set_or_drawn_and_is_known_before_the_hands(setting, firsts):
    races = set_ups(settings={"first_player": setting})
    assert {race.table.view(PUBLIC).first for race in races} == firsts
    for race in races:
        first = race.table.view(PUBLIC).first
        race.play(Draw(FLIGHT * 5), Draw(FLIGHT * 5))
        assert race.waiting_on == (first,)


# A turn


@rules("RAV-4.1", "RAV-7.1")
def test_turns_alternate_and_three_cards_are_drawn_before_anything_else():
    race = Race(hand="M I", muninn_hand="F I")
    race.refuses(fly("F"), "RAV-4.1", seat=MUNINN)
    race.refuses(Draw(FLIGHT), "RAV-4.1")
    race.play(EndTurn())
    race.refuses(fly("M"), "RAV-4.1")
    race.play(Draw(FLIGHT), Draw(LOKI), Draw(FLIGHT))
    assert (len(race.huginn.hand), race.waiting_on) == (5, (MUNINN,))
    race.play(EndTurn(), Draw(FLIGHT * 3))
    assert race.waiting_on == (HUGINN,)


@rules("RAV-4.2")
@pytest.mark.parametrize(
    "move",
    [
        *(fly("W"), pair("I"), Advance(), Push(), Rotate(1), Remove(1)),
        *(Swap(1, 4), Slide(1, "a"), DrawExtra(), RevealLoop()),
    ],
    ids=repr,
)
def test_a_card_that_is_not_in_hand_cannot_be_played(move):
    Race(at="a2", muninn_at="b2", hand="I").refuses(move, "RAV-4.2")


@rules("RAV-4.2")
def test_a_turn_ends_by_itself_only_when_the_hand_is_empty():
    race = Race(hand="M")
    race.play(fly("M"))
    assert [event.automatic for event in race.events(TurnEnded)] == [True]
    stuck = Race(hand="M I")
    stuck.play(fly("M"))
    assert [option.command for option in stuck.table.options(HUGINN)] == [EndTurn()]


@rules("RAV-5.2")
def test_a_run_continues_over_a_gap():
    race = Race(slid=[(3, "b")], at="a1", hand="F I")
    race.play(fly("F"))
    assert race.huginn.at == "a4"


@rules("RAV-5.4")
def test_two_cards_of_the_needed_terrain_are_not_a_pair():
    Race(hand="M M").refuses(pair("M"), "RAV-5.4")


@rules("RAV-5.5")
def test_everyone_sees_the_flight_cards_that_were_played():
    race = Race(hand="M P P I")
    race.play(fly("M"), pair("P"))
    assert list(race.table.view(PUBLIC).players[HUGINN].discard) == cards("M P P")


@rules("RAV-6.0")
def test_a_loki_card_gives_one_of_its_tricks_and_leaves_the_game():
    race = Race(muninn_at="b2", hand="advance I")
    race.play(Advance())
    assert (race.huginn.at, race.muninn.at) == ("a1", "b2")
    assert (race.huginn.spent, race.huginn.discard) == (cards("advance"), [])
    race.refuses(Push(), "RAV-4.2")


@rules("RAV-6.7")
def test_cards_drawn_by_loki_can_be_played_at_once():
    race = Race(hand="draw")
    with race.given():
        for card in cards("M F"):
            race.huginn.flight.take(card)
        race.huginn.flight.top = cards("M F")
    race.play(DrawExtra(), Draw(FLIGHT * 2), fly("M"))
    assert (race.huginn.at, race.huginn.hand) == ("a1", cards("F"))


# Drawing and discarding


@rules("RAV-7.2")
def test_a_draw_takes_one_card_or_all_and_no_more_loki_than_is_left():
    race = Race()
    with race.given():
        last, *race.huginn.spent = race.huginn.loki
        race.huginn.loki = Pile.of([last])
    race.play(EndTurn())
    for piles in ((), FLIGHT * 4, FLIGHT + LOKI * 2):
        race.refuses(Draw(piles), "RAV-7.2")
    race.play(Draw(LOKI))
    assert (len(race.huginn.hand), len(race.huginn.loki), race.waiting_on) == (4, 0, (MUNINN,))


@rules("RAV-7.2")
def test_only_its_owner_sees_the_face_of_a_card_drawn():
    race = Race(hand="draw")
    race.play(DrawExtra(), Draw(FLIGHT))
    [card] = race.huginn.hand

    def shown(viewer):
        log = log_of(race.table, race.entries[-1:], viewer, {})
        return msgspec.json.encode(log).decode(), race.table.view(viewer).players[HUGINN].hand

    assert card in shown(HUGINN)[0]
    assert shown(HUGINN)[1] == (card,)
    for log, hand in map(shown, (MUNINN, PUBLIC)):
        assert "draws a flight card." in log
        assert (card in log, hand) == (False, None)


@rules("RAV-7.4", "RAV-7.1")
def test_discarded_flight_cards_come_back_and_loki_cards_leave_unused():
    race = Race(hand="M M F F P P advance")
    race.play(EndTurn(), Draw(FLIGHT * 3))
    race.refuses(EndTurn(), "RAV-4.1")
    race.refuses(Discard(tuple(cards("M advance advance"))), "RAV-4.2")
    assert "'forest'" in race.refuses(Discard(("forest",) * 3), "RAV-4.2")
    race.play(Discard(tuple(cards("M F advance"))))
    assert (race.huginn.discard, race.huginn.spent) == (cards("M F"), cards("advance"))
    assert (race.huginn.at, len(race.huginn.hand)) == ("start", 7)


# The end


@rules("RAV-8.1", "RAV-8.3", "RAV-8.2")
def test_a_player_who_brings_the_rival_home_has_only_the_rest_of_the_turn():
    race = Race(at="a3", hand="remove F I", muninn_at="a2")
    race.play(Remove(1))
    assert (race.muninn.finished, race.waiting_on) == (True, (HUGINN,))
    race.play(fly("F"), EndTurn())
    assert (race.winners, race.huginn.hand) == ((MUNINN,), cards("I"))


@rules("RAV-8.3")
def test_a_first_player_brought_home_by_the_second_gives_no_extra_turn():
    race = Race(at="b2", active=MUNINN, muninn_hand="slide I")
    race.play(Slide(1, "a"), EndTurn())
    assert race.winners == (HUGINN,)


@rules("RAV-8.1", "RAV-8.4")
def test_one_removal_can_bring_both_ravens_home():
    race = Race(at="b2", hand="remove I I", muninn_at="a2", muninn_hand="I")
    race.play(Remove(1))
    assert race.winners == (HUGINN,)


@rules("RAV-8.1")
def test_a_raven_stays_home_when_a_loop_is_laid_beyond_it():
    race = Race(at="b2", hand="slide", muninn_hand="loop I")
    race.play(Slide(1, "a"))
    race.loop("PM", "b", 1)
    race.play(EndTurn())
    assert race.winners == (HUGINN,)


@rules("RAV-8.2", "RAV-8.4", "RAV-6.7")
def test_loki_still_draws_in_the_last_turn_and_a_hand_over_seven_counts():
    race = Race(at="b2", hand="F M M P P W W", muninn_at="a2", muninn_hand="draw draw M I I W W")
    race.play(fly("F"), DrawExtra(), Draw(FLIGHT * 2), DrawExtra(), Draw(FLIGHT * 2), fly("M"))
    assert [event.hands for event in race.events(RaceWon)] == [(6, 8)]
    assert race.winners == (MUNINN,)
    assert race.table.scores() == [
        {"Spaces flown": 12, "Cards in hand": 6},
        {"Spaces flown": 12, "Cards in hand": 8},
    ]


@rules("RAV-8.5", "RAV-2.6")
def test_a_tie_sets_up_a_whole_new_race_which_the_second_player_starts():
    race = dead_heat()
    state = race.state
    assert (race.winners, state.race, state.first) == (None, 2, MUNINN)
    assert (len(state.track.slots), len(state.deck)) == (16, 24)
    for player in state.players:
        assert (player.at, player.finished, player.hand) == ("start", False, [])
        assert (len(player.flight), len(player.loki)) == (25, 8)
    race.play(Draw(FLIGHT * 5), Draw(FLIGHT * 5))
    assert race.waiting_on == (MUNINN,)


@rules("RAV-8.5", "RAV-8.3")
def test_the_second_race_decides_the_game():
    race = dead_heat()
    race.play(Draw(FLIGHT * 5), Draw(FLIGHT * 5))
    with race.given() as state:
        race.muninn.at, home = "a2", state.track.space("a1").terrain
        race.muninn.flight.shuffle_in(race.muninn.hand)
        race.muninn.hand = [PACK.flight_card[home]]
        race.muninn.flight.take(PACK.flight_card[home])
    race.play(fly(home[0].upper()))
    assert (race.winners, race.waiting_on) == (None, (HUGINN,))
    race.play(EndTurn())
    assert race.winners == (MUNINN,)
