"""Seeded games of Feudum with no server, searched for the steps that few games have."""

import hashlib
from typing import NamedTuple

import msgspec

from domain.table.aggregate import Table
from domain.table.commands import OpenTable, TakeSeat
from domain.table.terms import Terms
from domain.table.texts import Text
from projections.frames import frame_of
from services.catalogue import shipped_pack
from tests.support.exports import KEY, START, Played, table_id
from tests.support.games.feudum import FEUDUM
from tests.support.games.feudum_mind import Mind, kinds, typed

NAMES = ("Astrid", "Bjorn", "Gudrun", "Leif", "Sigrid")
_MOST_GAMES = 40


class Rarity(NamedTuple):
    """A move, after the commit `seq` of a finished game."""

    game: Played
    seq: int
    seat: int
    command: dict


def rarities(wanted):
    """Moves that between them have every wanted kind of step."""
    lacking, mind = set(wanted), Mind("rarities")
    for number in range(_MOST_GAMES):
        game, found = _seated(f"rarities {number}"), []
        for frame, way in _moves(game, mind):
            if lacking.intersection(steps := kinds(frame, way)):
                found.append(Rarity(game, frame["seq"], frame["seat"], way[-1]["command"]))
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
        frame = _plain(frame_of(table, seat, game.names))
        way = mind.way(frame, lambda draft, seat=seat: _plain(table.narrow(seat, typed(draft))))
        yield frame, way
        _execute(game, seat, typed(way[-1]["command"]))


def _execute(game, seat, command):
    game.entries.append(game.table.execute(seat, command, START + 1000 * game.last))


def _plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))
