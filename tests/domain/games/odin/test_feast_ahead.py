"""A feast can be tried out all through the round, and served only when it is asked for."""

import pytest

from domain.refusals import Refused
from domain.table.preview import preview
from tests.support.games.odin import A, B, Home, Voyage, serve
from tests.support.tables import position

LARDER = Home("peas beans mead silver:2")


def refusal(voyage, seat, command):
    with pytest.raises(Refused) as caught:
        preview(voyage.table, seat, command)
    return caught.value


@pytest.mark.parametrize("seat", [A, B], ids=["to move", "waiting"])
def test_a_feast_is_tried_out_in_the_action_phase_and_leaves_no_trace(seat):
    voyage = Voyage(LARDER, LARDER)
    before = position(voyage.table)
    after = preview(voyage.table, seat, serve("peas:2 silver")).view.players[seat]
    assert after.stock == {"beans": 1, "mead": 1, "silver": 1}
    assert after.penalties == 6 - 3
    assert position(voyage.table) == before


@pytest.mark.parametrize("seat", [A, B], ids=["to move", "waiting"])
def test_a_feast_cannot_be_served_early(seat):
    voyage = Voyage(LARDER, LARDER)
    with pytest.raises(Refused):
        voyage.table.execute(seat, serve("peas:2"), voyage.table.state.at, by_bot=False)


@pytest.mark.parametrize(
    ("dishes", "rule"),
    [("peas:2 beans:2", "ODIN-10.3"), ("flax:3", "ODIN-10.2"), ("peas:3", "ODIN-10.4")],
)
def test_an_early_feast_is_held_to_the_rules_of_the_table(dishes, rule):
    assert refusal(Voyage(LARDER), A, serve(dishes)).rule == rule


def test_an_early_feast_comes_with_what_may_follow_and_a_suggestion_that_can_be_served_later():
    voyage = Voyage(LARDER)
    suggestion, *drafts = preview(voyage.table, A, serve("peas:2")).ahead
    assert {each.command.dishes[-1].item for each in drafts} == {"mead", "silver", "gap"}
    voyage.until("feast")
    assert preview(voyage.table, A, suggestion.command).ahead is None
    voyage.play(suggestion.command, seat=A)
    assert voyage.a.penalties == 0


def test_a_feast_is_due_until_it_is_served_and_again_in_the_next_round():
    voyage = Voyage(LARDER, LARDER)
    voyage.until("feast")
    voyage.play(serve("peas:2"), seat=A)
    assert [player.feast_due for player in voyage.view().players] == [False, True, True]
    refusal(voyage, A, serve("silver"))
    voyage.until("actions")
    assert voyage.view().players[A].feast_due
    assert preview(voyage.table, A, serve("silver")).ahead
