"""Whole games of Feudum, and its rarest questions, by the picture board alone."""

import subprocess

import pytest

from tests.support.games.feudum_mind import Hoarder, Mind, kinds
from tests.support.games.feudum_rarities import NAMES, rarities
from tests.support.games.feudum_sitter import FeudumSitter
from tests.support.reaching import way_to
from tests.support.remote import RemoteTable
from tests.support.served import MEADHALL, environment
from tests.support.sitter import SCREENS

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(1800)]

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
GUILD_WORK = frozenset(
    f"FEU-3.5 guild {guild} {function} function"
    for guild in ("farmer", "merchant", "alchemist", "knight", "noble", "monk")
    for function in ("trade", "push", "pull")
)


@pytest.mark.parametrize(
    ("screen", "variant", "seats"), [("desktop", "Advanced game", 4), ("phone", "Basic game", 3)]
)
def test_a_whole_game_is_played_by_the_board(visit, served, tmp_path, screen, variant, seats):
    astrid = FeudumSitter(visit(SCREENS[screen]), tmp_path, variant)
    astrid.sit_with_bots(served.url, Variant=variant, Seats=seats)
    astrid.play_to_the_end()
    view = astrid.frame["view"]
    assert view["epoch"] == 5
    assert astrid.moves >= 5 * (view["round"] - 1)  # a choice of cards, and four of them


@pytest.mark.parametrize(
    ("mind", "wanted"),
    [(Mind, RARE | GUILD_WORK), (Hoarder, {"FEU-8.4 discard_writ writ"})],
    ids=["any", "hoarding"],
)
def test_each_rare_question_is_answered_by_the_board_at_both_widths(
    own_served, visit, tmp_path, mind, wanted
):
    lords = [FeudumSitter(visit(device), tmp_path / name) for name, device in SCREENS.items()]
    imported = set()
    for game, seq, seat, command in rarities(wanted, mind("rarities")):
        if (id := game.table.id) not in imported:
            imported.add(id)
            (tmp_path / id).write_bytes(game.export())
            importing = [*MEADHALL, "import", tmp_path / id, "--data", own_served.data_dir]
            subprocess.run(importing, env=environment(), capture_output=True, check=True)
        for lord in lords:
            table = RemoteTable(lord.page.request, own_served.url, "feudum", *NAMES, fork=(id, seq))
            sight = lord.take_over(table, seat)
            common = set(kinds(lord.rule, way_to(command, sight))) - wanted
            lord.seen |= common  # which spares a look at them
            lord.play(sight, command)
    assert [wanted - lord.seen for lord in lords] == [set(), set()]
