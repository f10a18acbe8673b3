"""Bots playing a pack, to see that its games end and break nothing."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from domain.packs import Pack
from domain.table.opening import settle_terms
from domain.table.selfplay import SelfPlay
from domain.table.terms import Terms
from domain.title import Title
from domain.words import abridged

GAME_SECONDS = 30.0
"""Of processor time, so that a busy machine fails no pack."""


class Trial(NamedTuple):
    terms: Terms
    finished: int
    failure: str | None


class _OutOfTime(BaseException):
    """Not an `Exception`, so that no game can catch it."""


def trials(title: Title, pack: Pack, games: int, seconds: float) -> Iterator[Trial]:
    """Every variant and seat count gets one game, and more while its share of the time lasts."""
    tables = [
        settle_terms(title, Terms(game=title.id, variant=variant.id, seats=seats), ())
        for variant in title.variants
        for seats in range(variant.min_seats, variant.max_seats + 1)
    ]
    for terms in tables:
        deadline, finished, failure = time.monotonic() + seconds / len(tables), 0, None
        while finished < games and not (failure := _play(title, pack, terms, finished)):
            finished += 1
            if time.monotonic() > deadline:
                break
        yield Trial(terms, finished, failure)


def _play(title: Title, pack: Pack, terms: Terms, number: int) -> str | None:
    """What went wrong, if anything. Standard bots play as people would, random ones try it all."""
    bot, moves = ("standard", "random")[number % 2], 0
    game = f"a game between {bot} bots"
    try:
        with _time_limit(GAME_SECONDS):
            play = SelfPlay(title, pack, terms, [bot] * terms.seats, f"trial {number}")
            for _ in play:
                moves += 1
                if broken := next(iter(title.broken_invariants(play.table.game)), None):
                    return f"{game} broke a rule at move {moves}: {broken}"
    except _OutOfTime:
        return f"{game} had not ended after {GAME_SECONDS:g} seconds and {moves:,} moves"
    except Exception as error:
        return f"{game} crashed after move {moves} ({type(error).__name__}: {abridged(error)})"
    if play.table.state.status != "finished":
        return f"{game} had not ended after {moves:,} moves"
    return None


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """By a signal, since a pack can make a single move endless."""

    def expire(*_: object) -> None:
        raise _OutOfTime

    earlier = signal.signal(signal.SIGVTALRM, expire)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)
