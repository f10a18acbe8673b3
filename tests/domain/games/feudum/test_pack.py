"""A corrected pack is either fit to play or refused with the field at fault."""

from itertools import islice

import msgspec
import pytest

from domain.table.selfplay import SelfPlay
from tests.support.games.feudum import (
    FEUDUM,
    PACK,
    A,
    words,
)
from tests.support.packs import corrected
from tests.support.tables import terms_for

rules = pytest.mark.rules


def faults(changes):
    return [fault[1:] for fault in FEUDUM.pack_faults(corrected(FEUDUM, changes).components)]


def test_the_shipped_pack_has_no_fault():
    assert faults({}) == []


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("mandates.1.id", "bow"),
        ("charters.0.id", "tax"),
        ("scrolls.1.id", "r1c1"),
        ("locations.0.region", "moon"),
        ("routes.2.a", "atlantis"),
        ("routes.2.b", "atlantis"),
        ("monsters.0.deploy_at", ["atlantis"]),
        ("charters.2.locations", ["atlantis"]),
        ("epochs.1.epoch", 3),
        ("epochs.1.stacks", 7),
        ("tiles.0.epoch", 2),
        ("tiles.1.landscapes", ["orchard"]),
        ("voyage.2.space", 9),
        ("favours.0.kept", 6),
        ("functions.0.thresholds", [1]),
        ("functions.1.thresholds", []),
        ("functions.2.thresholds", [1, 2]),
        ("functions.0.op", "stock_market"),
        ("functions.1.op", "buy_bead"),
        ("functions.8.count", 4),
        ("goods.0.market_start", 5),
        ("goods.0.workshop_start", 4),
        ("goods.4.count", 34),
        ("mandates.0.options", [{"id": "a", "cost": [], "gain": "seal", "amount": 1}]),
        ("mandates.2.options", [{"id": "a", "cost": [], "gain": "attack", "amount": 1}]),
        ("mandates.2.options", [{"id": "a", "cost": [], "gain": "seal", "amount": 1}] * 2),
    ],
)
def test_a_wrong_field_is_the_one_fault(path, value):
    part, record, field = path.split(".")
    assert faults({path: value}) == [(part, int(record), field)]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("cards.0.id", "move"),
        ("abilities.0.id", "feast"),
        ("abilities.0.card", "move"),
        ("goods.0.id", "iron"),
        ("guilds.0.id", "monk"),
        ("vessels.0.id", "submersible"),
        ("monsters.0.id", "sea_serpent"),
        ("landscapes.0.id", "silver_mine"),
        ("discs.0.kind", "farm"),
        ("improvements.0.source", "farm"),
        ("ranks.0.id", "apprentice"),
        ("beads.1.value", 2),
        ("discs.0.on_start", 3),
        ("discs.0.elsewhere", 7),
        ("functions.0.kind", "pull"),
        ("numbers.region_vp", [0, 1, 3, 5, 7, 9]),
        ("numbers.start_markers", 21),
        ("numbers.row_start", 7),
        ("numbers.rosary_start", 8),
        ("numbers.chickens_start", 5),
    ],
)
def test_a_part_that_does_not_add_up_is_a_fault(path, value):
    part, *_, field = path.split(".")
    assert (part, None, field) in faults({path: value})


def test_a_map_needs_a_start_and_the_epochs_need_tiles():
    no_start = {f"locations.{id}.start": False for id in PACK.starts}
    assert ("locations", None, "start") in faults(no_start)
    assert faults({"tiles": []}) == [("tiles", None, None)]


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("routes.0.mode", "tunnel", r"'tunnel'.*routes\[0\].mode"),
        ("goods.0.prices", [], r"goods\[0\].prices"),
        ("numbers.shillings_per_vp", 0, "shillings_per_vp"),
        ("numbers.hand", 11, "hand"),
    ],
)
def test_a_malformed_pack_is_refused_by_name(path, value, named):
    with pytest.raises(msgspec.ValidationError, match=named):
        corrected(FEUDUM, {path: value})


NONE_OF = "discs start_markers start_shillings barrel targets feudums_per_guild barn knight_rows"
ODD_PACKS = {
    "scarce": {
        **{f"goods.{id}.count": 1 for id in ("saltpeter", "sulfur", "iron", "wood")},
        "goods.food.count": 35,
        "numbers.markers": 7,
        "beads": [],
    },
    "bare": dict.fromkeys(words("routes scrolls mandates charters voyage favours"), ()),
    "nothing to hand": {f"numbers.{name}": 0 for name in NONE_OF.split()},
    "all is free": {
        **{f"abilities.{n}.cost": [] for n in range(11)},
        **{
            f"improvements.{n}.{field}": none
            for n in range(3)
            for field, none in (("cost", []), ("seals", 0))
        },
        "numbers.migrate_cost": [],
        "numbers.hand": 10,
        "numbers.writ_limit": 1,
    },
    "anybody's abilities": {f"abilities.{n}.character": None for n in range(11)},
    "improved in a ring": {"improvements.2.target": "outpost", "improvements.0.target": "feudum"},
}


@pytest.mark.parametrize("name", ODD_PACKS)
def test_an_odd_pack_with_no_fault_plays_to_the_end(name):
    assert faults(ODD_PACKS[name]) == []
    pack = corrected(FEUDUM, ODD_PACKS[name])
    play = SelfPlay(FEUDUM, pack, terms_for(FEUDUM, seats=3), ["random"] * 3, name)
    for moves, _ in enumerate(islice(play, 2000)):
        assert list(FEUDUM.broken_invariants(play.table.game)) == []
        assert moves % 25 or play.table.view(A)
    assert play.table.state.status == "finished"


@pytest.mark.parametrize(
    ("id", "changes", "text"),
    [
        ("tax", {"numbers.tax_base": 1}, "If you rule a town, gain 1 shilling, and"),
        ("repeat", {"cards.tax.repeat": "free"}, "Do Move, Influence, Tax or Guild again"),
        ("deja_vu", {}, "pay 1 saltpeter to repeat Migrate, Improve, Explore, Harvest or Tax."),
        ("money_is_influence", {}, "with a merchant, pay 1 shilling to"),
        ("noble_push", {"functions.noble_push.thresholds": [1, 2, 9]}, "5 VP at 2 and 6 VP at 9"),
        ("knight_push", {}, "Turn up to 3 markers"),
        ("bow", {"mandates.bow.options.heavy.amount": 4}, "pay 1 wood to gain 4 attack"),
        ("wine_cellar", {}, "5 or 7 VP for 2 or 3 sulfur in your wine barrel"),
    ],
)
def test_a_text_follows_its_data(id, changes, text):
    assert text in FEUDUM.card_texts(corrected(FEUDUM, changes).components)[id]
