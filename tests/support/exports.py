"""Finished games with their exports, and an operator who rewrites them."""

import base64
import hashlib
import json
from dataclasses import dataclass, replace
from functools import cache

from domain.chance import Chance
from domain.commits import GENESIS, Entry, chain_hash
from domain.games import TITLES
from domain.proof.export import commit_line, export_lines, seal_line
from domain.proof.verify import verify_export
from domain.receipts import Receipt
from domain.table.aggregate import Table
from domain.table.commands import OpenTable, Resign, TakeSeat
from domain.table.terms import Terms
from domain.table.texts import Text
from services.catalogue import shipped_pack
from services.signing import ServerKey, signature_holds

KEY = ServerKey(hashlib.sha256(b"the server's key").digest())
OTHER_KEY = ServerKey(hashlib.sha256(b"another key").digest())
NAMES = ("Åsa", "Björn 🐦", "Cai", "Dagný", "Egil", "Frida")
START = 1_750_000_000_000


@dataclass(frozen=True)
class Played:
    table: Table
    entries: list[Entry]
    names: dict[int, Text]
    key: ServerKey

    @property
    def last(self):
        return len(self.entries)

    def receipt(self, seq):
        return Receipt.issue(self.key, self.table.id, seq, self.entries[seq - 1].hash)

    def lines(self):
        """The header, the pack, commit `seq` at index `seq + 1`, and the seal."""
        return list(export_lines(self.table, self.entries, self.names, self.receipt(self.last)))

    def export(self):
        return b"".join(self.lines())


def fewest_seats(variant):
    """With an opponent, if the variant has room for one."""
    return min(max(2, variant.min_seats), variant.max_seats)


def table_id(seed):
    """Of the form that a server gives."""
    return base64.b32encode(hashlib.sha256(f"table {seed}".encode()).digest()).decode().lower()[:20]


@cache
def played(
    title,
    *,
    variant=None,
    people=None,
    moves=None,
    seed="one",
    key=KEY,
    names=NAMES,
    bot="standard",
):
    """A game of people, or of `people` and bots. After `moves` moves the people resign."""
    variant = variant or title.variants[0]
    seats = fewest_seats(variant)
    people = seats if people is None else people
    secret = hashlib.sha256(f"seed {seed}".encode()).digest()
    table = Table(table_id(seed), title, shipped_pack(title), secret)
    whim, entries, seated = Chance(hashlib.sha256(secret).digest()), [], {}

    def execute(seat, command, by_bot=False):
        entries.append(table.execute(seat, command, START + 1000 * len(entries), by_bot=by_bot))

    terms = Terms(game=title.id, variant=variant.id, seats=seats)
    execute(None, OpenTable(terms, (bot,) * (seats - people), key.public_key))
    for seat, text in enumerate(names[:people]):
        name = seated[len(entries) + 1] = Text(text, f"salt-{seat}")
        execute(None, TakeSeat(name.hashed(), f"nonce-{seat}"))
    stop = None if moves is None else len(entries) + moves
    while waiting := table.state.waiting_on:
        if len(entries) == stop:
            for seat in range(people):
                if table.state.status != "finished":
                    execute(seat, Resign())
            stop = None
            continue
        seat = whim.pick("seat", waiting)
        command = title.bots[bot](table.sight(seat), whim)
        execute(seat, command, by_bot=bool(table.state.bot_for(seat)))
    return Played(table, entries, seated, key)


def short_game(title, **options):
    """Small enough to verify once for each of its lines."""
    return played(title, moves=16, bot="random", **options)


def verified(data, titles=TITLES, receipts=()):
    data = data if isinstance(data, bytes) else b"".join(data)
    return verify_export(data, titles, signature_holds, receipts)


def revised(title, by=1, **changes):
    """The registry of a release whose rules revision is another."""
    return {title.id: replace(title, revision=title.revision + by, **changes)}


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def commits_of(game):
    """As plain JSON, to be edited."""
    return [json.loads(entry.body) for entry in game.entries]


def signed_again(game, commits, key=KEY):
    """What an operator can make of these commits, or their bytes: every hash and the seal hold."""
    lines, hash = game.lines()[:2], GENESIS
    for seq, commit in enumerate(commits, start=1):
        body = commit if isinstance(commit, bytes) else compact(commit)
        hash = chain_hash(hash, game.table.seed, seq, body)
        lines.append(commit_line(hash, body) + b"\n")
    return b"".join([*lines, seal_line(Receipt.issue(key, game.table.id, len(commits), hash))])


def fields_of(value):
    """Every place in a JSON value that holds another, as (holder, key)."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from fields_of(value[key])
