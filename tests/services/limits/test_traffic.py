"""Limits on requests, sockets and new tables, through real gateways."""

from ipaddress import ip_network

import aiohttp
import pytest

from services.gateway.requests.limiting import TRAFFIC
from services.limits.clients import client_at
from services.limits.traffic import Traffic
from services.play.errors import TooFast
from services.store.keys import TRAFFIC_CHANNEL
from tests.support.hall import API, Sitting, eventually

PROXIES = (ip_network("127.0.0.1"), ip_network("10.0.0.0/8"))
TABLE = {"game": "ravens", "seats": 2}
EMPTY_REPORT = '{"gateway": "", "requests": {}, "sockets": {}}'


@pytest.fixture
def still(real_site):
    real_site.clock.stop()
    return real_site


async def statuses(client, count, address=None):
    headers = {"X-Forwarded-For": address} if address else {}
    return [(await client.get("/favicon.ico", headers=headers)).status for _ in range(count)]


async def two_gateways(site, **settings):
    both = [await site.gateway(**settings) for _ in range(2)]
    await eventually(lambda: site.redis.publish(TRAFFIC_CHANNEL, EMPTY_REPORT) == 2)
    return both


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "198.51.100.7", "198.51.100.7"),
        ("::ffff:127.0.0.1", "198.51.100.7:4711", "198.51.100.7"),
        ("127.0.0.1", "203.0.113.9, 198.51.100.7, 10.1.2.3", "198.51.100.7"),
        ("127.0.0.1", "203.0.113.9, nonsense", "127.0.0.1"),
        ("127.0.0.1", "[2001:db8:1:2::9]:443", "2001:db8:1:2::/64"),
        ("2001:db8:1:2:a:b:c:d", "", "2001:db8:1:2::/64"),
        ("fe80::1%eth0", "", "fe80::/64"),
        ("", "198.51.100.7", "unknown"),
    ],
)
def test_a_client_is_the_last_address_that_a_trusted_proxy_vouches_for(peer, forwarded, client):
    assert client_at(peer, forwarded, PROXIES) == client


async def test_past_its_burst_a_client_is_told_when_to_return_and_others_are_served(still):
    client = await still.gateway(request_rate=1, trusted_proxies=PROXIES)
    assert await statuses(client, 21, "192.0.2.1") == [200] * 20 + [429]

    refused = await client.get(f"{API}/games", headers={"X-Forwarded-For": "192.0.2.1"})
    assert (refused.status, refused.headers["Retry-After"]) == (429, "1")
    assert "1 a second" in (await refused.json())["detail"]
    assert (await client.get("/healthz", headers={"X-Forwarded-For": "192.0.2.1"})).status == 200
    assert await statuses(client, 1, "192.0.2.2") == [200]
    still.clock.skip(1)
    assert await statuses(client, 2, "192.0.2.1") == [200, 429]


async def test_without_a_trusted_proxy_the_header_buys_nothing(still):
    client = await still.gateway(request_rate=1)
    assert [(await statuses(client, 1, f"192.0.2.{n}"))[0] for n in range(21)][-2:] == [200, 429]


async def test_requests_at_one_gateway_count_at_another_and_nothing_is_written(still):
    one, other = await two_gateways(still, request_rate=1)
    writes = still.redis.info("persistence")["rdb_changes_since_last_save"]
    assert await statuses(one, 20) == [200] * 20

    await eventually(lambda: other.app[TRAFFIC]._debt("127.0.0.1", still.clock()) == 20_000)
    assert await statuses(other, 1) == [429]
    assert still.redis.info("persistence")["rdb_changes_since_last_save"] == writes


async def test_sockets_are_counted_across_gateways_until_they_close(still):
    one, other = await two_gateways(still, client_sockets=2, request_rate=100_000)
    table = await Sitting.open(one)
    first, _second = await table.live(), await table.live(0)

    async def refusal(gateway):
        try:
            await (await table.through(gateway).live()).close()
        except aiohttp.WSServerHandshakeError as error:
            return error
        return None

    assert (await refusal(one)).headers["Retry-After"] == "10"
    assert (await eventually(lambda: refusal(other))).status == 429
    await first.close()

    async def admitted():
        return await refusal(other) is None

    await eventually(admitted)


async def test_a_dead_gateways_sockets_are_forgotten(still):
    traffic = Traffic(still.store().link, still.clock, 1, sockets=2)
    await traffic.hear(b'{"gateway": "gone", "requests": {}, "sockets": {"a": 2}}')
    with pytest.raises(TooFast), traffic.socket("a"):
        pass
    still.clock.skip(10)
    with traffic.socket("a"), traffic.socket("a"):
        pass


async def test_new_tables_are_counted_across_gateways(still):
    one, other = [await still.gateway(table_rate=2) for _ in range(2)]
    replies = [await each.post(f"{API}/tables", json=TABLE) for each in (one, other, one)]
    assert [reply.status for reply in replies] == [201, 201, 429]
    assert replies[2].headers["Retry-After"] == "1800"
    still.clock.skip(1800)
    assert (await other.post(f"{API}/tables", json=TABLE)).status == 201


async def test_off_lifts_them_all(still):
    client = await still.gateway(rate_limits=False, request_rate=1, table_rate=1, client_sockets=1)
    assert await statuses(client, 25) == [200] * 25
    for table in [await Sitting.open(client) for _ in range(2)]:
        assert (await (await table.live()).receive_json())["after"] == 0


async def test_while_the_store_is_away_each_gateway_goes_by_its_own_count(fragile):
    site, server = fragile
    site.clock.stop()
    client = await site.gateway(request_rate=1)
    server.kill()
    assert await statuses(client, 10) == [200] * 10
    await client.app[TRAFFIC].tell()
    assert await statuses(client, 11) == [200] * 10 + [429]
