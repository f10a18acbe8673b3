import msgspec

from domain.piles import Pile
from tests.support.scenario import Loaded


def test_a_pile_keeps_no_trace_of_the_order_its_cards_came_in():
    shuffled = Pile.of("ca")
    shuffled.shuffle_in("db")
    assert msgspec.json.encode(shuffled) == msgspec.json.encode(Pile.of("bdac"))


def test_known_cards_come_off_the_top_then_chance_decides_then_the_bottom_in_order():
    pile, chance, drawn = Pile(["a", "b"], top=["y", "x"], bottom=["q", "p"]), Loaded(1, 0), []
    while pile:
        drawn.append(pile.next_card(chance, "deck"))
        pile.take(drawn[-1])
    assert "".join(drawn) == "yxbaqp"
    assert [draw.bound for draw in chance.draws] == [2, 1]


def test_choosing_a_card_leaves_it_for_the_event_to_take():
    pile = Pile.of("abc")
    assert (pile.next_card(Loaded(2), "deck"), len(pile)) == ("c", 3)


def test_taking_a_card_leaves_its_twin_at_the_bottom():
    pile = Pile(["a", "b"], bottom=["a"])
    pile.take("a")
    assert pile == Pile(["b"], bottom=["a"])
