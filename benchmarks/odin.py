"""The slowest listing of a tile's spots on a board, and the largest frame, in A Feast for Odin.

Both are taken from self-played four-player games. Listings are also timed on every empty board.
"""

import time
from collections.abc import Iterator

import click
import msgspec

from domain.games.odin import TITLE
from domain.games.odin.components import OdinPack
from domain.games.odin.puzzle import Layout, cells_of, placements
from domain.table.selfplay import SelfPlay
from domain.table.terms import Terms
from projections.frames import frame_of
from services.catalogue import shipped_pack

_LATE = 6
"""The first round that counts as late."""
_TRIES = 5
"""The best is taken, since other work on the machine only ever adds time."""


def listing_times(
    pack: OdinPack, layout: Layout, cold: bool
) -> Iterator[tuple[float, int, str, str]]:
    for item in pack.piece:
        seconds = []
        for _ in range(_TRIES):
            if cold:
                cells_of.cache_clear()
            began = time.process_time()
            spots = placements(pack, layout, item)
            seconds.append(time.process_time() - began)
        yield min(seconds), len(spots), item, layout.board


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=1), default=6, show_default=True)
def main(games: int) -> None:
    pack, largest = shipped_pack(TITLE), 0
    layouts = {Layout(board.id) for board in pack.components.boards}
    for number in range(games):
        variant = TITLE.variants[number % len(TITLE.variants)].id
        terms = Terms(game=TITLE.id, variant=variant, seats=4)
        play = SelfPlay(TITLE, pack, terms, ["standard"] * terms.seats, str(number))
        for entry in play:
            state = play.table.running_game().state
            for seat in entry.commit.waiting_on if state.round >= _LATE else ():
                largest = max(largest, len(msgspec.json.encode(frame_of(play.table, seat, {}))))
        layouts.update(layout for player in state.players for layout in player.boards)
    for cold in (False, True):
        seconds, spots, item, board = max(
            each for layout in layouts for each in listing_times(pack.components, layout, cold)
        )
        click.echo(
            f"Slowest listing{', with empty caches' * cold}, of {len(layouts)} layouts:"
            f" {seconds * 1000:.2f} ms for {spots} spots of {item} on {board} (target: 2 ms)"
        )
    click.echo(f"Largest late frame, of {games} games: {largest / 1000:.1f} KB (target: 100 KB)")


if __name__ == "__main__":
    main()
