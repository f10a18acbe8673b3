"""Finished games in which more happened than moves: disputes, rewinds, substitutes and forks."""

import hashlib
from functools import cache

from domain.chance import Chance
from domain.table.aggregate import Table
from domain.table.commands import (
    AnswerDispute,
    CallTime,
    Dispute,
    HandOver,
    OpenTable,
    Propose,
    RecordRestore,
    Resign,
    TakeBack,
    TakeOver,
    TakeSeat,
    Vote,
)
from domain.table.matters import Pause, Rewind
from domain.table.opening import game_events
from domain.table.terms import Clock, Origin, Terms
from domain.table.texts import Text
from services.catalogue import shipped_pack
from tests.support.exports import KEY, NAMES, START, Played, fewest_seats, table_id


class Recording:
    """A table of people who move at random."""

    def __init__(self, title, seed, *, origin=None, inherited=(), referee=None, **terms):
        secret = hashlib.sha256(seed.encode()).digest()
        self.table = Table(table_id(seed), title, shipped_pack(title), secret)
        self.entries, self.texts, self.whim = [], {}, Chance(secret[::-1])
        self.waited = 0
        self.seats = range(fewest_seats(variant := title.variants[0]))
        terms = Terms(
            game=title.id, variant=variant.id, seats=len(self.seats), origin=origin, **terms
        )
        opening = OpenTable(terms, (), KEY.public_key, referee and self.said(referee))
        self.do(None, opening, inherited=inherited)
        for seat in self.seats:
            self.do(None, TakeSeat(self.said(NAMES[seat]), f"{seed} {seat}"))

    def said(self, words):
        seq = len(self.entries) + 1
        self.texts[seq] = Text(words, f"salt-{seq}")
        return self.texts[seq].hashed()

    def do(self, seat, command, **how):
        at = START + 1000 * (len(self.entries) + self.waited)
        entry = self.table.propose(seat, command, at, **how)
        self.table.confirm(entry)
        self.entries.append(entry)
        return entry.commit

    def move(self):
        seat = self.table.state.waiting_on[0]
        command = self.table.title.bots["random"](self.table.sight(seat), self.whim)
        return self.do(seat, command, by_bot=bool(self.table.state.bot_for(seat)))

    def move_until(self, wanted):
        while not wanted(commit := self.move()):
            pass
        return commit

    def finish(self):
        for seat in self.seats[1:]:
            self.do(seat, Resign())
        return Played(self.table, self.entries, self.texts, KEY)


@cache
def eventful_game(title):
    """With a referee, a take-back, a draw that is disputed and made again, and a substitute."""
    game = Recording(title, "eventful", referee="Sága")
    move = game.move_until(lambda _: game.table.state.undoable)
    game.do(move.seat, TakeBack(move.seq))
    move = game.move_until(lambda commit: commit.draws)
    dispute = game.do(0, Dispute(move.seq, game.said("That was\nno fair draw.")))
    for seat in game.seats[1:]:
        game.do(seat, AnswerDispute(dispute.seq, "rewind"))
    game.move_until(lambda commit: commit.draws)
    game.do(1, HandOver("substitute"))
    game.do(None, TakeOver(1, game.said("Ragna")))
    return game.finish()


@cache
def forked_game(title):
    """A fork of the eventful game, from just before its end, played on until it has drawn."""
    original = eventful_game(title)
    entries = original.entries[: -len(original.table.state.players)]
    origin = Origin(original.table.id, len(entries), entries[-1].hash)
    inherited = game_events(entries, original.table.state)
    game = Recording(title, "forked", origin=origin, inherited=inherited)
    game.move_until(lambda commit: commit.draws)
    return game.finish()


@cache
def busy_game(title):
    """A whole game, with votes, a dispute, rewinds, a time-out, a substitute and a restore."""
    game = Recording(title, "busy", clock=Clock(move_seconds=600, on_timeout="bot"))
    move = game.move_until(lambda _: game.table.state.undoable)
    game.do(move.seat, TakeBack(move.seq))
    move = game.move_until(lambda commit: commit.draws)
    game.do(1, Vote(game.do(0, Propose(Pause(3600))).seq, agree=False))
    game.do(0, Vote(game.do(1, Propose(Rewind(move.seq))).seq, agree=True))
    move = game.move_until(lambda commit: commit.draws)
    dispute = game.do(0, Dispute(move.seq, game.said("That was no fair draw.")))
    game.do(1, AnswerDispute(dispute.seq, "rewind", game.said("Very well.")))
    game.waited += 600
    game.do(None, CallTime())
    game.move_until(lambda commit: not commit.by_bot)
    game.do(1, HandOver("substitute"))
    game.do(None, TakeOver(1, game.said("Ragna")))
    game.waited += 7200
    game.table.outages = [(game.table.state.at, game.table.state.at + 7_200_000)]
    game.do(None, RecordRestore(game.table.state.at))
    while waiting := game.table.state.waiting_on:
        command = title.bots["standard"](game.table.sight(waiting[0]), game.whim)
        game.do(waiting[0], command, by_bot=bool(game.table.state.bot_for(waiting[0])))
    return Played(game.table, game.entries, game.texts, KEY)


@cache
def restored_game(title):
    """The receipt for a lost commit 12, and the game that was restored at commit 10."""
    lost, game = Recording(title, "restored"), Recording(title, "restored")
    lost.move_until(lambda commit: commit.seq == 12)
    game.move_until(lambda commit: commit.seq == 9)
    game.do(None, RecordRestore(START))
    game.move_until(lambda commit: commit.draws and commit.seq >= 12)
    return lost.finish().receipt(12), game.finish()
