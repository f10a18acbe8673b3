"""Exactly who sees each secret, and that no skipped question gives one away."""

import pytest

from domain.games.feudum import commands as c
from domain.games.feudum.events.combat import DefenceSet
from domain.games.feudum.events.rounds import CardsChosen
from domain.games.feudum.events.writs import (
    MandatePlayed,
    WritDiscarded,
    WritKept,
    WritsDrawn,
    WritsShown,
)
from domain.games.feudum.state import Selection, Wild, cubes
from domain.games.feudum.vocabulary import CARDS
from domain.messages import Voice
from domain.secrecy import PUBLIC, redact, secret_fields
from tests.support.games.feudum import (
    FEUDUM,
    HERE,
    PACK,
    SCENARIOS,
    A,
    B,
    C,
    Exile,
    Kingdom,
    at_dawn,
    counts,
    guild,
    stock,
)

rules = pytest.mark.rules
VIEWERS = (A, B, C, PUBLIC)
FOUR = ("move", "tax", "guild", "defend")


def told(game, kind, text):
    """The viewers whose log has this text in the latest such event."""
    (event,), voice = game.events(kind), Voice(["Ann", "Bo", "Cy", "Di"], PACK)
    return [viewer for viewer in VIEWERS if text in redact(event, viewer).describe(voice)]


def secrets(game, seat):
    """By each viewer who is shown them."""
    shown = {viewer: game.table.view(viewer).players[seat].secrets for viewer in VIEWERS}
    return {viewer: each for viewer, each in shown.items() if each}


def seen(game, viewers):
    events = [redact(event, viewer) for event in game.events() for viewer in viewers]
    asked = [game.table.options(viewer) for viewer in viewers if viewer != PUBLIC]
    return events, game.waiting_on, asked, [game.table.view(viewer) for viewer in viewers]


def assert_alike(games, viewers):
    first, *others = (seen(game, viewers) for game in games)
    assert others == [first] * len(others)


def choosing(**options):
    game = Kingdom(Exile(), Exile(goods="saltpeter sulfur", tiles="orchard"), seats=3, **options)
    game.forfeit_all()
    return game


@rules("FEU-3.2", "FEU-3.4")
def test_a_sealed_choice_and_its_pouch_look_like_any_other():
    choices = (
        c.ChooseCards(FOUR),
        c.ChooseCards(CARDS[:5], "saltpeter"),
        c.ChooseCards(CARDS[:4], "sulfur"),
        c.ChooseCards(FOUR, "sulfur", tiles=(Wild("orchard", "sulfur"),)),
    )
    games = [choosing() for _ in choices]
    for game, choice in zip(games, choices, strict=True):
        game.play(choice, seat=B)
        assert told(game, CardsChosen, "Move") == list(secrets(game, B)) == [B]
        assert secrets(game, B)[B].selection == Selection(choice.cards, choice.pouch, choice.tiles)
    assert_alike(games, (A, C, PUBLIC))


@rules("FEU-3.2", "FEU-3.4")
@pytest.mark.parametrize("selection", ["simultaneous", "turn_order"])
def test_the_pouch_and_the_size_of_a_hand_are_shown_but_never_its_cards(selection):
    games = [choosing(settings={"selection": selection}) for _ in range(2)]
    for game, cards in zip(games, (CARDS[:5], CARDS[5:10]), strict=True):
        game.play(c.ChooseCards(cards, "saltpeter"), seat=B)
        game.play(c.ChooseCards(FOUR), c.ChooseCards(FOUR))
        shown = game.table.view(PUBLIC).players[B]
        assert (shown.pouch, shown.hand_size, shown.goods) == ("saltpeter", 5, stock("sulfur"))
        assert {n: set(each.hand) for n, each in secrets(game, B).items()} == {B: set(cards)}
    assert_alike(games, (A, C, PUBLIC))


@rules("FEU-8.1", "FEU-8.3")
def test_only_its_holder_sees_a_writ_that_is_drawn_kept_or_discarded():
    game = Kingdom(Exile("explore", rules=HERE, goods="iron"))
    game.play(c.Explore())
    kept, returned = game.a.drawn
    assert told(game, WritsDrawn, PACK.names[returned]) == [A]
    assert {n: each.drawn for n, each in secrets(game, A).items()} == {A: (kept, returned)}
    game.play(c.KeepWrit(kept))
    assert told(game, WritKept, PACK.names[kept]) == [A]
    assert {n: each.writs for n, each in secrets(game, A).items()} == {A: (kept,)}
    game.play(c.DiscardWrit(kept))
    assert told(game, WritDiscarded, PACK.names[kept]) == [A]


@rules("FEU-8.5", "FEU-19.5")
def test_all_see_a_mandate_when_it_is_played_and_a_charter_when_it_scores():
    game = at_dawn(5, Exile(goods="food", barrel=2, seals=1, writs="small_alchemy wine_cellar"))
    game.play(c.PlayMandate("small_alchemy", "low"))
    assert told(game, MandatePlayed, "Small Alchemy") == list(VIEWERS)
    game.play(c.Pass())
    assert told(game, WritsShown, "Wine Cellar") == list(VIEWERS)


@rules("FEU-1.5")
def test_no_event_shows_a_secret_to_more_than_its_owner_or_the_back_of_a_seal_to_anybody():
    owned = {"CardsChosen", "WritsDrawn", "WritKept", "WritDiscarded"}
    unseen = {"GuildsStocked", "ScrollsSealed", "SealGained", "ImmunityGranted"}
    games, met = [choosing(), *(scenario() for scenario in SCENARIOS)], set()
    games[0].play(c.ChooseCards(FOUR))
    for event in (n for game in games for entry in game.entries for n in entry.commit.events):
        kind = type(event).__name__
        for name in secret_fields(type(event)) if type(event) in FEUDUM.events else ():
            assert getattr(event, name).seen_by == ((event.seat,) if kind in owned else ()), kind
            met.add(kind)
    assert met == owned | unseen


@rules("FEU-16.15", "FEU-16.17")
def test_not_even_its_buyer_or_the_noble_master_can_tell_one_seal_from_another():
    a = Exile("guild", "noble", shillings=3)
    games = [Kingdom(a, scrolls=f"r1c1:{one} r1c3:{two}") for one, two in ((2, 5), (4, 2))]
    draft = guild("noble push")
    assert games[0].table.narrow(A, draft) == games[1].table.narrow(A, draft)
    assert games[0].table.view(A) == games[1].table.view(A)
    for game in games:
        game.play(guild("noble trade", spaces="r1c1"))
    assert_alike(games, VIEWERS)


@rules("FEU-1.5", "FEU-2.3", "FEU-18.1")
def test_all_see_the_counts_in_the_bag_but_its_order_and_the_tiles_are_left_to_the_draw():
    a = Exile("harvest improve", rules=f"{HERE}:farm", goods="iron", pouch="sulfur")
    games = [Kingdom(a, seed=seed) for seed in "abcd"]
    assert all(game.state == games[0].state for game in games)
    assert [counts(games[0].table.view(n).bag) for n in VIEWERS] == [(24, 26, 22, 23, 45)] * 4
    for game in games:
        game.play(c.Harvest(HERE))
    assert len({cubes(game.state.sites[HERE].goods) for game in games}) > 1
    for game in games:
        game.play(c.Improve(HERE))
    assert len({game.table.view(PUBLIC).players[A].tiles for game in games}) > 1


@rules("FEU-12.5")
@pytest.mark.parametrize("conquest", [c.Attack(HERE, B, 0), c.Starve(HERE, "subject")])
def test_a_victim_without_defend_is_asked_like_one_who_holds_it(conquest):
    b = Exile(pawns="monk", rules=f"{HERE}+", goods="food")
    games = [Kingdom(Exile("conquer tax", "noble"), b._replace(hand=n)) for n in ("defend", "tax")]
    for seat, command in ((A, conquest), (B, c.Pass())):
        for game in games:
            game.play(command, seat=seat)
        assert_alike(games, (A, C, PUBLIC))


@rules("FEU-12.5")
@pytest.mark.parametrize("b", [Exile("", "monk"), Exile("tax", "monk", played="defend")])
def test_a_victim_who_plainly_cannot_defend_is_not_asked(b):
    game = Kingdom(Exile("conquer tax", "noble"), b)
    game.play(c.Attack(HERE, B, 0))
    assert game.events(DefenceSet)[0].automatic


@rules("FEU-11.5", "FEU-17.4", "FEU-19.1")
def test_a_useless_writ_is_asked_to_strike_to_feed_and_for_a_last_call_like_any_other():
    a, b = Exile("conquer tax", "farmer", "sea_1:farmer"), Exile("", monsters="behemoth")
    writs = ("bow", "west_guilds", "wine_cellar")
    games = [Kingdom(a._replace(writs=n), b, seats=2, epoch=4, stacks=(5,) * 6) for n in writs]
    for command in (c.Attack(HERE, B, "behemoth"), c.Strike(), c.Forfeit("tax"), c.Nourish()):
        for game in games:
            game.play(command, seat=A)
        assert_alike(games, (B, PUBLIC))
    assert games[0].asked() == "FEU-19.1"


@rules("FEU-3.5")
def test_a_last_card_that_can_do_nothing_is_still_left_for_its_owner_to_play():
    games = [Kingdom(Exile(), Exile(card)) for card in ("conquer", "repeat", "defend")]
    for game in games:
        game.play(c.Forfeit("tax"))
    assert_alike(games, (A, C, PUBLIC))
    assert games[0].waiting_on == (B,)
