"""Giving orders over the API, at a table of Odin's Ravens where Ann (seat 0) goes first."""

from tests.support.hall import Sitting

FLIGHT_CARDS = "draw_flight_cards"
FIVE = {"type": "draw", "piles": ["flight"] * 5}
END_TURN = {"type": "end_turn"}


async def ask(table, seat, method, tail, body=None, status=200):
    headers = table.headers(seat)
    reply = await table.client.request(method, table.path(tail), json=body, headers=headers)
    assert reply.status == status, await reply.text()
    return await reply.json()


def do(table, seat, command):
    return ask(table, seat, "POST", "/commands", {"command": command})


def give(table, seat, order):
    return ask(table, seat, "PUT", f"/orders/{order}")


async def queue(table, seat, command, status=200):
    seq = (await table.read("/queue/options", seat))["seq"]
    return await ask(table, seat, "PUT", "/queue", {"command": command, "seq": seq}, status)


async def race(client, **terms):
    """Commit 3 starts it, and in 4 and 5 each draws five flight cards."""
    table = await Sitting.open(client, settings={"first_player": "huginn"}, **terms)
    for seat in (0, 1):
        await do(table, seat, FIVE)
    return table


async def pass_turn(table, seat):
    """Play nothing, and draw and discard by hand."""
    frame = await do(table, seat, END_TURN)
    while frame["waiting_on"] == [seat]:
        frame = await do(table, seat, await table.any_command(seat, frame["prompt"]))
    return frame


def given(own):
    return [order["id"] for order in own["standing"] if order["given"]]


def reported(own):
    return [(report["what"], report["seq"]) for report in own["reports"]]
