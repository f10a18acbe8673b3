"""The operator's commands, beside a gateway on the same Redis."""

import asyncio
import json

import pytest
from click.testing import CliRunner
from structlog.testing import capture_logs

from services.cli import main, running
from services.store.keys import table_keys
from tests.support.crashing import RAVENS, crashing
from tests.support.hall import Sitting, bearer
from tests.support.members import PASSWORD, Device


@pytest.fixture
def meadhall(redis_url, monkeypatch):
    """Runs in a thread, which can take no signals."""
    monkeypatch.setattr(running, "run", lambda work, _: asyncio.run(work))

    async def command(*words, status=0, typed=None, url=redis_url):
        result = await asyncio.to_thread(CliRunner().invoke, main, [*words, "--redis", url], typed)
        assert result.exit_code == status, result.output
        assert result.exception is None or isinstance(result.exception, SystemExit)
        return result.stderr if status and not result.stdout else result.stdout

    with capture_logs():
        yield command


async def test_the_doctors_exit_status_tells_well_from_warnings_from_faults(
    fragile, real_site, meadhall
):
    site, server = fragile
    table = await Sitting.open(await site.gateway())
    await meadhall("tables", "retry", table.id, url=server.url)

    well = await meadhall("doctor", url=server.url)
    assert well == "Checked 1 table and 3 commits: all is well.\n"
    assert "set appendonly to yes" in await meadhall("doctor", status=3)

    site.redis.xdel(table_keys(table.id).commits, "2-0")
    (fault,) = json.loads(await meadhall("doctor", "--json", status=1, url=server.url))["findings"]
    assert (fault["level"], fault["kind"], fault["table"]) == ("fault", "chain", table.id)


async def test_a_stuck_table_is_listed_shown_and_retried(client, meadhall):
    table, other = await Sitting.open(client), await Sitting.open(client)
    assert await meadhall("tables", "list") == "No table is stuck.\n"
    with crashing(RAVENS, "view"):
        await table.get(seat=0)
        listed = json.loads(await meadhall("tables", "list", "--json"))["tables"]
        assert [(each["id"], each["players"]) for each in listed] == [(table.id, ["Ann", "Bo"])]
        shown = await meadhall("tables", "show", f"https://hall.example/tables/{table.id}")
        assert "A request crashed after commit 3, with ZeroDivisionError" in shown
        assert "It still fails." in await meadhall("tables", "retry", table.id, status=1)

    await meadhall("tables", "rebuild", table.id)
    assert "Nothing is wrong" in await meadhall("tables", "show", table.id)
    assert other.id in await meadhall("tables", "list", "--all")


async def test_a_new_link_opens_the_seat_ends_the_old_one_and_is_logged(client, meadhall):
    table = await Sitting.open(client)

    link = await meadhall("tables", "link", table.id, "1", "--public-url", "https://hall.example")

    page, _, token = link.strip().partition("#seat=")
    assert page == f"https://hall.example/tables/{table.id}"
    assert (await (await client.get(table.path(), headers=bearer(token))).json())["seat"] == 1
    assert (await table.get(seat=1)).status == 403
    assert (await table.log())[-1]["events"][0]["type"] == "link_renewed"
    assert "No person holds seat 2" in await meadhall("tables", "link", table.id, "2", status=1)


@pytest.mark.parametrize("people", [["Ann"], ["Ann", "Bo"]], ids=["open", "playing"])
async def test_ending_a_table_asks_first_and_happens_once(client, meadhall, people):
    table = await Sitting.open(client, people)

    await meadhall("tables", "end", table.id, typed="n\n", status=1)
    assert (await table.read(seat=0))["status"] != "finished"
    await meadhall("tables", "end", table.id, typed="y\n")
    assert (await table.read(seat=0))["status"] == "finished"
    assert "over" in await meadhall("tables", "end", table.id, "--yes", status=1)
    assert "no table" in await meadhall("tables", "end", "a" * 20, "--yes", status=1)


async def choose_password(client, link, password):
    device, ticket = Device(client), link.strip().partition("#")[2]
    await device.ok("POST", "/account/reset", {"ticket": ticket, "new_password": password})
    return device


async def test_an_account_is_made_and_reset_with_sign_ups_closed_and_no_mail(real_site, meadhall):
    client = await real_site.gateway(signups=False)

    first = await choose_password(client, await meadhall("accounts", "create", "Åsa"), PASSWORD)
    assert (await first.account())["name"] == "Åsa"
    assert "taken" in await meadhall("accounts", "create", "åsa", status=1)

    await choose_password(client, await meadhall("accounts", "reset", "åsa"), "another password")
    assert await first.account() is None
    await Device.logged_in(client, "Åsa", "another password")
    assert "Åsa" in await meadhall("accounts", "list")
    assert "no account" in await meadhall("accounts", "reset", "Bo", status=1)


async def test_a_disabled_account_has_no_way_in_until_it_is_enabled(client, meadhall):
    ann, login = await Device.signed_up(client), {"login": "Ann", "password": PASSWORD}
    token = (await ann.api_token())["token"]
    ticket = (await meadhall("accounts", "reset", "Ann")).strip().partition("#")[2]

    await meadhall("accounts", "disable", "Ann")

    assert await ann.account() is None
    assert (await ann.refused("GET", "/account/seats", token=token))[0] == 401
    assert "disabled" in (await ann.refused("POST", "/session", login))[1]
    await ann.refused("POST", "/account/reset", {"ticket": ticket, "new_password": PASSWORD})
    assert json.loads(await meadhall("accounts", "list", "--json"))["accounts"][0]["disabled"]
    await meadhall("accounts", "enable", "Ann")
    await Device.logged_in(client)


async def test_deleting_an_account_erases_its_name_and_resigns(client, meadhall):
    ann, table = await Device.signed_up(client), await Sitting.open(client, ["Bo"])
    await ann.sit(table, "Ann")

    await meadhall("accounts", "delete", (await ann.account())["id"], "--yes")

    frame = await table.read(seat=0)
    assert (frame["winners"], "Ann" in json.dumps(frame["players"])) == ([0], False)
    assert json.loads(await meadhall("accounts", "list", "--json")) == {"accounts": []}


async def test_a_free_seat_has_no_name_and_times_are_as_in_the_api(client, meadhall):
    table = await Sitting.open(client, ["Ann"])
    shown = json.loads(await meadhall("tables", "show", table.id, "--json"))
    frame = await table.read(seat=0)
    assert (shown["players"], shown["at"]) == (["Ann", None], frame["at"][:19] + "Z")
