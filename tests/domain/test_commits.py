"""The hash chain, the stored form of a commit, and the pinning of packs."""

import hashlib
import hmac

import msgspec
import pytest

from domain.commits import salted_hash, time_of
from domain.packs import Pack
from domain.table.codec import UnknownFormat
from domain.table.commands import OpenTable
from tests.support.auction import AUCTION, PACK, Bid, Prizes
from tests.support.tables import blank_table, fill_seats, seed_of, terms_for


def history(seed="seed"):
    table = blank_table(AUCTION, pack=PACK, seed=seed)
    opened = table.execute(None, OpenTable(terms_for(AUCTION, seats=2), (), ""), 0)
    return table, [opened, *fill_seats(table), table.execute(0, Bid(2), 5)]


def test_each_hash_covers_the_one_before_a_secret_salt_and_the_stored_bytes():
    previous = bytes(32)
    for seq, entry in enumerate(history()[1], start=1):
        salt = hmac.new(seed_of("seed"), f"salt\n{seq}".encode(), hashlib.sha256).digest()
        previous = hashlib.sha256(previous + salt + entry.body).digest()
        assert (entry.commit.seq, entry.hash) == (seq, previous.hex())


def test_a_name_is_referred_to_by_its_salted_hash():
    assert salted_hash("pepper", "Åsa") == hashlib.sha256("pepper\nÅsa".encode()).hexdigest()


def test_a_commit_comes_back_whole_from_its_bytes():
    table, entries = history()
    assert [table.codec.entry(entry.body, entry.hash) for entry in entries] == entries


@pytest.mark.parametrize("change", [{}, {"command": {"type": "from_the_future"}}])
def test_a_commit_of_a_later_format_is_refused_as_such(change):
    table, entries = history()
    body = msgspec.json.encode(msgspec.json.decode(entries[-1].body) | {"format": 2} | change)
    with pytest.raises(UnknownFormat, match="format 2"):
        table.codec.entry(body, "")


def test_commits_fold_only_in_order():
    table = blank_table(AUCTION, pack=PACK)
    with pytest.raises(ValueError, match="commit 2 cannot follow 0"):
        table.fold(history()[1][1])


def test_a_pack_is_pinned_by_the_hash_of_its_exact_bytes():
    body = b'{"prizes": [{"id": "ring", "points": 1, "basis": "recalled"}]}'
    pack = Pack.decode(body, Prizes)
    assert (pack.body, pack.hash) == (body, hashlib.sha256(body).hexdigest())
    assert pack.bases() == {"prizes": {"recalled": 1}}


def test_a_record_must_say_how_far_it_is_the_published_game():
    with pytest.raises(msgspec.ValidationError, match=r"`basis`.*prizes\[0\]"):
        Pack.decode(b'{"prizes": [{"id": "ring", "points": 1}]}', Prizes)


@pytest.mark.parametrize(
    ("body", "at"),
    [(b'{"seq":1,"at":17}', 17), (b"", None), (b'{"at":"noon"}', None), (b'{"at":1,\xff', None)],
)
def test_a_commits_time_is_read_without_its_game(body, at):
    assert time_of(body) == at
