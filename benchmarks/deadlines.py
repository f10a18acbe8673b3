"""What waiting deadlines cost an idle `meadhall serve`: all its processes, Redis included.

The same server is measured empty, and then with that many deadlines filed a day or more ahead.
They are filed as a projector files them, without their tables, which nothing reads until then.
"""

import asyncio

import click
import uvloop

from benchmarks.rig.gauges import cpu_seconds, cpu_since
from benchmarks.rig.site import Site, open_site
from services.play.clock import wall_clock
from services.play.credentials import new_table_id
from services.store.keys import table_keys
from services.store.link import Link

DAY_MS = 24 * 3600 * 1000
SETTLING_SECONDS = 3


async def idle_share(site: Site, seconds: float) -> str:
    await asyncio.sleep(SETTLING_SECONDS)
    before = cpu_seconds(site.pids)
    await asyncio.sleep(seconds)
    shares = {part: used / seconds for part, used in cpu_since(before, site.pids).items()}
    parts = ", ".join(f"{part} {share:.2%}" for part, share in shares.items())
    return f"{sum(shares.values()):.2%} of a core ({parts})"


async def file_deadlines(link: Link, count: int) -> None:
    tomorrow, by_shard = wall_clock() + DAY_MS, dict[str, list[int | str]]()
    for number in range(count):
        id = new_table_id()
        by_shard.setdefault(table_keys(id).shard.deadlines, []).extend((tomorrow + number, id))
    await link.calls([("ZADD", key, *deadlines) for key, deadlines in by_shard.items()])


@click.command(help=__doc__)
@click.option("--deadlines", type=click.IntRange(min=1), default=100_000, show_default=True)
@click.option(
    "--seconds",
    type=click.FloatRange(min=1),
    default=60.0,
    show_default=True,
    help="Of each measurement. CPU time is counted in hundredths of a second.",
)
def main(deadlines: int, seconds: float) -> None:
    async def run() -> None:
        async with open_site() as site:
            click.echo(f"No deadlines: {await idle_share(site, seconds)}")
            await file_deadlines(site.store.link, deadlines)
            click.echo(f"{deadlines:,} deadlines: {await idle_share(site, seconds)}")

    uvloop.run(run())


if __name__ == "__main__":
    main()
