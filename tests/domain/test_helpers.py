"""The small pieces of the kernel that several games share."""

import pytest

from domain.game import leaders
from domain.words import capital, numbered


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ({"c": 3, "b": 1, "a": 3}, ("c", "a")),
        ({0: (5, 1), 1: (5, 2), 2: (4, 9)}, (1,)),
        ({0: -2, 1: -1}, (1,)),
        ({}, ()),
    ],
)
def test_the_leaders_share_the_highest_result(results, expected):
    assert leaders(results) == expected


def test_a_thing_is_numbered_only_among_its_twins():
    kinds = ["hut", "well", "hut"]
    assert [numbered(kind, kinds, n) for n, kind in enumerate(kinds)] == ["hut 1", "well", "hut 2"]


def test_a_capital_leaves_names_alone():
    assert (capital("take the Iron Throne"), capital("")) == ("Take the Iron Throne", "")
