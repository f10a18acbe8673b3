"""The `standard` bot, in positions that have one good answer and over whole games."""

import pytest

from domain.chance import Chance
from domain.games.ravens.commands import Advance, Draw, DrawExtra, EndTurn, Push, Remove, RevealLoop
from domain.table.selfplay import SelfPlay
from services.catalogue import shipped_pack
from tests.support.games.ravens import HUGINN, MUNINN, RAVENS, Race, cards, fly, pair
from tests.support.tables import terms_for


def choice(race):
    return RAVENS.standard_bot(race.table.sight(race.waiting_on[0]), Chance(b"bot"))


def bot_takes_the_turn(race):
    moves, (seat,) = [], race.waiting_on
    while race.waiting_on == (seat,):
        moves.append(choice(race))
        race.play(moves[-1])
    return moves


def test_it_spends_the_pair_that_it_will_not_need_further_on():
    race = Race(hand="F F I I W")
    assert bot_takes_the_turn(race)[:4] == [pair("I"), fly("F"), fly("W"), fly("F")]


def test_it_advances_over_the_one_space_that_it_cannot_match():
    race = Race(hand="M advance W")
    assert bot_takes_the_turn(race)[:3] == [fly("M"), Advance(), fly("W")]


def test_it_removes_the_card_that_splits_a_run_once_the_rival_is_past_it():
    race = Race(at="a1", muninn_at="a2", hand="remove F")
    assert choice(race) == Remove(3)


def test_it_lays_a_loop_where_only_the_rival_must_fly_it():
    race = Race(at="a4", muninn_at="b3", hand="loop W")
    assert choice(race) == RevealLoop()
    race.reveal("PI")
    race.play(choice(race))
    huginn, muninn = (race.addresses(seat).split() for seat in (HUGINN, MUNINN))
    assert len(huginn[huginn.index("a4") :]) == 9
    assert len(muninn[muninn.index("b3") :]) == 12


def test_it_keeps_a_loop_card_while_it_would_have_to_fly_the_loop_itself():
    assert choice(Race(hand="loop W")) == EndTurn()


def test_it_pushes_a_rival_who_is_about_to_come_home():
    race = Race("MF FP WI FM FW IF", at="a3", hand="push", muninn_at="a2", muninn_hand="M I")
    assert choice(race) == Push()


def test_it_does_not_shrink_the_track_to_the_rivals_raven():
    race = Race(at="b4", hand="remove slide", muninn_at="a2", muninn_hand="I I I")
    bot_takes_the_turn(race)
    assert not race.muninn.finished


def test_it_finds_the_way_home_in_the_last_turn():
    race = Race(at="b2", hand="F", muninn_at="a4", muninn_hand="remove F M I")
    race.play(fly("F"))
    bot_takes_the_turn(race)
    assert race.winners == (MUNINN,)


def test_it_draws_before_coming_home_to_win_the_tie_break():
    race = Race(at="b2", hand="F I", muninn_at="a2", muninn_hand="draw M")
    race.play(fly("F"))
    assert bot_takes_the_turn(race)[0] == DrawExtra()
    assert race.winners == (MUNINN,)


def test_it_discards_what_its_next_flight_does_not_need():
    race = Race(hand="M F W F I I I")
    with race.given():
        for card in cards("P I I"):
            race.huginn.flight.take(card)
        race.huginn.flight.top = cards("P I I")
    race.play(EndTurn(), Draw(("flight",) * 3))
    race.play(choice(race))
    assert race.huginn.discard == cards("I I I")


def played(bots, seed):
    game = SelfPlay(RAVENS, shipped_pack(RAVENS), terms_for(RAVENS), bots, str(seed))
    for _ in game:
        pass
    return game.table


@pytest.mark.parametrize("seat", [HUGINN, MUNINN])
def test_it_beats_the_random_bot_from_either_seat(seat):
    bots = ["standard" if n == seat else "random" for n in (HUGINN, MUNINN)]
    assert [played(bots, seed).state.winners for seed in range(5)] == [(seat,)] * 5


@pytest.mark.parametrize("seed", range(4))
def test_it_does_not_stall_against_itself(seed):
    table = played(["standard"] * 2, seed)
    assert table.state.status == "finished"
    assert table.game.state.turn < 50
