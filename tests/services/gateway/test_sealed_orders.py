import asyncio

import pytest

from tests.support.hall import Sitting

SEATS = range(6)


@pytest.mark.rules("GOT-9.6", "GOT-20.2")
async def test_six_houses_sending_orders_at_once_are_all_accepted_with_one_reveal(site):
    names = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
    table = await Sitting.open(await site.gateway(), names, game="thrones", variant="base", seats=6)
    tabs = [table, table.through(await site.gateway())]
    prompts = [(await tabs[n % 2].read(seat=n))["prompt"] for n in SEATS]
    commands = [await tabs[n % 2].any_command(n, prompts[n]) for n in SEATS]
    before = await table.seq()

    replies = await asyncio.gather(
        *(tabs[n % 2].send(n, commands[n], prompts[n]["id"]) for n in SEATS)
    )

    assert [reply.status for reply in replies] == [200] * 6
    receipts = [(await reply.json())["receipt"]["seq"] for reply in replies]
    assert sorted(receipts) == list(range(before + 1, before + 7))
    sent = {each["area"]: each["order"] for command in commands for each in command["orders"]}
    for tab in tabs:
        events = [event for commit in (await tab.log())[before:] for event in commit["events"]]
        told = ["orders_sealed"] * 6 + ["planning_ended"] + ["orders_revealed"] * 6
        assert [event["type"] for event in events] == told
        assert not any("value" in event["orders"] for event in events[:6])
        areas = (await tab.read())["view"]["areas"]
        assert {id: area["order"] for id, area in areas.items() if "order" in area} == sent
