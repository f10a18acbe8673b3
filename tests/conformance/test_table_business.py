"""Every game, played with take-backs, votes, disputes and substitutes in between."""

import random

import msgspec
import pytest

from domain.bots import random_bot
from domain.chance import Chance
from domain.games import TITLES
from domain.refusals import Refused
from domain.table import commands, matters
from domain.table.aggregate import Table
from domain.table.events.history import rewinds_in
from domain.table.offers import table_options
from domain.table.opening import game_events
from domain.table.terms import Origin, Terms
from domain.table.texts import Text
from projections.frames import frame_of
from projections.log import log_of
from services.catalogue import shipped_pack
from services.play.texts import set_words_aside
from tests.support.exports import KEY, Played, fewest_seats, short_game, verified
from tests.support.tables import position, restored, seed_of

each_game = pytest.mark.parametrize("title", TITLES.values(), ids=list(TITLES))
STEPS = 260


class Walk:
    def __init__(self, title, terms=None, inherited=()):
        variant = title.variants[0]
        terms = terms or Terms(game=title.id, variant=variant.id, seats=fewest_seats(variant))
        self.table = Table("walk", title, shipped_pack(title), seed_of("walk"))
        self.rng, self.whim = random.Random(title.id), Chance(seed_of("whim"))
        referee = Text("Ragna", "salt")
        opening = commands.OpenTable(terms, (), KEY.public_key, referee.hashed())
        entry = self.table.propose(None, opening, 0, inherited=inherited)
        self.table.confirm(entry)
        self.entries, self.texts, self.games = [entry], {1: referee}, {}
        while self.table.state.status == "open":
            self.sit(commands.TakeSeat)
        self.do(None, commands.TakeOffice("referee"))

    def do(self, seat, command, by_bot=False):
        command, text = set_words_aside(command)
        entry = self.table.execute(seat, command, 1000 * len(self.entries), by_bot=by_bot)
        self.entries.append(entry)
        if text:
            self.texts[entry.commit.seq] = text
        if self.table.game:
            self.games[entry.commit.seq] = msgspec.msgpack.encode(self.table.game.state)

    def sit(self, command, *seat):
        name = self.texts[len(self.entries) + 1] = Text("Somebody", str(len(self.entries)))
        self.do(None, command(*seat, name.hashed()))

    def step(self):
        state, rng = self.table.state, self.rng
        if offered := [seat for seat, player in state.players.items() if player.offered]:
            self.sit(commands.TakeOver, offered[0])
        elif rng.random() < 0.6:
            self.move()
        else:
            party = rng.choice([*state.voters(), "referee"])
            options = [o for o in table_options(state, party, "ABCDEF") if not ends_it(o.command)]
            if options:
                chosen = rng.choice(options[: rng.choice((1, 2, 3, 99))])
                self.do(None if party == "referee" else party, chosen.command)

    def move(self):
        seat = self.rng.choice(self.table.state.waiting_on)
        self.do(seat, random_bot(self.table.sight(seat), self.whim))

    def exported(self):
        while self.table.state.status != "finished":
            self.do(self.table.state.voters()[0], commands.Resign())
        return Played(self.table, self.entries, self.texts, KEY).export()


def ends_it(command):
    leaving = (commands.Resign(), commands.HandOver("bot"), commands.Propose(matters.Abandon()))
    return command in leaving


@each_game
def test_every_table_option_is_accepted_and_history_still_folds_and_verifies(title):
    walk = Walk(title)
    for _ in range(STEPS):
        if walk.table.state.status == "playing":
            walk.step()
    table = walk.table
    rewinds = [(e.commit.seq, rewind) for e in walk.entries for rewind in rewinds_in([e])]
    assert {rewind.seat is None for _, rewind in rewinds} == {True, False}
    for seq, rewind in rewinds:
        assert walk.games[seq] == walk.games[rewind.to]

    folded = Table(table.id, title, table.pack, table.seed)
    for entry in walk.entries:
        folded.fold(table.codec.entry(entry.body, entry.hash))
    assert position(folded) == position(restored(table)) == position(table)
    for who in (0, "public", "referee"):
        assert msgspec.json.encode(frame_of(table, who, walk.texts))
        assert len(log_of(table, walk.entries, who, walk.texts)) == table.state.seq
    assert verified(walk.exported()).verdict == "sound"


@pytest.mark.rules("TBL-1.4")
@each_game
def test_a_fork_starts_from_the_position_and_verifies(title):
    source = short_game(title)
    then = source.table.as_of(12)
    terms = msgspec.structs.replace(then.state.terms, origin=Origin("source", 12, then.state.hash))
    walk = Walk(title, terms, game_events(source.entries[:12], then.state))
    assert walk.table.game.state == then.game.state
    assert walk.table.state.waiting_on == then.state.waiting_on
    for _ in range(5):
        walk.move()
    assert verified(walk.exported()).verdict == "sound"

    with pytest.raises(Refused, match=r"TBL-1\.4"):
        Walk(title, terms, game_events(source.entries[:1], then.state))
