"""Exactly who sees each secret, in the view and in the log."""

import msgspec
import pytest

from domain.games.thrones import commands as c
from domain.games.thrones.events import combat, objectives, westeros
from domain.games.thrones.events.orders import OrdersRevealed, OrdersSealed, WildlingsScouted
from domain.games.thrones.steps import Ravening
from domain.secrecy import PUBLIC, redact
from tests.support.games.thrones import FEAST, Opening, War, duel, march, orders, tides

rules = pytest.mark.rules


def viewers(war):
    return {house: war.seat(house) for house in war.state.turn_order} | {"public": PUBLIC}


def shown(war, word):
    """Those whose view has this word."""
    views = {who: war.table.view(viewer) for who, viewer in viewers(war).items()}
    return [who for who, view in views.items() if word.encode() in msgspec.json.encode(view)]


def logged(war, kind, word):
    """Those who find this word in their copy of any such event."""
    return [
        who
        for who, viewer in viewers(war).items()
        if word.encode() in msgspec.json.encode([redact(e, viewer) for e in war.history(kind)])
    ]


def told(war, event, words):
    houses = (*war.state.turn_order, None)
    return [house for house in houses if words in war.sentence(event, house)]


def tell_apart(one, other):
    """Those whose view, options or latest commit's events differ between two games."""

    def received(war, viewer):
        options = [] if viewer == PUBLIC else war.table.options(viewer)
        events = [redact(event, viewer) for event in war.events()]
        return war.table.view(viewer), options, events, war.waiting_on

    return [who for who, v in viewers(one).items() if received(one, v) != received(other, v)]


def planning():
    return War("base_3", stark="winterfell F", lannister="lannisport F").read("supply")


def bidding():
    return War("base_3").read("clash_of_kings")


def arming():
    war = War("base_3", stark="riverrun F march_0", lannister="lannisport F").act()
    war.play(march("riverrun", lannisport="F"))
    return war


def pooling():
    hands = {"stark": "blade raven", "arryn": "throne land_grab"}
    return War(FEAST, objectives=hands).read("shifting_ambitions")


SEALED = [
    (planning, orders(winterfell="raid"), orders(winterfell="defense")),
    (bidding, c.Bid(1), c.Bid(4)),
    (arming, c.PlayCard("eddard_stark"), c.PlayCard("blackfish")),
    (pooling, c.GiveObjective("blade"), c.GiveObjective("raven")),
]


@rules("GOT-1.8", "GOT-20.2", "GOT-20.8", "GOT-22.12")
@pytest.mark.parametrize(("begin", "one", "other"), SEALED)
def test_only_its_owner_can_tell_one_sealed_choice_from_another(begin, one, other):
    wars = begin(), begin()
    for war, choice in zip(wars, (one, other), strict=True):
        war.by("stark", choice)
    assert tell_apart(*wars) == ["stark"]
    assert [house.id for house in wars[0].view().houses if house.has_sealed] == ["stark"]


@rules("GOT-9.6", "GOT-20.2")
@pytest.mark.parametrize(("begin", "one", "other"), SEALED)
def test_a_sealed_choice_is_replaced_as_if_it_had_never_been(begin, one, other):
    changed, steady = begin(), begin()
    changed.by("stark", one, other)
    steady.by("stark", other)
    assert "stark" not in changed.asked
    assert changed.state == steady.state


@rules("GOT-9.6", "GOT-20.2")
def test_the_last_orders_reveal_all_and_replaced_ones_stay_secret():
    war = planning()
    war.by("stark", orders(winterfell="raid_star"), orders(winterfell="defense_star"))
    assert (shown(war, "raid_star"), shown(war, "defense_star")) == ([], ["stark"])
    war.by("lannister", orders(lannisport="march_0"))
    everyone = list(viewers(war))
    assert shown(war, "defense_star") == logged(war, OrdersRevealed, "defense_star") == everyone
    assert logged(war, (OrdersSealed, OrdersRevealed), "raid_star") == ["stark"]
    assert war.table.question(war.seat("stark")) is None


@rules("GOT-7.2", "GOT-20.1", "GOT-20.2")
def test_bids_and_cards_are_told_to_their_owner_and_then_to_all():
    war = bidding()
    war.by("stark", c.Bid(4))
    assert told(war, *war.events(westeros.BidSealed), "4") == ["stark"]
    war.bid(1, 0)
    assert war.view().bids == {"baratheon": 1, "lannister": 0, "stark": 4}
    assert len(told(war, *war.events(westeros.BidsRevealed), "4 from Stark")) == 4
    war = arming()
    war.cards("eddard_stark")
    assert told(war, *war.events(combat.CardSealed), "Eddard") == ["stark"]
    assert "eddard_stark" in war.view().houses[2].hand
    war.cards("hound")
    assert len(told(war, *war.events(combat.CardsRevealed), "Eddard")) == 4


@rules("GOT-9.7", "GOT-20.4")
@pytest.mark.parametrize(("bury", "place"), [(False, 0), (True, 8)])
def test_the_raven_s_look_stays_with_the_house_that_looked(bury, place):
    war = War("base_3", stark="winterfell F march_0").run(Ravening(), phase="planning")
    war.by("lannister", c.LookAtWildlings())
    (card,) = war.house("lannister").glimpsed
    assert shown(war, card) == logged(war, WildlingsScouted, card) == ["lannister"]
    assert told(war, *war.events(WildlingsScouted), ":") == ["lannister"]
    war.refuses(c.Pass(), "GOT-21.2")
    war.play(c.ReturnWildling(bury))
    with war.given() as state:
        state.tracks["kings_court"].reverse()
    assert shown(war, card) == ["lannister"]
    assert war.view("lannister").wildling_deck.index(card) == place


@rules("GOT-18.2", "GOT-20.5")
def test_tides_are_secret_until_shown_and_a_discarded_one_for_good():
    with tides("plus_3", "plus_1_fort", "plus_2"):
        war = duel("theon_greyjoy", "hound", tides=True)
        for card, house in (("plus_3", "greyjoy"), ("plus_1_fort", "lannister")):
            assert shown(war, card) == logged(war, combat.TideDrawn, card) == [house]
        assert war.view().combat.attacker.tally.total == 3
        war.play(c.UseBlade())
    assert shown(war, "plus_2") == shown(war, "plus_1_fort") == list(viewers(war))
    assert (shown(war, "plus_3"), logged(war, object, "plus_3")) == ([], ["greyjoy"])


@rules("GOT-20.6")
def test_objectives_dealt_kept_and_returned_are_their_owner_s_secret():
    game = Opening(FEAST)
    kinds = (
        objectives.ObjectivesDrawn,
        objectives.ObjectivesSetAside,
        objectives.ObjectivesReturned,
    )
    dealt = {house: tuple(game.house(house).objectives) for house in game.asked}
    for house, cards in dealt.items():
        game.by(house, c.KeepObjectives(cards[:3]))
    for house, cards in dealt.items():
        for n, card in enumerate(cards):
            assert logged(game, kinds, f'"{card}"') == [house]
            assert shown(game, f'"id":"{card}"') == [house] * (n < 3)


@rules("GOT-19.17", "GOT-20.6")
def test_the_pool_does_not_say_who_gave_what():
    wars = []
    for stark, arryn in (("blade", "raven"), ("raven", "blade")):
        hands = {"stark": f"{stark} hold_court", "arryn": f"{arryn} land_grab"}
        wars.append(war := War(FEAST, objectives=hands).read("shifting_ambitions"))
        war.by("stark", c.GiveObjective(stark))
        war.by("arryn", c.GiveObjective(arryn))
    assert tell_apart(*wars) == ["arryn"]


@rules("GOT-20.7")
def test_a_house_that_cannot_score_is_asked_like_one_that_can():
    wars = [War(FEAST, objectives={"stark": id}).score("stark") for id in ("blade", "raven")]
    assert tell_apart(*wars) == ["stark"]
    for war in wars:
        war.by("stark", c.Pass())
    assert tell_apart(*wars) == ["stark"]
