"""Exactly who sees a hand, and that no pile has an order to give away."""

import msgspec
import pytest

from domain.games.odin import commands as c
from domain.games.odin.events.cards import OccupationDiscarded, OccupationPlayed, OccupationsDrawn
from domain.messages import Voice
from domain.secrecy import PUBLIC, redact
from tests.support.games.odin import ODIN, PACK, A, B, C, Home, Voyage
from tests.support.scenario import Scenario

rules = pytest.mark.rules
VIEWERS = [A, B, C, PUBLIC]


def told(voyage, kind, words):
    """The viewers whose log has these words in the latest such event."""
    (event,), voice = voyage.events(kind), Voice(["Ann", "Bo", "Cy"], PACK)
    return [viewer for viewer in VIEWERS if words in redact(event, viewer).describe(voice)]


def shown(voyage, card):
    """The viewers who get this id in their view or in the latest commit's events."""
    got = {v: (voyage.view(v), [redact(e, v) for e in voyage.events()]) for v in VIEWERS}
    return [v for v in VIEWERS if f'"{card}"'.encode() in msgspec.json.encode(got[v])]


@rules("ODIN-14.1")
def test_only_its_owner_sees_a_hand_and_the_others_see_its_backs():
    voyage = Voyage(Home(hand="tanner"), draws="farmer")
    voyage.use("market_products_3")
    assert told(voyage, OccupationsDrawn, "Farmer") == [A]
    assert shown(voyage, "farmer") == shown(voyage, "tanner") == [A]
    seen = voyage.view(PUBLIC).players[A]
    assert (seen.hand, seen.hand_size, seen.light_backs) == (None, 2, 1)


@rules("ODIN-14.1", "ODIN-14.3")
def test_a_played_card_is_shown_to_all_and_a_discarded_one_to_nobody_else():
    voyage = Voyage(Home(hand="tanner farmer"))
    voyage.use("play_occupations_4", c.DiscardCard("farmer"))
    assert told(voyage, OccupationDiscarded, "Farmer") == shown(voyage, "farmer") == [A]
    assert told(voyage, OccupationDiscarded, "4 points") == VIEWERS
    voyage.play(c.PlayCard("tanner"))
    assert told(voyage, OccupationPlayed, "Tanner") == shown(voyage, "tanner") == VIEWERS


@rules("ODIN-14.2")
def test_piles_have_a_public_size_and_no_order():
    game = Scenario(ODIN, seats=2, variant="base")
    state, view = game.state, game.table.view(PUBLIC)
    assert (view.weapon_pile, view.occupation_pile, view.strips_left) == (47 - 8, 57, 6)
    for pile in (state.weapons, state.occupations, state.strip_pile, state.starting_cards):
        assert list(pile) == sorted(pile.loose)
    text = msgspec.json.encode(view).decode()
    hidden = (*state.occupations, *state.strip_pile, *state.starting_cards)
    assert [id for id in hidden if f'"{id}"' in text] == []


@rules("ODIN-14.3")
def test_apart_from_hands_every_viewer_gets_the_same_view():
    voyage = Voyage(Home("bow wood:7", ships="longship:1", boards="iceland", played="tanner"))
    voyage.will_roll(5)
    voyage.use("hunt_game_1")
    own, public = voyage.view(A).players[A], voyage.view(PUBLIC).players[A]
    assert msgspec.structs.replace(own, hand=None) == public
    assert (public.deciding.roll.face, public.stock) == (5, {"bow": 1, "wood": 7})


@rules("ODIN-14.4")
@pytest.mark.parametrize(("hand", "asked"), [("cowherd", A), ("fruit_picker", A), ("", B)])
def test_a_card_is_offered_whether_or_not_it_would_do_anything(hand, asked):
    voyage = Voyage(Home(hand=hand), variant="base")
    voyage.use("market_4")
    assert voyage.waiting_on == (asked,)
