from random import Random

import pytest

from domain.games.odin.puzzle import GAP, Banquet, Dish
from domain.refusals import Refused
from tests.support.games.odin_puzzle import PACK

rules = pytest.mark.rules
LARDER = {"flax": 2, "mead": 1, "peas": 1, "silver": 1, "ore": 1}


def row(text):
    """`flax3 gap1` is flax over three cells, then a gap."""
    return tuple(Dish(word[:-1], int(word[-1])) for word in text.split())


@rules("ODIN-10.2", "ODIN-10.3", "ODIN-10.4")
@pytest.mark.parametrize(
    ("dishes", "rule", "words"),
    [
        ("flax3 mead1 flax3", "ODIN-10.4", "1 tile of flax"),
        ("flax3 peas2 mead2", "ODIN-10.3", "peas would, at cell 4"),
        ("ore1", "ODIN-10.2", "not ore"),
        ("dragon1", "ODIN-10.2", "'dragon'"),
        ("silver1 silver1", "ODIN-10.2", "only 1 silver"),
        ("beans2", "ODIN-10.2", "no beans"),
        ("flax2", "ODIN-10.4", "3 or 1"),
        ("gap2", "ODIN-10.2", "one cell"),
        ("flax3 mead2 gap1 peas2", "ODIN-10.2", "7 open cells"),
    ],
)
def test_a_bad_feast_is_refused_with_the_good_at_fault(dishes, rule, words):
    with pytest.raises(Refused, match=words) as caught:
        Banquet(PACK, 7, LARDER).check(row(dishes))
    assert caught.value.rule == rule


@rules("ODIN-10.3", "ODIN-10.5")
@pytest.mark.parametrize(
    ("dishes", "empty"),
    [
        ("flax3 mead2 flax1 silver1", 0),
        ("flax3 gap1 peas2 gap1", 2),
        ("flax3 gap1 peas2", 2),
        ("", 7),
    ],
)
def test_the_empty_cells_of_a_legal_feast_are_counted(dishes, empty):
    assert Banquet(PACK, 7, LARDER).check(row(dishes)) == empty


@rules("ODIN-10.4")
def test_squares_are_not_limited_and_a_horse_cannot_stand_upright():
    assert Banquet(PACK, 6, {"beans": 2, "mead": 1}).check(row("beans2 mead2 beans2")) == 0
    banquet = Banquet(PACK, 12, {"horse": 2, "pig": 1, "cattle": 1})
    assert set(banquet.next_dishes(())) == set(row("horse5 pig3 pig2 cattle4 cattle3 gap1"))
    assert Dish("horse", 5) not in banquet.next_dishes(row("horse5 gap1"))


@rules("ODIN-10.4")
def test_a_card_may_let_a_second_tile_lie_lengthwise():
    dishes = row("peas2 gap1 peas2")
    assert Banquet(PACK, 5, {"peas": 2}, lengthwise={"peas": 2}).check(dishes) == 1
    with pytest.raises(Refused):
        Banquet(PACK, 5, {"peas": 2}).check(dishes)


@rules("ODIN-10.1")
def test_a_table_with_no_open_cell_takes_nothing():
    banquet = Banquet(PACK, 0, LARDER)
    assert (banquet.check(()), banquet.next_dishes(()), banquet.suggestion()) == (0, [], ())


def test_the_suggestion_spares_silver_and_animals_when_crops_and_mead_will_do():
    stock = {"flax": 1, "mead": 1, "peas": 1, "silver": 9, "cattle": 2}
    served = Banquet(PACK, 7, stock).suggestion()
    assert sorted(dish.item for dish in served) == ["flax", "mead", "peas"]


@pytest.mark.parametrize("seed", range(40))
def test_the_suggestion_is_legal_and_no_feast_has_fewer_gaps(seed):
    random = Random(seed)
    food = [good.id for good in PACK.goods if good.colour in ("orange", "red")]
    stock = {item: random.randint(1, 3) for item in random.sample(food, random.randint(0, 3))}
    banquet = Banquet(PACK, random.randint(1, 9), stock | {"silver": random.randint(0, 1)})

    def fewest_gaps(dishes):
        rest = [fewest_gaps((*dishes, dish)) for dish in banquet.next_dishes(dishes)]
        return min(rest) if rest else dishes.count(Dish(GAP))

    assert banquet.check(banquet.suggestion()) == fewest_gaps(())
