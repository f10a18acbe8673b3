import msgspec
import pytest

from domain.games.odin.puzzle import PuzzlePack, puzzle_faults
from tests.support.games.odin_puzzle import PACK, pack_data


def test_the_shipped_goods_and_boards_have_no_fault():
    assert list(puzzle_faults(PACK)) == []


@pytest.mark.parametrize(
    ("part", "record", "field", "value", "words"),
    [
        ("goods", "mead", "id", "peas", "already in use"),
        ("goods", "peas", "upgrades_to", "ale", "'ale' is no good"),
        ("goods", "peas", "shape", ["#", "#"], "lengthwise"),
        ("goods", "peas", "shape", [], "at least one"),
        ("special_tiles", "belt", "shape", ["#.#"], "one piece"),
        ("animals", "pig", "vp_pregnant", 2, "can be pregnant"),
        ("surfaces", "land", "allowed", ["pink"], "'pink'"),
        ("boards", "home", "penalty_total", 85, "add up to 86"),
        ("boards", "home", "surface", None, "with a grid"),
        ("boards", "home", "bonuses", [{"cells": [[12, 0]], "gives": {"ore": 1}}], "[12, 0]"),
        ("boards", "home", "bonuses", [{"cells": [[0, 6]], "gives": {"ale": 1}}], "'ale'"),
        ("boards", "home", "income", [{"cells": [[0, 0]], "values": [], "beyond": 1}], "each cell"),
        ("boards", "iceland", "tier", None, "exploration boards"),
        ("boards", "shed", "slots", [{"item": "ale", "penalty": 6}], "'ale'"),
        ("boards", "barn", "reserved", {"item": "pig", "penalty": 6, "cells": [[0, 1]]}, "shape"),
        ("exploration_tiles", "islay_tile", "back", "barn", "no exploration board"),
        ("artisan_tiles", "artisan_1", "sides", ["barn", "cork"], "no artisan shed"),
    ],
)
def test_a_fault_is_told_with_its_record_and_field(part, record, field, value, words):
    data = pack_data()
    index = [each["id"] for each in data[part]].index(record)
    data[part][index][field] = value

    faults = list(puzzle_faults(msgspec.convert(data, PuzzlePack)))

    assert [f[1:] for f in faults if words in f.problem] == [(part, index, field)], faults
