"""`examples/bot.py`, as a process with nothing but the standard library, against a real server."""

import asyncio
import re
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

import pytest

from domain.games import TITLES
from tests.support.hall import Sitting

BOT = Path(__file__).parents[2] / "examples/bot.py"


@pytest.fixture
async def url(served, real_site):
    await real_site.worker()
    return f"http://127.0.0.1:{served[1]}"


async def bot(*arguments):
    command = (sys.executable, "-I", "-S", BOT, "--seed", "1", *arguments)
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE, env={})
    try:
        said, complaint = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, said.decode(), complaint.decode()


@pytest.mark.parametrize("game", TITLES)
async def test_it_plays_every_game_to_its_end(url, served, game):
    status, said, complaint = await bot(url, "--game", game)

    assert status == 0, complaint
    table = Sitting(served[2], re.search(r"/tables/(\w+)#seat=", said)[1], "")
    log = await table.log()
    end = await table.read(f"/frames/{len(log)}")
    assert (end["game"], end["status"]) == (game, "finished")
    assert f"The scores are {end['scores']}." in said
    assert any(each["move"] and each["seat"] == 0 and not each["by_bot"] for each in log)


async def test_it_takes_an_invite_or_a_seat_and_says_why_it_cannot(url, served):
    table = await Sitting.open(served[2], people=("Ann",))
    page = f"{url}/tables/{table.id}"
    status, _, complaint = await bot(f"{page}#invite=wrong")
    assert (status, complaint) == (
        1,
        "That invite is not for this table, or has been used or withdrawn.\n",
    )

    both = bot(f"{page}#invite={table.invite}"), bot(f"{page}#seat={table.tokens[0]}")
    said = [said for _, said, _ in await asyncio.gather(*both)]
    (winner,) = (await table.read(seat=0))["winners"]
    assert f"Seat {winner} won." in said[1 - winner]
    assert f"Seat {1 - winner} did not win." in said[winner]
