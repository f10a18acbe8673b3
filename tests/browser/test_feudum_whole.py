"""Whole games of Feudum, and its rarest questions, by the picture board alone."""

import subprocess
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.games.feudum_lord import Lord
from tests.support.games.feudum_mind import Mind, kinds, typed, way_to
from tests.support.games.feudum_rarities import NAMES, rarities
from tests.support.remote import RemoteTable
from tests.support.served import MEADHALL, environment

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(1800)]

DARK_PHONE = PHONE | {"color_scheme": "dark"}
RARE = frozenset(
    {
        "FEU-3.2 choose_cards tiles",
        "FEU-3.5 attack defender target",
        "FEU-3.5 guild alchemist push function feast",
        "FEU-3.5 guild alchemist push inventions",
        "FEU-3.5 guild knight push rows",
        "FEU-3.5 guild noble push spaces",
        "FEU-3.5 guild farmer trade food",
        "FEU-3.5 move godspeed",
        "FEU-3.5 play_mandate option",
        "FEU-3.5 starve location marker",
        "FEU-3.5 take_seal location marker",
        "FEU-3.5 tax reinforce",
        "FEU-3.5 tend tile",
        "FEU-3.5 withdraw pawn",
        "FEU-7.6 collect locations",
        "FEU-8.2 accept",
        "FEU-8.3 keep_writ writ",
        "FEU-9.4 take_favours goods",
        "FEU-11.5 strike saltpeter",
        "FEU-11.9 accept",
        "FEU-12.2 defend",
        "FEU-12.3 defend",
        "FEU-17.1 nourish wine",
        "FEU-19.1 pass",
    }
)
"""Each by its question's rule, its command, and the fields that it fills."""


@pytest.mark.parametrize(
    ("device", "variant", "seats"),
    [(DESKTOP, "Advanced game", 4), (DARK_PHONE, "Basic game", 3)],
    ids=["desktop", "phone"],
)
def test_a_lord_plays_from_the_front_page_to_the_final_score(visit, served, device, variant, seats):
    player = visit(device)
    page, mind = player.page, Mind(variant)
    lord = Lord(player, mind.seen)
    page.goto(served.url)
    form = page.locator("form[data-game=feudum]")
    form.get_by_text("Table options").click()
    form.get_by_label("Variant").select_option(label=variant)
    form.get_by_role("combobox", name="Seats", exact=True).select_option(label=str(seats))
    form.get_by_role("button", name="Play a bot").click()
    with page.expect_response("**/seats") as seating:
        player.sit("Astrid")
    api, token = seating.value.url.removesuffix("/seats"), seating.value.json()["token"]

    def ask(path="", **request):
        reply = page.request.fetch(
            api + path, headers={"Authorization": f"Bearer {token}"}, **request
        )
        assert reply.ok, reply.text()
        return reply.json()

    def narrow(draft):
        return ask("/options", method="POST", data={"command": draft})["options"]

    while (frame := ask())["status"] != "finished":
        if frame["waiting_on"] == [frame["seat"]]:
            lord.make(frame, mind.way(frame, narrow))
        else:
            player.reach(frame["seq"] + 1)

    player.reach(frame["seq"])
    expect(player.prompt).to_contain_text("win")
    lord.look("the end")
    assert frame["view"]["epoch"] == 5
    assert lord.moves >= 5 * (frame["view"]["round"] - 1)  # a choice of cards, and four of them
    print(f"{lord.moves} moves in {frame['view']['round']} rounds")


def test_each_rare_question_is_answered_by_the_board_at_both_widths(visit, served, tmp_path):
    lords, imported = [Lord(visit(device), set()) for device in (DESKTOP, DARK_PHONE)], set()
    for game, seq, seat, command in rarities(RARE):
        if (id := game.table.id) not in imported:
            imported.add(id)
            (tmp_path / id).write_bytes(game.export())
            importing = [*MEADHALL, "import", tmp_path / id, "--data", served.data_dir]
            subprocess.run(importing, env=environment(), capture_output=True, check=True)
        for lord in lords:
            http = lord.visitor.page.request
            table = RemoteTable(http, served.url, "feudum", *NAMES, fork=(id, seq))
            frame = table.frame(seat)
            way = way_to(typed(command), frame["prompt"]["options"], partial(table.narrow, seat))
            lord.seen.update(set(kinds(frame, way)) - RARE)  # which spares a look at common ones
            table.show(lord.visitor, seat)
            lord.make(frame, way)
    assert [RARE - lord.seen for lord in lords] == [set(), set()]
