"""The page at `/api`, and the live socket's messages in the OpenAPI document."""

import re

from openapi_schema_validator import OAS31Validator

from tests.support.hall import Sitting, bearer


async def test_the_page_has_every_route_and_type_once_and_loads_nothing_from_outside(client):
    document = await (await client.get("/openapi.json")).json()
    html = await (await client.get("/api")).text()

    ids = re.findall(r' id="([^"]+)"', html)
    routes = {each["operationId"] for path in document["paths"].values() for each in path.values()}
    types = {f"type-{name}" for name in document["components"]["schemas"]}
    assert len(ids) == len(set(ids))
    assert routes | types | set(re.findall(r'href="#([^"]+)"', html)) <= set(ids)
    assert all(link[0] in "/#" for link in re.findall(r'(?:href|src)="([^"]+)"', html))
    assert not re.search(r"<style| style=|<script(?![^>]* src=)", html)
    assert "A name. The reply has their link." in html  # the string under `NewTable.referee`


async def test_what_a_socket_takes_and_sends_fits_the_document(client):
    components = (await (await client.get("/openapi.json")).json())["components"]

    def fits(name, value):
        schema = {"$ref": f"#/components/schemas/{name}", "components": components}
        return OAS31Validator(schema).is_valid(value)

    table = await Sitting.open(client)
    seat = (await table.read(seat=0))["waiting_on"][0]
    command = await table.any_command(seat, (await table.read(seat=seat))["prompt"])
    sent = [{"type": "move", "command": command, "id": 1}, {"type": "options", "command": command}]
    assert all(fits("ClientMessage", each) for each in sent)
    assert not fits("ClientMessage", {"type": "move", "command": {"type": "castle"}})
    assert not fits("ServerMessage", {"type": "moved"})

    path = table.path("/live?build=true&presence=true&talk=table:0")
    unseen = {"update", "build", "presence", "talk", "moved", "problem"}
    async with client.ws_connect(path, headers=bearer(table.tokens[seat])) as ws:
        for message in (sent[0], {"type": "castle"}):
            await ws.send_json(message)
        while unseen:
            message = await ws.receive_json(timeout=60)
            assert fits("ServerMessage", message), message
            unseen.discard(message.get("type", "update"))
