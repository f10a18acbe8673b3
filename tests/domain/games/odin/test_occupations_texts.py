"""The texts that are made from the occupations' data say what the cards do."""

import pytest

from tests.support.games.odin import ODIN, PACK

TEXTS = ODIN.card_texts(PACK)


def test_no_occupation_is_a_blank():
    assert [card.id for card in PACK.occupations if not TEXTS[card.id]] == []


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("slowpoke", "pay 1 silver or 1 mead to take 1 oil"),
        ("ship_architect", "pay 3 wood and pay 1 wool or 1 linen to take 1 longship"),
        ("steward", "and either way take 1 silver"),
        ("earl", "pay silver equal to the round's number to take 1 stone house"),
        ("barbarian", "for each game meat or whale meat you served, draw 3 weapons"),
        ("sheep_shearer", "(3: take 1 wool; 4 to 5: take 2 wool; 6 or more: take 3 wool)"),
        ("beach_raider", "12 to 30: take 2 silverware)"),
        ("sower", "take 1 flax if you have at least 1 flax"),
        ("sober_man", "if you served no mead"),
        ("boat_builder", "As soon as you have at least 4 knarrs or longships in all"),
        ("melee_fighter", "you may spend spears"),
    ],
)
def test_a_text_keeps_prices_counts_and_conditions_with_what_they_govern(card, words):
    assert words in TEXTS[card]
