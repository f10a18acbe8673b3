import pytest

from domain.messages import Command
from domain.options import Option, completes
from tests.support.reaching import reachable


class March(Command, frozen=True):
    to: str | None = None
    units: tuple[int, ...] = ()


class Rest(Command, frozen=True):
    pass


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        (March(), True),
        (March("fen"), True),
        (March(None, (1, 3)), True),
        (March("fen", (1, 2, 3)), True),
        (March("moor"), False),
        (March(None, (3, 1)), False),
        (March(None, (1, 1)), False),
        (March(None, (0,)), False),
        (Rest(), False),
    ],
    ids=repr,
)
def test_a_draft_is_completed_by_filling_fields_and_adding_to_lists(part, expected):
    assert completes(March("fen", (1, 2, 3)), part) is expected


TREE = {
    March(): [Option("fen", March("fen"), draft=True), Option("moor", March("moor"), draft=True)],
    March("fen"): [Option("one", March("fen", (1,))), Option("back", March("fen"), draft=True)],
}
OPTIONS = [Option("rest", Rest()), Option("march", March(), draft=True)]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (Rest(), True),
        (March("fen", (1,)), True),
        (March("fen", (2,)), False),
        (March("fen"), False),
    ],
    ids=repr,
)
def test_only_complete_options_are_reached_and_only_fitting_drafts_are_opened(command, expected):
    assert reachable(command, OPTIONS, TREE.__getitem__) is expected


def test_a_list_that_is_in_order_is_completed_only_at_its_end():
    class Walk(Command, frozen=True):
        stops: tuple[int, ...] = ()

        in_order = ("stops",)

    assert completes(Walk((1, 2, 3)), Walk((1, 2)))
    assert not completes(Walk((1, 2, 3)), Walk((1, 3)))
