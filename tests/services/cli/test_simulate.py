import dataclasses
import json

import pytest
from click.testing import CliRunner

from domain.bots import random_bot
from domain.games import TITLES
from domain.messages import tag_of
from services.cli import main

IDLE = ("draw", "end_turn", "discard")


def idler(sight, chance):
    """It never leaves the start, so it loses every race."""
    idle = [each for each in sight.options if tag_of(type(each.command)) in IDLE]
    return random_bot(sight._replace(options=idle), chance)


def simulate(*arguments, **variables):
    result = CliRunner().invoke(main, ["simulate", "ravens", *arguments], env=variables)
    assert result.exit_code == 0, result.output
    return result.stdout


def tally(*arguments, **variables):
    (line,) = simulate("--json", *arguments, **variables).splitlines()
    return json.loads(line)


@pytest.fixture
def standard_bot_is(monkeypatch):
    def replace(bot):
        monkeypatch.setitem(
            TITLES, "ravens", dataclasses.replace(TITLES["ravens"], standard_bot=bot)
        )

    return replace


def test_json_is_one_line_with_the_fields_of_the_contract():
    got = tally("--games", "3")
    assert list(got) == ["games", "finished", "commands", "seconds", "wins"]
    assert (got["games"], got["finished"], len(got["wins"])) == (3, 3, 2)
    assert sum(got["wins"]) >= 3
    assert got["commands"] > 0 and got["seconds"] > 0


def test_the_seed_decides_the_games():
    first, again, other = (tally("--games", "2", "--seed", s) | {"seconds": 0} for s in "aab")
    assert first == again != other


@pytest.mark.parametrize(
    ("bots", "wins"), [("standard,random", [0, 4]), ("random,standard", [4, 0])]
)
def test_wins_go_by_position_in_bots_while_the_bots_change_seats(standard_bot_is, bots, wins):
    seats = {}

    def noting(sight, chance):
        seats[chance] = sight.seat  # each game has a chance of its own
        return idler(sight, chance)

    standard_bot_is(noting)
    assert tally("--games", "4", "--bots", bots)["wins"] == wins
    assert list(seats.values()) in ([0, 1, 0, 1], [1, 0, 1, 0])


def test_one_bot_takes_every_seat_and_each_of_its_moves_is_counted(standard_bot_is):
    seats = []
    standard_bot_is(lambda sight, chance: seats.append(sight.seat) or random_bot(sight, chance))
    got = tally(MEADHALL_GAMES="2", MEADHALL_BOTS="standard")
    assert (got["wins"], got["commands"], set(seats)) == ([2], len(seats), {0, 1})


def test_a_game_that_does_not_end_is_not_counted_as_finished(monkeypatch):
    monkeypatch.setattr("domain.table.selfplay.MOVE_LIMIT", 4)
    got = tally("--games", "2")
    assert (got["games"], got["finished"], got["wins"]) == (2, 0, [0, 0])


def test_the_summary_gives_the_slowest_move(standard_bot_is, monkeypatch):
    thoughts, spent = iter([0.25, 1.5, 0.5]), []

    def thinking(sight, chance):
        spent.append(next(thoughts, 0))
        return random_bot(sight, chance)

    monkeypatch.setattr("time.process_time", lambda: sum(spent))
    standard_bot_is(thinking)
    summary = simulate("--games", "1", "--bots", "standard")
    assert "The slowest move took 1.500 s of CPU." in summary


def test_the_summary_names_the_game_and_each_bot(standard_bot_is):
    standard_bot_is(idler)
    heading, _, *bots = simulate("--games", "2", "--bots", "random,standard").splitlines()
    assert heading == "Odin's Ravens (standard, 2 seats): 2 of 2 games finished."
    assert bots == ["  1. random: 2 wins (100%)", "  2. standard: 0 wins (0%)"]
