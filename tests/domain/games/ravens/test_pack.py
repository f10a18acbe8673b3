"""A corrected pack is either fit to play or refused with the part at fault."""

import msgspec
import pytest

from domain.packs import Pack
from services.catalogue import shipped_pack
from tests.support.games.ravens import RAVENS
from tests.support.scenario import Scenario


def corrected(path, value):
    part = pack = msgspec.json.decode(shipped_pack(RAVENS).body)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return Pack.decode(msgspec.json.encode(pack), RAVENS.components)


def only(card, count):
    return [{"id": card, "faces": ["ice", "ice"], "count": count, "basis": "standin"}]


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        (("terrains", 0, "id"), "ice", ("terrains", None, "id")),
        (("flight_cards", 0, "terrain"), "ice", ("flight_cards", None, "terrain")),
        (("loki_cards", 0, "tricks"), ["push", "push"], ("loki_cards", None, "tricks")),
        (("land_cards",), only("glacier", 19), ("land_cards", None, "count")),
        (("land_cards", 1, "id"), "land_ice_ice", ("land_cards", 14, "id")),
        (("loki_cards", 0, "id"), "flight_ice", ("loki_cards", 0, "id")),
        (("numbers", "track_slots"), 5, ("numbers", None, "track_slots")),
        (("numbers", "hand_limit"), 20, ("flight_cards", None, "count")),
    ],
)
def test_a_pack_unfit_to_play_has_its_fault_placed(path, value, place):
    faults = RAVENS.pack_faults(corrected(path, value).components)
    assert place in [fault[1:] for fault in faults]


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        (("land_cards", 0, "faces"), ["lava", "ice"], r"'lava'.*land_cards\[0\]"),
        (("land_cards", 0, "count"), 0, r"land_cards\[0\].count"),
        (("land_cards", 0, "basis"), "guessed", "'guessed'"),
        (("numbers", "jokers"), 1, "unknown field `jokers`"),
    ],
)
def test_a_malformed_pack_is_refused_by_name(path, value, named):
    with pytest.raises(msgspec.ValidationError, match=named):
        corrected(path, value)


def test_a_pack_in_which_every_card_clashes_still_deals_a_track():
    race = Scenario(RAVENS, pack=corrected(("land_cards",), only("glacier", 20)))
    assert (len(race.state.track.slots), len(race.state.deck)) == (16, 4)


def test_the_pack_says_which_records_are_stand_ins():
    bases = shipped_pack(RAVENS).bases()
    assert (bases["land_cards"], bases["flight_cards"]) == ({"standin": 15}, {"recalled": 5})
