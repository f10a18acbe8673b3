"""The exact throttle, on a clock that stands still."""

import asyncio

import pytest

from services.limits.throttle import Rate, Throttle
from services.play.errors import TooFast

HORNS = Rate("horns", 3, 600)


async def test_an_allowance_is_shared_by_processes_and_grows_back_evenly(site):
    now = 1_800_000_000_000
    one, other = (Throttle(site.store().link, lambda: now) for _ in range(2))
    tries = [each.spend(HORNS, "Ann") for each in (one, other) for _ in range(5)]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert outcomes.count(None) == 3
    assert {str(error) for error in outcomes if error} == {
        "Too many horns. Try again in 4 minutes."
    }
    await one.spend(HORNS, "Bo")

    now += 199_000
    with pytest.raises(TooFast) as refusal:
        await one.spend(HORNS, "Ann")
    assert refusal.value.seconds == 1
    now += 1000
    await one.spend(HORNS, "Ann")
    await other.refund(HORNS, "Ann")
    await one.spend(HORNS, "Ann")
    with pytest.raises(TooFast):
        await one.spend(HORNS, "Ann")


async def test_its_keys_expire_and_name_nobody(real_site):
    await Throttle(real_site.store().link, real_site.clock).spend(HORNS, "ann@example.org")
    (key,) = real_site.redis.keys()
    assert b"ann@" not in key
    assert 0 < real_site.redis.ttl(key) <= 200
