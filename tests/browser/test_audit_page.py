"""The audit's page, for a player who has just lost a battle."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.moat_cailin import MoatCailin


def test_a_battle_is_explained_on_a_phone_and_opens_at_the_end(served, visit):
    stark, watcher = visit(PHONE), visit()
    war = MoatCailin(stark.page.request, served.url)
    war.attack()
    sealed = war.send("arryn", "play_card", card="bronze_yohn_royce")["seq"]
    war.send("stark", "play_card", card="catelyn_stark")
    war.show(stark, "stark")

    page = stark.page
    page.goto(f"{war.table.url}/audit/{sealed}")
    expect(page.locator("#verdict")).to_contain_text("Sound")
    story = page.get_by_role("region", name="The combat in Moat Cailin: Arryn against Stark")
    attack = story.get_by_role("table", name="Attack: Arryn")
    expect(attack.get_by_role("row", name="1 knight").get_by_role("cell")).to_have_text("+2")
    expect(story.locator("[aria-current]")).to_contain_text("(Arryn) seals a card.")
    expect(page.locator("#choice")).to_contain_text("Until the game ends")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    story.get_by_role("link", name="GOT-12.10").first.click()
    expect(page.locator("blockquote:target")).to_be_in_viewport()
    expect(page.locator("blockquote:target")).to_contain_text("The higher total wins.")

    page.get_by_role("link", name="Next").click()
    expect(page.locator("#chosen")).to_have_text("Chose: Play Catelyn Stark")
    address = f"/tables/{war.table.url.rpartition('/')[2]}"
    dispute = page.get_by_role("link", name="Dispute this move")
    expect(dispute).to_have_attribute("href", f"{address}?dispute={sealed + 1}")

    page = watcher.page
    page.goto(f"{war.table.url}/audit/{sealed}")
    expect(page.locator("#chance")).to_contain_text("When the game ends")
    expect(page.get_by_role("link", name="Dispute this move")).to_have_count(0)
    for house in ("arryn", "baratheon", "lannister"):
        war.send(house, "resign")
    page.reload()
    expect(page.locator("#chosen")).to_have_text("Chose: Play Bronze Yohn Royce")
    page.goto(f"{war.table.url}/audit/5")
    page.get_by_text("Houses: 4 draws").click()
    expect(page.get_by_text("Block = HMAC-SHA256(key, input)").first).to_be_visible()
