"""Requests that schemathesis makes from the OpenAPI file, sound and not: no 500, and no hang.

No worker runs, so nothing is ever sent to an address that it makes up.
"""

import asyncio
import copy

import pytest
import requests
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis import GenerationMode

from domain.games import TITLES
from tests.support.exports import fewest_seats
from tests.support.fuzzing import seeded
from tests.support.hall import API, Sitting, bearer
from tests.support.members import Device

WITH_COMMANDS = [f"{API}/tables/{{id}}/{tail}" for tail in ("options", "preview", "commands")]


def operations(document, game):
    """With only the commands that this game's table can decode, as the rest all fail alike."""
    document = copy.deepcopy(document)
    command = document["components"]["schemas"]["Command"]
    names = {each["$ref"]: each["$ref"].rpartition("/")[2] for each in command["anyOf"]}
    command["anyOf"] = [
        {"$ref": ref} for ref, name in names.items() if name.rpartition(".")[0] in ("", game)
    ]
    return [each.ok() for each in schemathesis.openapi.from_dict(document).get_all_operations()]


def fuzz(operation, client, examples, parameters, headers):
    """The statuses met. Made-up ids and tokens alone would get no further than 404 or 401."""
    statuses, session = set(), requests.Session()
    session.trust_env = False

    @seeded(examples, operation.label)
    @given(st.data())
    def ask(data):
        unsound = data.draw(st.sampled_from([False, False, True]))
        mode = GenerationMode.NEGATIVE if unsound else GenerationMode.POSITIVE
        case = data.draw(operation.as_strategy(mode))
        if data.draw(st.sampled_from([True] * 5 + [False])):
            known = {name: parameters[name] for name in parameters.keys() & case.path_parameters}
            case.path_parameters.update(known)
            case.headers.update(headers)
            case.cookies.clear()
        session.cookies.clear()
        reply = case.call(str(client.make_url("")), session, timeout=60, allow_redirects=False)
        assert reply.status_code < 500, case.as_curl_command()
        statuses.add(reply.status_code)

    with session:
        ask()
    return statuses


async def test_no_route_fails(real_site):
    client = await real_site.gateway(rate_limits=False)
    document = await (await client.get("/openapi.json")).json()
    ann, table = await Device.signed_up(client), await Sitting.open(client)
    await table.play(3)
    parameters, met = {"id": table.id, "feed": "table"}, {}

    def ends_a_way_in(operation):
        return operation.method == "delete" or operation.path.endswith("/link")

    for operation in sorted(operations(document, "ravens"), key=ends_a_way_in):
        if operation.path not in WITH_COMMANDS:
            if (await ann.send("GET", "/account/tokens")).status == 401:
                # A made-up sign-up or log-out has ended her session.
                ann = await Device.signed_up(client, f"Ann {len(met)}")
            at_table = "{id}" in operation.path
            headers = bearer(table.tokens[0]) if at_table else {"Cookie": ann.cookie}
            met[operation.label] = await asyncio.to_thread(
                fuzz, operation, client, 5, parameters, headers
            )

    assert 200 in met[f"GET {API}/tables/{{id}}/notes"] & met[f"GET {API}/account/tokens"]
    assert await real_site.store().failures.all() == []


@pytest.mark.parametrize("game", TITLES)
async def test_no_command_makes_a_game_fail(real_site, game):
    client, seats = await real_site.gateway(), fewest_seats(TITLES[game].variants[0])
    document = await (await client.get("/openapi.json")).json()
    table = await Sitting.open(client, "ABCDEF"[:seats], game=game, seats=seats)
    headers, met = table.headers((await table.read(seat=0))["waiting_on"][0]), set()

    routes = {operation.path: operation for operation in operations(document, game)}
    for path in WITH_COMMANDS:
        met |= await asyncio.to_thread(fuzz, routes[path], client, 8, {"id": table.id}, headers)

    assert 422 in met, "no command reached the rules"
