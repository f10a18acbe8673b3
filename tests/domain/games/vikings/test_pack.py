"""A corrected pack is either fit to play or refused with the field at fault."""

from itertools import islice

import msgspec
import pytest

from domain.table.selfplay import SelfPlay
from tests.support.games.vikings import PACK, VIKINGS, corrected
from tests.support.tables import terms_for

FREE = {"beer": 0, "gold": 0}
PER_CASTLE = [{"op": "gain_per", "resource": "beer", "per": "castle", "amount": 1}]
STARTERS = ("beer", "gold", "viking_warrior")


def faults(changes):
    return [fault[1:] for fault in VIKINGS.pack_faults(corrected(changes).components)]


def test_the_shipped_pack_has_no_fault():
    assert faults({}) == []


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("cards.1.id", "beer"),
        ("cards.1.id", "town_hall"),
        ("cards.3.cost", None),
        ("cards.3.toughness", 1),
        ("cards.3.reward", [{"op": "peek"}]),
        ("cards.3.play", PER_CASTLE),
        ("cards.3.cost.beer", 100),
        ("cards.9.pile", "market"),
        ("cards.9.toughness", 0),
        ("cards.9.cost", FREE),
        ("cards.9.attack", 1),
        ("cards.9.defence", 1),
        ("cards.9.one_shot", True),
        ("cards.9.play", [{"op": "peek"}]),
        ("cards.9.reward", PER_CASTLE),
        ("foes.0.id", "gossip"),
        ("foes.0.reward", PER_CASTLE),
        ("buildings.0.ability.resource", None),
        ("buildings.4.ability.resource", "beer"),
        ("buildings.0.cost.gold", 10**15),
        ("town_hall.0.vp", 1),
        ("town_hall.0.cost", {"gold": 1}),
        ("town_hall.1.level", 3),
        ("town_hall.1.cost", None),
        ("town_hall.1.cost.gold", 100),
        ("town_hall.2.max_types", 4),
        ("town_hall.2.max_copies", 2),
        ("missions.0.stat", "turn.claims"),
        ("bonuses.0.most", "turn.beer_spent"),
        ("bonuses.0.most", "owned.card.mead"),
    ],
)
def test_a_wrong_field_is_the_one_fault(path, value):
    part, record, field = path.split(".", 2)
    assert faults({path: value}) == [(part, int(record), field)]


@pytest.mark.parametrize(
    ("changes", "part", "field"),
    [
        ({f"cards.{id}.pile": "favour" for id in STARTERS}, "cards", "pile"),
        ({f"cards.{id}.min_players": 3 for id in STARTERS}, "cards", "pile"),
        ({"town_hall": []}, "town_hall", None),
        ({"constants.active_missions.value": 3}, "missions", "count"),
        ({"constants.bonuses_in_play.value": 9}, "constants", "bonuses_in_play"),
    ],
)
def test_a_part_that_cannot_fill_the_set_up_is_a_fault(changes, part, field):
    assert faults(changes) == [(part, None, field)]


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("cards.3.pile", "shop", r"'shop'.*cards\[3\].pile"),
        ("cards.3.cost.beer", -1, r"cards\[3\].cost.beer"),
        ("cards.0.play.0.amount", 100, r"cards\[0\].play\[0\].amount"),
        ("cards.0.play.0.op", "smite", "'smite'"),
        ("constants.exchange_rate.value", 1, "exchange_rate"),
    ],
)
def test_a_malformed_pack_is_refused_by_name(path, value, named):
    with pytest.raises(msgspec.ValidationError, match=named):
        corrected({path: value})


def every_effect(amount):
    counted = ("draw", "trash", "recover")
    return [
        *({"op": op, "resource": "beer", "amount": amount} for op in ("gain_token", "steal_token")),
        *({"op": op, "amount": amount} for op in counted),
        {"op": "gain", "resource": "choice", "amount": amount},
        {"op": "gain_card", "kind": "unit", "max_cost": amount},
        {"op": "peek"},
    ]


ODD_PACKS = {
    "all is free": {
        f"{'cards' if id in PACK.card else 'buildings'}.{id}.cost": FREE for id in PACK.prices
    },
    "huge amounts": {"cards.gold.play": every_effect(99), "foes.draco.reward": every_effect(10)},
    "cards run out": {f"cards.{id}.one_shot": True for id in STARTERS},
    "no defence": {"town_hall.0.defence": 0, "buildings.brewery.defence": 0},
    "great armies": {
        "cards.viking_warrior.count": 99,
        "constants.hand_size.value": 40,
        "town_hall.0.defence": 30,
    },
    "bare board": {
        "foes": [],
        "missions": [],
        "bonuses": [],
        "constants.path_row.value": 99,
        "constants.active_missions.value": 0,
        "constants.bonuses_in_play.value": 0,
        "constants.favours_per_player.value": 0,
    },
}


@pytest.mark.parametrize("name", ODD_PACKS)
def test_an_odd_pack_with_no_fault_plays_to_the_end(name):
    changes = ODD_PACKS[name] | {"constants.last_round.value": 6}
    assert faults(changes) == []
    play = SelfPlay(VIKINGS, corrected(changes), terms_for(VIKINGS, seats=3), ["random"] * 3, name)
    for _ in islice(play, 2000):
        assert list(VIKINGS.broken_invariants(play.table.game)) == []
    assert play.table.state.status == "finished"


@pytest.mark.parametrize(
    ("id", "changes", "text"),
    [
        ("gossip", {}, "Draw 2 cards."),
        ("gossip", {"cards.gossip.play.0.amount": 1}, "Draw 1 card."),
        ("gossip", {"cards.gossip.defence": 1}, "Or play it: Draw 2 cards."),
        ("gossip", {"cards.gossip.one_shot": True}, "Draw 2 cards. Leaves the game once used."),
        ("war_horn", {}, "Attacks only beside a unit or hero."),
        ("war_horn", {"cards.war_horn.kind": "hero"}, ""),
        (
            "pit_foreman",
            {"buildings.gold_factory.name": "Mint"},
            "Gain 1 gold. Gain 1 gold for each finished Mint.",
        ),
        (
            "barrow_miser",
            {"cards.barrow_miser.toughness": 7},
            "Beat it with attack 7. Score 1 VP. Take 2 gold tokens.",
        ),
        (
            "draco",
            {"foes.draco.uses_per_turn": 2},
            "2 times a turn. Beat it with attack 1. Gain 1 beer or 1 gold.",
        ),
        ("tavern", {"buildings.tavern.ability.amount": 2}, "Draw 2 more cards each round."),
        ("long_night", {"missions.long_night.at_least": 9}, "Beer spent in one turn: at least 9."),
        ("miner", {"bonuses.miner.most": "owned.card.gossip"}, "Most Gossip cards."),
    ],
)
def test_a_text_follows_its_data(id, changes, text):
    assert VIKINGS.card_texts(corrected(changes).components)[id] == text
