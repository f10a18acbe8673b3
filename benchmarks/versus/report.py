"""The figures as ratios, as a table and as a plot."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from benchmarks.versus.load import Rate

Rates = Mapping[str, Rate]

MOVES = {
    "ours": "Meadhall, on disk",
    "memory": "boardgame.io, in memory",
    "file": "boardgame.io, on files",
    "ceiling": "Bare append, HTTP",
    "socket_ceiling": "Bare append, WebSocket",
}
FAN_OUT = {"ours_fanout": "Meadhall", "peer_fanout": "boardgame.io, in memory"}


class Target(NamedTuple):
    ours: str
    theirs: str
    aim: float


TARGETS = {
    "moves_vs_file": Target("ours", "file", 3),
    "moves_vs_memory": Target("ours", "memory", 1),
    "moves_vs_ceiling": Target("ours", "ceiling", 0.4),
    "fanout_vs_peer": Target("ours_fanout", "peer_fanout", 3),
}


def ratios(rates: Rates) -> dict[str, float]:
    return {
        key: round(rates[ours].per_second / rates[theirs].per_second, 3)
        for key, (ours, theirs, _) in TARGETS.items()
    }


def table(rates: Rates, headings: tuple[str, str]) -> Iterator[str]:
    for heading, names in zip(headings, (MOVES, FAN_OUT), strict=True):
        yield f"{heading:<40}{'a second':>9}{'p50 / p99 ms':>17}   CPU µs each"
        for key, rate in _among(names, rates).items():
            parts = " + ".join(f"{part} {used:,.0f}" for part, used in rate.cpu_us.items())
            total = f"{sum(rate.cpu_us.values()):,.0f}"
            cpu = f"{total} = {parts}" if len(rate.cpu_us) > 1 else total
            yield f"  {names[key]:<38}{rate.per_second:>9,}{rate.waited!s:>17}   {cpu}"
        yield ""
    for key, ratio in ratios(rates).items():
        aim = TARGETS[key].aim
        yield f"{key:<18}{ratio:>6.2f}   target {aim:<5}{'holds' if ratio >= aim else 'MISSED'}"


def plot(rates: Rates, headings: tuple[str, str], path: Path) -> None:
    from matplotlib.figure import Figure  # slow to import, and `--json` does without

    figure = Figure(figsize=(7.5, 4), layout="constrained")
    panels = figure.subplots(2, height_ratios=[5, 2])
    for axes, heading, names in zip(panels, headings, (MOVES, FAN_OUT), strict=True):
        shown = _among(names, rates)
        bars = axes.barh(
            [names[key] for key in shown],
            [rate.per_second for rate in shown.values()],
            color=["#a8541b" if key.startswith("ours") else "#9aa5ad" for key in shown],
        )
        axes.bar_label(bars, fmt="{:,.0f}", padding=4)
        axes.set_title(f"{heading}, a second", loc="left")
        axes.invert_yaxis()
        axes.margins(x=0.12)
        axes.set_xticks([])
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    figure.savefig(path, dpi=110)


def _among(names: Mapping[str, str], rates: Rates) -> dict[str, Rate]:
    return {key: rates[key] for key in names if key in rates}
