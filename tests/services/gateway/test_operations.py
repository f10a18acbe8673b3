from openapi_schema_validator import OAS31Validator
from openapi_spec_validator import validate

from tests.support.hall import Sitting

CONTRACT = """
    GET /api/v1/games  POST /api/v1/tables  POST /api/v1/tables/{id}/seats  GET /api/v1/tables/{id}
    POST /api/v1/tables/{id}/options  POST /api/v1/tables/{id}/commands
    GET /api/v1/tables/{id}/log  GET /api/v1/tables/{id}/frames/{seq}
    GET /api/v1/tables/{id}/scores  GET /api/v1/tables/{id}/live  GET /api/v1/tables/{id}/export
    GET /healthz  GET /metrics  GET /openapi.json
"""


async def test_the_openapi_document_is_valid_and_has_every_route_of_the_contract(client):
    document = await (await client.get("/openapi.json")).json()

    validate(document)
    words = CONTRACT.split()
    for method, path in zip(words[::2], words[1::2], strict=True):
        assert method.lower() in document["paths"][path]


async def test_real_requests_and_replies_fit_their_schemas(client):
    document = await (await client.get("/openapi.json")).json()

    def fits(name, value):
        schema = {"$ref": f"#/components/schemas/{name}", "components": document["components"]}
        return OAS31Validator(schema).is_valid(value)

    table = await Sitting.open(client, clock={"move_seconds": 60})
    for _ in range(12):
        frame = await table.move()
        assert fits("Frame", frame)
    assert fits("Frame", await table.read("/frames/1"))
    assert fits("Log", await table.read("/log", 0))
    assert fits("ScoreSheet", await table.read("/scores"))
    body = document["paths"]["/api/v1/tables/{id}/commands"]["post"]["requestBody"]
    move = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    assert fits(move, {"command": {"type": "fly", "terrain": "ice"}})
    assert not fits(move, {"command": {"type": "fly", "terrain": "lava"}})
    assert not fits("Frame", frame | {"view": {"turn": 1}})


async def test_metrics_count_moves_and_the_workers_backlog(client):
    table = await Sitting.open(client)
    await table.play(3)
    await table.send(0, {"type": "advance", "far": True})

    lines = (await (await client.get("/metrics")).text()).splitlines()
    route = 'route="POST /api/v1/tables/{id}/commands"'
    assert "meadhall_move_seconds_count 3.0" in lines
    assert f'meadhall_requests_total{{{route},status="400"}} 1.0' in lines
    assert "meadhall_tables_behind 1.0" in lines


async def test_a_request_id_is_echoed_only_if_it_is_plain(client):
    plain = await client.get("/healthz", headers={"X-Request-Id": "move-7"})
    odd = await client.get("/healthz", headers={"X-Request-Id": '"}{ injected'})

    assert plain.headers["X-Request-Id"] == "move-7"
    assert odd.headers["X-Request-Id"].isalnum()
    assert "default-src 'self'" in plain.headers["Content-Security-Policy"]
