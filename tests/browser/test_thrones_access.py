"""A Game of Thrones by the keyboard alone, as text, and under axe."""

import pytest
from playwright.sync_api import expect

from tests.support.access import (
    assert_accessible,
    assert_table_accessible,
    play_by_keyboard,
    show_text,
)
from tests.support.browser import PHONE
from tests.support.moat_cailin import ORDERS, MoatCailin

ORDER_NAMES = {"march_star": "March +1★", "consolidate": "Consolidate", "defense": "Defense +1"}
ARRYN_AREAS = ("The Mountains of the Moon", "The Eyrie", "The Fingers", "The Twins")


def press(visitor, *labels):
    """Each is reached by Tab and chosen by Enter."""
    left = iter(labels)
    assert play_by_keyboard(visitor, len(labels), lambda _: next(left)) == list(labels)


def cells(visitor, area):
    row = visitor.page.locator("#text-words tr", has=visitor.page.locator(f"th:text-is('{area}')"))
    return row.get_by_role("cell").all_inner_texts()


@pytest.fixture
def arryn(visit):
    return visit(PHONE)


@pytest.fixture
def opening(arryn, served):
    return MoatCailin(arryn.page.request, served.url)


def test_orders_a_march_and_a_card_are_played_by_keyboard_in_the_dock(arryn, opening):
    opening.plan("baratheon", "lannister", "stark")
    opening.show(arryn, "arryn")
    for area, id in zip((*ARRYN_AREAS, "The Narrow Sea"), ORDERS["arryn"].values(), strict=True):
        press(arryn, f"{area}: order", ORDER_NAMES[id])
    press(arryn, "Seal 5 orders", "Pass")
    opening.lannister_stays()
    arryn.reach(opening.frame("arryn")["seq"])
    press(arryn, "March from The Mountains of the Moon…", "Pick knight 3", "Send to Moat Cailin")
    press(arryn, "March 1 knight to Moat Cailin", "Littlefinger")
    expect(arryn.page.locator(".dock [aria-current=true]:focus")).to_contain_text("Littlefinger")
    assert_table_accessible(arryn)
    press(arryn, "Play Littlefinger")
    expect(arryn.page.locator(".combat .attacker")).to_contain_text("Card sealed")


def test_the_text_board_tells_the_map_and_a_combat_and_keeps_secrets(arryn, opening):
    opening.plan("lannister")
    opening.show(arryn, "arryn")
    words = show_text(arryn)
    assert words.index("House Arryn, yours") < words.index("House Baratheon, led by")
    pieces, order, kind, borders = cells(arryn, "Harrenhal")
    assert (pieces, order, kind) == ("1 footman, 1 knight", "face down", "land, castle, 1 power")
    assert set(borders.split(", ")) == {"Blackwater", "Crackclaw Point", "Riverrun", "Stoney Sept"}
    assert cells(arryn, "The Reach")[:3] == ["none", "none", "land, castle"]
    assert "Eddard Stark, strength 4, 2 swords." in words
    for house, count in (("Arryn", 1 + 3), ("Stark", 1)):
        listed = arryn.page.locator(f"section:has(> :text-matches('^{house}.s objectives')) li")
        expect(listed).to_have_count(count)

    opening.seal_a_card()
    arryn.reach(opening.frame("arryn")["seq"])
    words = show_text(arryn)
    assert cells(arryn, "Moat Cailin")[1] == "Defense +1"
    assert "(Arryn) attacks with strength 4" in words
    assert "(Stark) defends with strength 4" in words
    assert "Card: sealed" in words
    assert "Sealed card" not in words

    press(arryn, "Play Alayne Stone", "Lose 1 footman in Moat Cailin")
    expect(arryn.page.locator("#text-words")).to_contain_text("Last combat: Moat Cailin")
    assert cells(arryn, "The Mountains of the Moon")[0] == "1 knight, power token", "it has rallied"


@pytest.mark.thorough
def test_the_key_names_each_sign(arryn, opening):
    opening.show(arryn, "arryn")
    arryn.page.locator("#open-key").press("Enter")
    key = arryn.page.get_by_role("dialog", name="Key")
    expect(key).to_contain_text("Siege engine strength 0, or 4 against a castle")
    expect(key).to_contain_text(f"{opening.player('stark')} (Stark)")
    assert_accessible(arryn)
