"""Opening a table and sitting down."""

import hashlib

import pytest

from domain.refusals import Refused
from domain.secrecy import PUBLIC, redact
from domain.table.commands import CancelTable, LeaveTable, OpenTable, Resign, TakeSeat
from domain.table.texts import Hashed
from tests.support.auction import AUCTION, PACK, Bid
from tests.support.tables import (
    PUBLIC_KEY,
    blank_table,
    open_table,
    seed_of,
    started_table,
    terms_for,
)

rules = pytest.mark.rules


@rules("TBL-1.1")
def test_the_first_commit_pins_the_terms_the_pack_the_seed_and_the_key():
    command = OpenTable(terms_for(AUCTION, seats=2, settings={"rich": True}), (), PUBLIC_KEY)
    entry = blank_table(AUCTION, pack=PACK).execute(None, command, 0)
    [opened] = entry.commit.events
    assert opened.terms.settings == {"rounds": 3, "ties": "share", "rich": True}
    assert (opened.pack, opened.public_key) == (hashlib.sha256(PACK.body).hexdigest(), PUBLIC_KEY)
    assert opened.seed_hash == hashlib.sha256(seed_of("seed")).hexdigest()
    assert seed_of("seed").hex().encode() not in entry.body


@rules("TBL-1.1")
@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"variant": "dutch"}, "no variant 'dutch': choose plain or duel"),
        ({"seats": 0}, "1 to 4 seats, not 0"),
        ({"seats": 5}, "1 to 4 seats, not 5"),
        ({"variant": "duel", "seats": 3}, "needs 2 seats"),
        ({"bots": ["random"] * 2}, "2 bots for 1 seat"),
        ({"bots": ["wizard"]}, "no bot 'wizard'"),
        ({"settings": {"jokers": 1}}, "unknown field `jokers`"),
        ({"settings": {"ties": "duel"}}, "'duel'"),
        ({"game": "chess"}, "is for Auction, not 'chess'"),
    ],
)
def test_unfit_terms_are_refused_with_the_cause(terms, cause):
    with pytest.raises(Refused, match=rf"{cause}.*TBL-1\.1"):
        open_table(AUCTION, pack=PACK, **terms)


@rules("TBL-1.1")
def test_a_table_is_opened_only_once():
    table = open_table(AUCTION, pack=PACK)
    with pytest.raises(Refused):
        table.execute(None, OpenTable(terms_for(AUCTION, seats=3), (), ""), 0)
    assert table.state.terms.seats == 1


@rules("TBL-1.2", "TBL-1.3")
def test_bots_take_the_last_seats_people_the_first_and_the_last_to_sit_starts_the_game():
    table = open_table(AUCTION, pack=PACK, seats=4, bots=["random", "standard"])
    assert table.execute(None, TakeSeat(Hashed("one")), 0).commit.events[0].seat == 0
    assert (table.state.status, table.state.waiting_on) == ("open", ())
    assert table.execute(None, TakeSeat(Hashed("two")), 0).commit.events[0].seat == 1
    assert [table.state.players[seat].bot for seat in range(4)] == [
        None,
        None,
        "random",
        "standard",
    ]
    assert (table.state.status, table.state.waiting_on) == ("playing", (0, 1, 2, 3))
    with pytest.raises(Refused, match=r"TBL-1\.2"):
        table.execute(None, TakeSeat(Hashed("three")), 0)


@rules("TBL-1.3")
@pytest.mark.parametrize("command", [Bid(1), Resign()], ids=repr)
def test_nobody_moves_before_the_start(command):
    table = open_table(AUCTION, pack=PACK, seats=2)
    table.execute(None, TakeSeat(Hashed("one")), 0)
    with pytest.raises(Refused, match=r"TBL-1\.3"):
        table.execute(0, command, 0)


@rules("TBL-1.2")
def test_any_players_nonce_changes_the_draws_and_stays_theirs_until_the_end():
    def first_prize(*nonces):
        table = open_table(AUCTION, pack=PACK, seats=2)
        for nonce in nonces:
            taken = table.execute(None, TakeSeat(Hashed("name"), nonce), 0).commit.events[0]
            assert (redact(taken, PUBLIC).nonce.peek(), taken.nonce.open()) == (None, nonce)
        return table.game.state.prize

    assert len({first_prize(str(n), None) for n in range(20)}) == 3
    assert len({first_prize("fixed", str(n)) for n in range(20)}) == 3
    assert len({first_prize("fixed", "fixed") for _ in range(20)}) == 1


@rules("TBL-1.6")
def test_a_table_can_be_cancelled_until_its_game_starts():
    table = blank_table(AUCTION, pack=PACK)
    table.execute(None, OpenTable(terms_for(AUCTION, seats=2), (), PUBLIC_KEY), 0)
    table.execute(None, TakeSeat(Hashed("name")), 0)
    table.execute(None, CancelTable(), 0)
    assert (table.state.status, table.state.winners, table.view(0)) == ("finished", (), None)
    with pytest.raises(Refused, match=r"TBL-4\.1"):
        table.execute(None, TakeSeat(Hashed("late")), 0)
    with pytest.raises(Refused, match=r"TBL-1\.6"):
        started_table(AUCTION, pack=PACK).execute(None, CancelTable(), 0)


@rules("TBL-1.7")
def test_a_seat_can_be_left_until_the_game_starts_and_only_so_often():
    table = open_table(AUCTION, pack=PACK, seats=2)
    for n in range(50):
        table.execute(None, TakeSeat(Hashed("name"), str(n)), 0)
        table.execute(0, LeaveTable(), 0)
        assert (table.state.status, table.state.players) == ("open", {})
    with pytest.raises(Refused, match=r"TBL-2\.1"):
        table.execute(0, LeaveTable(), 0)
    table.execute(None, TakeSeat(Hashed("name"), seat=1), 0)
    with pytest.raises(Refused, match=r"cancel it.*TBL-1\.7"):
        table.execute(1, LeaveTable(), 0)
    assert table.state.starters() == []

    table.execute(None, TakeSeat(Hashed("name")), 0)
    assert [(each.seq, each.seat) for each in table.state.starters()] == [(102, 1), (103, 0)]
    with pytest.raises(Refused, match=r"has started.*TBL-1\.7"):
        table.execute(0, LeaveTable(), 0)
