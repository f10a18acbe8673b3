"""Tables with no server, for tests of the rules."""

import hashlib

from domain.table.aggregate import Table
from domain.table.commands import OpenTable, TakeSeat
from domain.table.terms import Terms
from domain.table.texts import Hashed
from services.catalogue import shipped_pack

PUBLIC_KEY = "ab" * 32


def seed_of(word):
    return hashlib.sha256(word.encode()).digest()


def terms_for(title, **terms):
    """The default variant with its fewest seats, unless `terms` says otherwise."""
    variant = title.variants[0]
    return Terms(**{"game": title.id, "variant": variant.id, "seats": variant.min_seats} | terms)


def blank_table(title, *, pack=None, seed="seed"):
    return Table("table", title, pack or shipped_pack(title), seed_of(seed))


def open_table(title, *, pack=None, seed="seed", bots=(), **terms):
    table = blank_table(title, pack=pack, seed=seed)
    table.execute(None, OpenTable(terms_for(title, **terms), tuple(bots), PUBLIC_KEY), 0)
    return table


def fill_seats(table):
    """Seats people until the game starts, and gives their commits."""
    entries = []
    while table.state.status == "open":
        entries.append(
            table.execute(None, TakeSeat(Hashed(f"name {table.state.seq}")), table.state.at)
        )
    return entries


def started_table(title, **options):
    table = open_table(title, **options)
    fill_seats(table)
    return table


def restored(table, snapshot=None):
    """A separate table at the same position, or at that of `snapshot`, through real bytes."""
    return Table(table.id, table.title, table.pack, table.seed, snapshot or table.snapshot())


def position(table):
    """All of a table's state, for comparing."""
    return table.state, table.game.state if table.game else None
