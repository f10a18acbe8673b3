"""A table of the tiny auction game, with short words for its business."""

import pytest

from domain.refusals import Refused
from domain.secrecy import PUBLIC
from domain.table.commands import OpenTable, Propose, Vote
from domain.table.offers import table_options
from domain.table.texts import Text
from projections.log import log_of
from tests.support.auction import AUCTION, PACK, Bid
from tests.support.tables import PUBLIC_KEY, blank_table, fill_seats, terms_for

DAY = 24 * 3600 * 1000
NAMES = ("Ann", "Bo", "Cy", "Di")
WORDS = Text("some words", "salt").hashed()


class Affairs:
    """Commit 1 opens the table, and the people sit down in commits 2 and on."""

    def __init__(self, seats=3, bots=(), referee=None, **terms):
        self.table = blank_table(AUCTION, pack=PACK)
        opening = OpenTable(terms_for(AUCTION, seats=seats, **terms), bots, PUBLIC_KEY, referee)
        self.entries = [self.table.execute(None, opening, 0), *fill_seats(self.table)]
        self.texts = {seat + 2: Text(NAMES[seat], "") for seat in range(seats - len(bots))}

    @property
    def state(self):
        return self.table.state

    @property
    def bids(self):
        return self.table.game.state.bids

    def do(self, seat, command, at=0, by_bot=False):
        """Gives the commit's `seq`."""
        self.entries.append(self.table.execute(seat, command, at, by_bot=by_bot))
        return self.state.seq

    def refuses(self, rule, seat, command, at=0):
        before = self.table.snapshot()
        with pytest.raises(Refused) as refusal:
            self.table.execute(seat, command, at)
        assert (refusal.value.rule, self.table.snapshot()) == (rule, before)

    def round(self, *amounts):
        return [self.do(seat, Bid(amount)) for seat, amount in enumerate(amounts)]

    def carry(self, matter, text=None, at=0, by=0):
        motion = self.do(by, Propose(matter, text), at)
        for seat in self.state.voters():
            if seat != by and motion in self.state.motions:
                self.do(seat, Vote(motion, agree=True), at)
        return motion

    def offered(self, party):
        return [option.command for option in table_options(self.state, party, NAMES)]

    def log(self, who=PUBLIC):
        return log_of(self.table, self.entries, who, self.texts)

    def told(self, seq=None):
        return [line["text"] for line in self.log()[(seq or self.state.seq) - 1].events]
