"""What the view teaches agrees with what then happens."""

from collections import Counter
from itertools import islice

import pytest

from domain.chance import Chance
from domain.games.feudum import commands as c
from domain.games.feudum.events.supplies import PointsScored
from domain.games.feudum.steps import Turn
from domain.games.feudum.turns import ACTIONS
from domain.games.feudum.vocabulary import CARDS, GUILDS
from domain.refusals import Refused
from domain.secrecy import PUBLIC
from domain.table.selfplay import SelfPlay
from services.catalogue import shipped_pack
from tests.support.games.feudum import (
    FEUDUM,
    HERE,
    A,
    B,
    C,
    E,
    Exile,
    Kingdom,
    ended,
    entitled,
    guild,
    stride,
    walk,
)
from tests.support.tables import restored, terms_for

rules = pytest.mark.rules


def function_in(view, name):
    id, kind = name.split()
    return next(n for n in view.guilds[GUILDS.index(id)].functions if n.kind == kind)


def card_in(game, card):
    return next(n for n in game.table.view(A).players[A].secrets.cards if n.id == card)


@rules("FEU-14.1", "FEU-14.3", "FEU-14.4")
def test_a_rank_shows_its_stars_and_a_claim_without_one_says_why():
    a = Exile("migrate", "noble", "sea_1:farm", goods="food", markers=0)
    b = Exile(pawns="monk*2", rules="sea_2:monk sea_3")
    game = Kingdom(
        a,
        b,
        Exile(pawns="monk noble*2"),
        Exile(pawns="monk"),
        Exile(pawns="monk"),
        seats=5,
        rows=(2,) * 5,
    )
    game.play(c.Migrate("knight", HERE))
    guilds = {each.id: each.standings for each in game.table.view(PUBLIC).guilds}
    assert [each.rank for each in guilds["monk"]] == [
        None,
        "master",
        "journeyman",
        "apprentice",
        None,
    ]
    terms = [(term.text, term.stars) for term in guilds["monk"][B].terms]
    assert terms == [("2 monk pawns", 2), ("1 monk feudum", 3), ("1 outpost", 1)]
    reasons = [guilds[id][seat].unseated.rule for id, seat in (("monk", E), ("knight", A))]
    assert reasons == ["FEU-14.3", "FEU-14.4"]
    (idle,) = guilds["farmer"][A].terms
    assert (idle.stars, "not counted" in idle.text, guilds["farmer"][A].unseated) == (0, True, None)


@pytest.mark.parametrize(
    ("card", "a", "command", "rule"),
    [
        ("migrate", {}, c.Migrate("monk", HERE), "FEU-4.1"),
        ("move", {}, walk("forest_1"), "FEU-5.1"),
        ("move", {"pawns": "monk"}, walk("forest_1"), "FEU-5.5"),
        ("influence", {"pawns": "monk", "markers": 0}, c.Influence((HERE,)), "FEU-6.1"),
        ("influence", {"pawns": "monk", "rules": f"{HERE}+"}, c.Influence((HERE,)), "FEU-6.2"),
        ("improve", {"rules": HERE}, c.Improve(HERE), "FEU-7.1"),
        ("explore", {}, c.Explore(), "FEU-8.1"),
        ("harvest", {}, c.Harvest(HERE), "FEU-9.1"),
        ("tax", {}, c.Tax(), "FEU-10.1"),
        ("conquer", {"pawns": "monk"}, c.Attack(HERE, B, "behemoth"), "FEU-3.7"),
    ],
)
def test_a_card_that_cannot_be_used_gives_the_reason_of_its_refusal(card, a, command, rule):
    game = Kingdom(Exile(card, **a), Exile(monsters="behemoth"))
    barred = card_in(game, card).barred
    assert (barred.rule, barred.text) == (rule, game.refuses(command, rule))


@pytest.mark.parametrize(
    ("card", "a", "command", "rule"),
    [
        ("move", {"pawns": "monk noble@desert_3"}, c.Move(godspeed=stride("forest_1")), "FEU-5.5"),
        ("influence", {"pawns": "monk@sea_1 merchant"}, c.Influence((HERE,), HERE), "FEU-6.4"),
        ("improve", {"rules": HERE, "goods": "wood"}, c.Tend(HERE, "orchard"), "FEU-7.5"),
        ("harvest", {"rules": f"{HERE}:farm"}, c.Harvest(HERE, True, True), "FEU-9.4"),
        ("tax", {"rules": f"{HERE}:town"}, c.Tax(True), "FEU-10.2"),
        ("conquer", {"pawns": "monk"}, c.Starve(HERE, "serf"), "FEU-11.8"),
        (
            "repeat",
            {"pawns": "monk@desert_3", "played": "move tax"},
            c.Tax(repeat=True),
            "FEU-13.2",
        ),
        ("guild", {"pawns": "noble"}, guild("monk push", feast=True), "FEU-15.8"),
    ],
)
def test_an_ability_that_cannot_be_used_says_why_though_its_card_can(card, a, command, rule):
    game = Kingdom(Exile(f"{card} defend", **a), Exile(pawns="monk", monsters="behemoth"))
    shown = card_in(game, card)
    assert shown.barred is None
    assert (shown.ability_barred.rule, shown.ability_barred.text) == (
        rule,
        game.refuses(command, rule),
    )


@pytest.mark.parametrize(
    ("name", "least", "most", "said"),
    [
        ("farmer trade", 0, 0, "send 3 iron from Sea 1 to the barn, and gain 1 shilling"),
        ("farmer pull", 0, 3, "between 4 and 5: 0 to 3 VP and perhaps a writ"),
        ("farmer push", 5, 5, "2 lines: 5 VP, and 2 shillings from the farmer's purse"),
        ("merchant trade", 0, 0, "for 1 shilling"),
        ("merchant pull", 3, 3, "1 saltpeter and 1 sulfur from the barn to the market"),
        ("merchant push", 5, 5, "2 sulfur and 2 food from the market to the workshop"),
        ("alchemist trade", 0, 0, "buy a ship, for 3 shillings"),
        ("alchemist pull", 3, 3, "completing 1 pile: 3 VP and a writ"),
        ("alchemist push", 5, 5, "a barrel of krud"),
        ("knight trade", 0, 0, "take the 3 markers of your row, for 3 shillings"),
        ("knight pull", 3, 3, "3 VP and a writ"),
        ("knight push", 5, 5, "completing 2 lines: 5 VP"),
        ("noble trade", 0, 0, "for 3 shillings"),
        ("noble pull", 3, 3, "completing 2 lines: 3 VP and a writ"),
        ("noble push", 5, 6, "between 14 and 19: 5 to 6 VP"),
        ("monk trade", 0, 0, "a bead of 2 or 3"),
        ("monk pull", 3, 3, "between 12 and 15: 3 VP and a writ"),
        ("monk push", 4, 4, "between 4 and 5: 4 VP, and 2 shillings from the church coffer"),
    ],
)
def test_a_function_shows_the_best_that_it_would_do(name, least, most, said):
    game = entitled(name)
    shown = function_in(game.table.view(A), name)
    assert (shown.barred, shown.least, shown.most) == (None, least, most)
    assert said in shown.effect
    game.play(shown.example)
    assert least <= game.a.vp <= most


def test_a_bare_workshop_is_given_as_the_reason_and_not_the_first_vessel_tried():
    game = entitled("alchemist push", workshop=(0,) * 5, for_sale="ship*3")
    assert "workshop" in function_in(game.table.view(A), "alchemist push").barred.text


def test_a_feast_is_shown_to_the_one_who_could_hold_it():
    game = Kingdom(Exile("guild", "noble", barrel=1), Exile(pawns="monk"), Exile(pawns="noble"))
    shown = [function_in(game.table.view(viewer), "monk push") for viewer in (A, B, C)]
    assert [(n.holder, n.feast, n.barred and n.barred.rule) for n in shown] == [
        (B, True, None),
        (B, False, None),
        (B, False, "FEU-15.1"),
    ]


def test_a_charter_shows_what_it_would_score():
    a = Exile(rules="sea_3 badlands_5", seals=1, writs="isolated_kingdom")
    (shown,) = Kingdom(a).table.view(A).players[A].secrets.charters
    assert (shown.count, shown.vp, ended(a).a.points["Charters"]) == (2, 11, 11)


@pytest.mark.parametrize("variant", ["advanced", "basic"])
def test_in_whole_games_the_aids_agree_with_the_options_and_the_points(variant):
    terms = terms_for(FEUDUM, variant=variant, seats=4)
    play, tried = SelfPlay(FEUDUM, shipped_pack(FEUDUM), terms, ["random"] * 4, "aids"), Counter()
    turns = (
        play.table
        for _ in play
        if play.table.game and [*map(type, play.table.game.state.steps)] == [Turn]
    )
    for table in islice(turns, 0, None, 4):
        seat = table.game.state.active
        if table.question(seat) and table.question(seat).rule == "FEU-3.5":
            view = table.view(seat)
            check_cards(table, seat, view, tried)
            for each in view.guilds:
                assert all(sum(n.stars for n in one.terms) == one.stars for one in each.standings)
                for function in each.functions:
                    check_function(table, seat, each.id, function, tried)
    assert min(tried[key] for key in ("usable", "barred", "refused", "scored")) > 10


def test_cards_are_explained_while_they_could_still_be_played():
    game = Kingdom(Exile("tax defend"), Exile(""), seats=2)

    def explained():
        return tuple(each.id for each in game.table.view(A).players[A].secrets.cards)

    assert explained() == ("defend", "tax")
    game.play(c.Defend())
    assert explained() == ("tax",)
    game.forfeit_all()
    assert explained() == CARDS


@pytest.mark.parametrize(
    "change",
    [
        lambda state: state.barn.update(saltpeter=0, sulfur=0),
        lambda state: state.market.update(sulfur=0, food=1, iron=0),
        lambda state: state.workshop.update(food=3, sulfur=3),
        lambda state: state.workshop.update(sulfur=0),
        lambda state: state.for_sale.clear(),
        lambda state: state.spare_vessels.clear(),
        lambda state: setattr(state, "rows", [0, 0, 1, 0]),
        lambda state: setattr(state, "rows", [6, 6, 6, 6]),
        lambda state: state.scrolls.pop("r1c1"),
        lambda state: state.pile.clear(),
        lambda state: state.rosary.pop(),
        lambda state: state.chickens.append(5),
        lambda state: state.players[B].beads.append(5),
        lambda state: state.charities.update(church_coffer=9),
        lambda state: state.sites["sea_1"].goods.update(wood=4),
        lambda state: setattr(state.sites["sea_1"], "ruler", B),
    ],
)
def test_what_a_function_would_do_follows_each_thing_that_it_depends_on(change):
    game = entitled("farmer push")

    def shown(table):
        return [[each.functions for each in table.view(who).guilds] for who in (A, B, PUBLIC)]

    before = shown(game.table)
    change(game.state)
    assert before != shown(game.table) == shown(restored(game.table))


def check_cards(table, seat, view, tried):
    actions = [each.command for each in table.options(seat) if type(each.command) in ACTIONS]
    usable = {"repeat" if each.repeat else ACTIONS[type(each)].card for each in actions}
    mine = view.players[seat].secrets
    assert {each.id for each in mine.cards if each.id in mine.hand and not each.barred} == usable
    tried.update(usable=len(usable), barred=len(mine.hand) - len(usable))


def check_function(table, seat, id, shown, tried):
    """With a Guild card put into the hand."""
    table = restored(table)
    table.game.state.players[seat].hand = ["guild"]
    command = (shown.example or c.Guild(id, shown.kind)).but(feast=shown.feast)
    if shown.barred:
        with pytest.raises(Refused):
            table.game.decide(seat, command, Chance(b""))
        tried["refused"] += 1
    else:
        events = table.game.decide(seat, command, Chance(b""))
        scored = [n for n in events if isinstance(n, PointsScored) and n.category == "Guild work"]
        assert shown.least <= sum(each.points for each in scored) <= shown.most
        tried["scored"] += len(scored)
