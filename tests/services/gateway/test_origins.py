"""What a page at another origin can make a browser do."""

import aiohttp
import pytest

from tests.support.hall import API, Sitting

TABLE = {"game": "ravens", "seats": 2}


@pytest.mark.parametrize("public_url", [None, "https://hall.example"])
@pytest.mark.parametrize("origin", ["https://other.example", "https://hall.example:8", "null"])
async def test_it_can_neither_change_anything_nor_open_a_socket(real_site, public_url, origin):
    client = await real_site.gateway(public_url=public_url)
    table = await Sitting.open(client)

    refused = await client.post(f"{API}/tables", json=TABLE, headers={"Origin": origin})
    assert refused.status == 403
    assert "another origin" in (await refused.json())["detail"]
    with pytest.raises(aiohttp.WSServerHandshakeError) as handshake:
        await client.ws_connect(table.path("/live"), origin=origin)
    assert handshake.value.status == 403


async def test_guests_play_from_the_public_url_or_the_servers_own_address(real_site):
    client = await real_site.gateway(public_url="https://hall.example")
    table = await Sitting.open(client)
    for origin in ("https://hall.example", str(client.make_url("").origin())):
        opened = await client.post(f"{API}/tables", json=TABLE, headers={"Origin": origin})
        assert opened.status == 201
        async with client.ws_connect(table.path("/live"), origin=origin) as ws:
            assert (await ws.receive_json())["seq"] == 3
