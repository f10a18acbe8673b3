"""The time of "my games" for somebody with 250 games, as an account and as a guest.

The tables are of every title, and are opened through a real `meadhall serve`. Timing starts once
its workers have caught up. A request is timed from before it is sent until its reply has been read.
"""

import asyncio
import statistics
import time
from itertools import cycle, islice
from typing import Any

import aiohttp
import click
import msgspec
import uvloop

from benchmarks.rig.site import open_site
from domain.games import TITLES
from domain.title import Title

AIM_MS = 30
API = "/api/v1"


async def post(session: aiohttp.ClientSession, path: str, body: object) -> Any:
    async with session.post(API + path, json=body, raise_for_status=True) as reply:
        return await reply.json()


async def start_game(
    member: aiohttp.ClientSession, guest: aiohttp.ClientSession, title: Title
) -> dict[str, str]:
    """Gives what the guest's browser would hold."""
    seats = max(2, title.variants[0].min_seats)
    terms = {"game": title.id, "seats": seats, "clock": {"move_seconds": 86400}}
    table = await post(guest, "/tables", terms)
    for seat in range(seats):
        joining = {"name": f"Player {seat}", "invite": table["invite"]}
        joined = await post(guest if seat else member, f"/tables/{table['id']}/seats", joining)
    return {"table": table["id"], "token": joined["token"]}


async def measure(session: aiohttp.ClientSession, body: object, games: int, tries: int) -> str:
    times, sent = [], msgspec.json.encode(body)
    for _ in range(tries):
        began = time.perf_counter()
        async with session.post(f"{API}/account/games", data=sent, raise_for_status=True) as reply:
            read = await reply.read()
        times.append(1000 * (time.perf_counter() - began))
    if (found := len(msgspec.json.decode(read)["games"])) != games:
        raise click.ClickException(f"{found} games were listed, not {games}.")
    return (
        f"{games} games, {len(read) // 1000} KB; median {statistics.median(times):.1f} ms,"
        f" slowest of {tries} {max(times):.1f} ms (aim {AIM_MS})"
    )


async def run(games: int, tries: int) -> None:
    jar = aiohttp.CookieJar(unsafe=True)
    async with (
        open_site() as site,
        aiohttp.ClientSession(site.served.url, cookie_jar=jar) as member,
        aiohttp.ClientSession(site.served.url) as guest,
    ):
        await post(member, "/accounts", {"name": "Astrid", "password": "mead by the fire"})
        titles = islice(cycle(TITLES.values()), games)
        held = [await start_game(member, guest, title) for title in titles]
        async with asyncio.timeout(120):
            while await site.store.outbox.backlog():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        click.echo(f"account: {await measure(member, {'seats': []}, games, tries)}")
        click.echo(f"guest: {await measure(guest, {'seats': held}, games, tries)}")


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1, 600), default=250, show_default=True)
@click.option("--quick", is_flag=True, help="Ten games, and five requests.")
def main(games: int, quick: bool) -> None:
    uvloop.run(run(*((10, 5) if quick else (games, 100))))


if __name__ == "__main__":
    main()
