"""Accounts and their seats in the store."""

import asyncio

import pytest

from services.accounts.account import Account, Key, Record
from services.accounts.records import LoginTaken, Records
from services.accounts.seats import OwnSeat, Seats
from services.play.errors import Conflict


async def test_of_many_who_race_for_a_name_one_gets_it(site):
    records = Records(site.store().link)
    names = ["Þór", "þÓR", "Þór ", "Þ\u200bór", "Þo\u0301r"]
    tries = [records.create(Record(Account(str(n), name, 0), "")) for n, name in enumerate(names)]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes if outcome] == [LoginTaken] * 4
    assert await records.ids() == [(await records.find("ÞÓR")).account.id]


async def test_changes_at_once_are_all_kept_and_deletion_leaves_nothing(site):
    records = Records(site.store().link)
    await records.create(Record(Account("a", "Ann", 0, "ann@example.org"), ""))

    def adding(id):
        return lambda record: record.keys.update({id: Key("token", id, 0, None)})

    await asyncio.gather(*(records.change("a", adding(id)) for id in "wxyz"))
    assert set((await records.find("Ann@Example.org")).keys) == set("wxyz")
    await records.delete("a")
    assert site.redis.keys() == []


async def test_a_seat_has_one_owner_and_is_found_both_ways(site):
    seats, own = Seats(site.store().link), OwnSeat("t", 1, 3)
    await seats.bind("a", own)
    await seats.bind("a", own)
    with pytest.raises(Conflict):
        await seats.bind("b", own)
    assert (await seats.seats_of("a"), await seats.seats_of("b")) == ([own], [])
    assert (await seats.owner_of("t", 3), await seats.owner_of("t", 2)) == ("a", None)
    await seats.unbind("a", own)
    assert site.redis.keys() == []
