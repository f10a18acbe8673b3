"""Seeded games of Feudum with no server, searched for the steps that few games have."""

import hashlib
from functools import cache
from typing import NamedTuple

from domain.messages import Command
from domain.table.aggregate import Table
from domain.table.commands import OpenTable, TakeSeat
from domain.table.terms import Terms
from domain.table.texts import Text
from services.catalogue import shipped_pack
from tests.support.exports import KEY, START, Played, table_id
from tests.support.games.feudum import FEUDUM
from tests.support.games.feudum_mind import kinds

NAMES = ("Astrid", "Bjorn", "Gudrun", "Leif", "Sigrid")
_MOST_GAMES = 40


class Rarity(NamedTuple):
    """A move, after the commit `seq` of a finished game."""

    game: Played
    seq: int
    seat: int
    command: Command


def rarities(wanted, mind):
    """Moves that between them have every wanted kind of step."""
    lacking = set(wanted)
    for number in range(_MOST_GAMES):
        game, found = _seated(f"rarities {number}"), []
        for seat, rule, way in _moves(game, mind):
            if lacking.intersection(steps := kinds(rule, way)):
                found.append(Rarity(game, game.table.state.seq, seat, way[-1].command))
            lacking.difference_update(steps)
            mind.seen.update(steps)
        yield from found
        if not lacking:
            return
    raise LookupError(f"No game had {sorted(lacking)}.")


def _seated(seed):
    secret = hashlib.sha256(seed.encode()).digest()
    game = Played(Table(table_id(seed), FEUDUM, shipped_pack(FEUDUM), secret), [], {}, KEY)
    terms = Terms(game="feudum", variant="advanced", seats=len(NAMES))
    _execute(game, None, OpenTable(terms, (), KEY.public_key))
    for name in NAMES:
        text = game.names[game.last + 1] = Text(name, "salt")
        _execute(game, None, TakeSeat(text.hashed(), f"nonce-{name}"))
    return game


def _moves(game, mind):
    table = game.table
    while table.state.waiting_on:
        seat = table.state.waiting_on[0]
        sight, rule = table.sight(seat), table.question(seat).rule
        way = mind.way(sight._replace(narrow=cache(sight.narrow)), rule)
        yield seat, rule, way
        _execute(game, seat, way[-1].command)


def _execute(game, seat, command):
    game.entries.append(game.table.execute(seat, command, START + 1000 * game.last))
