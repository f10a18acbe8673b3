"""Meadhall against boardgame.io and against a bare durable append, on this machine.

Each run has fresh server processes. Contenders take turns, and each figure is its median round's.
The first use installs the peer with npm.
"""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

import click
import msgspec
import uvloop

from benchmarks.rig.gauges import allow_many_sockets, fsync_ms
from benchmarks.rig.wire import Failed
from benchmarks.versus import load, report
from benchmarks.versus.ceiling import ceiling
from benchmarks.versus.load import Contender, Rate
from benchmarks.versus.ours import meadhall
from benchmarks.versus.peer import install, peer

Starter = Callable[[Path], AbstractContextManager[Contender]]
Loop = Callable[[Contender], Awaitable[Rate]]


def run_once(start: Starter, loop: Loop, patience: float) -> Rate:
    async def measure(contender: Contender) -> Rate:
        return await asyncio.wait_for(loop(contender), patience)

    with tempfile.TemporaryDirectory() as folder, start(Path(folder, "data")) as contender:
        try:
            return uvloop.run(measure(contender))
        except* (Failed, TimeoutError) as errors:
            raise click.ClickException(f"The run failed: {errors.exceptions[0]!r}") from None


@click.command(help=__doc__)
@click.option("--quick", is_flag=True, help="One round of 3 s runs.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON, and no plot.")
@click.option("--tables", type=click.IntRange(1, 1000), default=32, show_default=True)
@click.option("--spectators", type=click.IntRange(1, 10_000), default=1000, show_default=True)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default="versus.png",
    show_default=True,
)
def main(quick: bool, as_json: bool, tables: int, spectators: int, plot: Path) -> None:
    if not plot.parent.is_dir() or plot.suffix not in (".png", ".svg", ".pdf"):
        raise click.BadParameter(
            "name a .png, .svg or .pdf in a folder that exists.", None, None, "--plot"
        )
    rounds, seconds = (1, 3.0) if quick else (3, 5.0)
    moves = partial(load.moves, tables=tables, seconds=seconds)
    fan_out = partial(load.fan_out, spectators=spectators, seconds=seconds / 2)
    runs: dict[str, tuple[Starter, Loop]] = {
        "ours": (meadhall, moves),
        "memory": (lambda _: peer(None), moves),
        "file": (peer, moves),
        "ceiling": (ceiling, moves),
        "ours_fanout": (meadhall, fan_out),
        "peer_fanout": (lambda _: peer(None), fan_out),
    }
    if not quick:
        runs["socket_ceiling"] = (partial(ceiling, by_socket=True), moves)

    allow_many_sockets()
    click.echo("Looking for the peer", err=True)
    install()
    found: dict[str, list[Rate]] = {key: [] for key in runs}
    for number, key in enumerate(turns := [*runs] * rounds, 1):
        name = report.MOVES.get(key) or f"{report.FAN_OUT[key]}, fan-out"
        click.echo(f"[{number:>2}/{len(turns)}] {name}: ", err=True, nl=False)
        found[key].append(rate := run_once(*runs[key], patience=10 * seconds + 60))
        click.echo(f"{rate.per_second:,} a second", err=True)
    rates = {
        key: sorted(each, key=lambda r: r.per_second)[rounds // 2] for key, each in found.items()
    }
    with tempfile.TemporaryDirectory() as folder:
        fsync = fsync_ms(Path(folder))

    if as_json:
        figures = {
            key: rate._asdict() | {"waited": rate.waited._asdict()} for key, rate in rates.items()
        }
        line = {**report.ratios(rates), "fsync_ms": fsync, "runs": figures}
        click.echo(msgspec.json.encode(line))
        return
    headings = f"Moves at {tables:,} tables", f"Deliveries to {spectators:,} spectators"
    report.plot(rates, headings, plot)
    click.echo("\n".join(["", *report.table(rates, headings), ""]))
    click.echo(f"A bare fsync takes {fsync} ms here. The plot is in {plot}.")


if __name__ == "__main__":
    main()
