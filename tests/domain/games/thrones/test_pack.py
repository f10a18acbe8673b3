"""A corrected pack is either fit to play or refused with the field at fault."""

import msgspec
import pytest

from domain.table.selfplay import SelfPlay
from tests.support.games.thrones import PACK, THRONES
from tests.support.packs import corrected
from tests.support.tables import terms_for


def faults(changes):
    return [fault[1:] for fault in THRONES.pack_faults(corrected(THRONES, changes).components)]


def test_the_shipped_pack_has_no_fault():
    assert faults({}) == []


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("house_cards.3.id", "winterfell"),
        ("house_cards.3.house", "frey"),
        ("house_cards.2.abilities.0.when.0.card", "nobody"),
        ("areas.0.adjacent", [*PACK.areas[0].adjacent, "essos"]),
        ("areas.0.adjacent", [*PACK.areas[0].adjacent, "arbor"]),
        ("areas.50.land", ""),
        ("layouts.0.impassable", ["essos"]),
        ("layouts.0.neutral_forces", {"essos": 3}),
        ("layouts.0.westeros_decks", ["deck_9"]),
        ("layouts.0.tracks.fiefdoms", ["stark", "stark", "lannister"]),
        ("starts.0.layout", "base_9"),
        ("starts.0.home", "essos"),
        ("starts.0.units", {"essos": ["knight"]}),
        ("starts.0.garrisons", {"essos": 2}),
        ("starts.0.power_on_board", ["essos"]),
        ("westeros_cards.9.effect.options.no_defense.orders", ["charge"]),
        ("westeros_decks.0.cards", {"comet": 10}),
        ("westeros_decks.0.cards", {"supply": 8, "winter_is_coming": 2}),
        ("objectives.0.goals.0.areas", ["essos"]),
        ("objectives.0.points", {"frey": 1}),
        ("objectives.28.special_for", "frey"),
        ("starts.0.units", {"dragonstone": ["ship"]}),
        ("starts.0.units", {"pyke": ["knight"]}),
        ("starts.0.units", {"kings_landing": ["knight"]}),
        ("starts.2.units", {"kingswood": ["knight"]}),
        ("starts.0.units", {"port_pyke": ["ship"]}),
        ("starts.0.units", {"dragonstone": ["siege_engine"] * 3}),
        ("starts.0.units", {"dragonstone": ["footman"] * 4}),
        ("starts.0.power", 21),
        ("starts.0.supply", 7),
    ],
)
def test_a_wrong_field_is_the_one_fault(path, value):
    part, record, field, *_ = path.split(".")
    assert faults({path: value}) == [(part, int(record), field)]


def without(part, *ids):
    return {part: [msgspec.to_builtins(each) for each in getattr(PACK, part) if each.id not in ids]}


ARRYN = [card.id for card in PACK.house_cards if card.house == "arryn"]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        (without("units", "siege_engine"), ("units", None, "id")),
        ({"constants.muster_points.value": {"castle": 1}}, ("constants", None, None)),
        ({"tide_cards": []}, ("tide_cards", None, None)),
        ({"wildling_cards": []}, ("wildling_cards", None, None)),
        ({"layouts.0.variant": "feast_for_crows"}, ("layouts", None, None)),
        ({"layouts.0.star_orders": [3, 2]}, ("layouts", 0, "seats")),
        (without("house_cards", *ARRYN[1:]), ("layouts", 4, "tracks")),
        ({"constants.objectives_dealt.value": 8}, ("layouts", 4, "victory")),
        ({"constants.objectives_dealt.value": 2}, ("layouts", 4, "victory")),
        (without("objectives", "special_stark"), ("layouts", 4, "victory")),
    ],
)
def test_a_part_that_cannot_fill_the_set_up_is_a_fault(changes, fault):
    assert faults(changes) == [fault]


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("areas.0.type", "swamp", r"'swamp'.*areas\[0\].type"),
        ("house_cards.0.strength", -1, r"house_cards\[0\].strength"),
        ("westeros_cards.0.effect.op", "smite", "'smite'"),
    ],
)
def test_a_malformed_pack_is_refused_by_name(path, value, named):
    with pytest.raises(msgspec.ValidationError, match=named):
        corrected(THRONES, {path: value})


def test_a_pack_with_other_numbers_plays_to_the_end():
    changes = {
        "constants.rounds.value": 4,
        "constants.wildlings_attack_at.value": 2,
        "constants.objectives_held.value": 1,
        "units.footman.per_house": 8,
    }
    assert faults(changes) == []
    play = SelfPlay(THRONES, corrected(THRONES, changes), terms_for(THRONES), ["random"] * 4, "a")
    for _ in play:
        assert list(THRONES.broken_invariants(play.table.game)) == []
    assert play.table.state.status == "finished"


@pytest.mark.parametrize(
    ("id", "changes", "text"),
    [
        ("tywin_lannister", {}, "If you win, gain 2 power."),
        (
            "tywin_lannister",
            {"house_cards.tywin_lannister.abilities.0.effect.amount": 3},
            "If you win, gain 3 power.",
        ),
        ("famine", {}, "Supply falls by 1."),
        ("ample_harvest", {"objectives.ample_harvest.goals.0.value": 4}, "Have at least 4 supply."),
    ],
)
def test_a_text_follows_its_data(id, changes, text):
    assert THRONES.card_texts(corrected(THRONES, changes).components)[id] == text
