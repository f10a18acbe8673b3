"""Exactly who sees each secret, and that no skipped question gives one away."""

import pytest

from domain.games.vikings import commands as c
from domain.games.vikings.events.combat import DefenceRaised
from domain.games.vikings.events.decks import CardsDrawn
from domain.games.vikings.events.effects import HandSeen
from domain.games.vikings.events.rounds import CardsKept, TurnEnded
from domain.games.vikings.state import Glimpse
from domain.messages import Voice
from domain.secrecy import PUBLIC, redact
from tests.support.games.vikings import PACK, WARRIOR, A, B, C, Clan, Saga, attack

rules = pytest.mark.rules
VIEWERS = (A, B, C, PUBLIC)


def told(saga, kind, words):
    """The viewers whose log has these words in the latest such event."""
    (event,), voice = saga.events(kind), Voice(["Ann", "Bo", "Cy"], PACK)
    return [viewer for viewer in VIEWERS if words in redact(event, viewer).describe(voice)]


def secrets(saga, seat):
    """By each viewer who is shown them."""
    shown = {viewer: saga.table.view(viewer).clans[seat].secrets for viewer in VIEWERS}
    return {viewer: each for viewer, each in shown.items() if each}


@rules("VGW-4.2")
def test_a_peek_shows_one_player_the_hand_as_it_was():
    saga = Saga(Clan("keyhole_charm", deck="gold gold"), Clan("gossip tar_pit"))
    saga.play(c.Play("keyhole_charm"), c.PeekAt(B))
    assert told(saga, HandSeen, "Tar Pit") == [A, B]
    assert told(saga, CardsDrawn, "Gold") == [A]
    saga.play(c.ChooseResource("beer"), c.EndTurn(), c.Play("gossip"))
    assert (list(secrets(saga, A)), list(secrets(saga, B))) == ([A], [B])
    assert secrets(saga, A)[A].glimpse == Glimpse(B, ("gossip", "tar_pit"))


@rules("VGW-9.1")
def test_only_its_owner_sees_a_kept_card():
    saga = Saga(Clan("tar_pit beer", village="drakkar"), Clan(village="drakkar"))
    saga.end_turns()
    saga.play(c.Keep(("tar_pit",)), seat=A)
    assert told(saga, CardsKept, "Tar Pit") == [A]
    assert {viewer: each.kept for viewer, each in secrets(saga, A).items()} == {A: ("tar_pit",)}


@rules("VGW-8.3")
def test_only_its_owner_sees_a_choice_not_to_store():
    storing, withholding = (Saga(Clan(village="brewery:1 beer_container")) for _ in range(2))
    storing.play(c.EndTurn())
    withholding.play(c.EndTurn(("beer",)))
    assert told(withholding, TurnEnded, "not store beer") == [A]
    assert seen_by_others(storing, A) == seen_by_others(withholding, A)


def seen_by_others(saga, seat):
    others = [viewer for viewer in VIEWERS if viewer != seat]
    events = [redact(event, viewer) for event in saga.events() for viewer in others]
    return events, saga.waiting_on, [saga.table.view(viewer) for viewer in others]


@rules("VGW-6.4", "VGW-3.6", "VGW-9.1")
def test_a_useless_hand_is_asked_to_defend_to_play_and_to_keep_like_any_other():
    hands = [("goose_watch", f"beer {WARRIOR}"), ("beer", f"goose_watch {WARRIOR}")]
    hands += [(WARRIOR, "beer goose_watch")]
    a = Clan("door_kicker beer")
    sagas = [Saga(a, Clan(hand, deck, village="drakkar")) for hand, deck in hands]
    moves = [(A, attack(B, {0: "door_kicker"})), (B, c.Defend()), (A, c.EndTurn())]
    for seat, command in [*moves, (B, c.EndTurn()), (C, c.EndTurn())]:
        for saga in sagas:
            saga.play(command, seat=seat)
        first, *others = (seen_by_others(saga, B) for saga in sagas)
        assert others == [first, first]
    assert sagas[0].waiting_on == (B,)


@rules("VGW-6.4")
def test_a_defender_with_no_hand_at_all_is_not_asked():
    saga = Saga(Clan("door_kicker beer"), Clan(""))
    saga.play(attack(B, {0: "door_kicker"}))
    assert (saga.events(DefenceRaised)[0].automatic, saga.waiting_on) == (True, (A,))
