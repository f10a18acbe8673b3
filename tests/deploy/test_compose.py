"""Two gateways and two workers behind the TLS proxy, all started by the compose file's commands."""

import gzip
import socket
import sys
from contextlib import ExitStack
from http.cookies import SimpleCookie

import aiohttp
import pytest
from redis import Redis
from yarl import URL

from services.local.own_redis import DURABLE
from tests.support.calls import eventually, fetch
from tests.support.compose import GATEWAYS, Stack
from tests.support.mail import MailServer, links_in
from tests.support.members import PASSWORD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs all of 127.0.0.0/8.")

TABLE_RATE = 3
RAVENS = {"game": "ravens", "seats": 2}


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with ExitStack() as exits:
        smtp = exits.enter_context(MailServer())
        stack = Stack(
            exits,
            tmp_path_factory.mktemp("compose"),
            MEADHALL_SMTP_URL=smtp.url,
            MEADHALL_TRUSTED_PROXIES="127.0.0.1",
            MEADHALL_TABLE_RATE=str(TABLE_RATE),
            MEADHALL_NOTICE_DELAY="0",
        )
        stack.start_proxy()
        stack.smtp, stack.redis = smtp, stack.start_redis()
        eventually(lambda: stack.is_healthy("redis"))
        stack.gateways = [stack.start("gateway", MEADHALL_HOST=host) for host in GATEWAYS]
        stack.workers = [stack.start("worker") for _ in range(2)]
        for each in stack.gateways + stack.workers:
            each.wait_for("Ctrl-C")
        eventually(lambda: stack.is_healthy("proxy"))
        yield stack
    assert [each.process.returncode for each in stack.gateways + stack.workers] == [0] * 4


class Client:
    """Somebody at an address of their own, who checks the certificate."""

    def __init__(self, stack, address):
        link = aiohttp.TCPConnector(ssl=stack.tls, family=socket.AF_INET, local_addr=(address, 0))
        self.http = aiohttp.ClientSession(connector=link)
        self.url, self.api = stack.url, f"{stack.url}/api/v1"
        self.retries_after = ()

    async def post(self, path, body, token=None, **headers):
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        reply = await self.http.post(self.api + path, json=body, headers=headers)
        await reply.read()
        return reply

    async def ok(self, *request, **headers):
        for _ in range(50):
            if (reply := await self.post(*request, **headers)).status not in self.retries_after:
                break
        assert reply.ok, await reply.text()
        return await reply.json()

    async def sit(self, **terms):
        """At a new table. Gives its path, the table and the seat."""
        table = await self.ok("/tables", RAVENS | terms)
        path, joining = f"/tables/{table['id']}", {"name": "Ann", "invite": table["invite"]}
        return path, table, await self.ok(f"{path}/seats", joining)

    def live(self, path, token, origin=None):
        url, protocols = f"{self.api}{path}/live", ("meadhall", f"bearer.{token}")
        return self.http.ws_connect(url, protocols=protocols, origin=origin or self.url)

    async def play_a_round(self, path, token):
        """Until a worker's bot has answered, as the socket tells it."""
        async with self.live(path, token) as live:
            has_passed, seq = False, 0
            async for message in live:
                frame = message.json().get("frame")
                if not frame or frame["seq"] < seq or frame["waiting_on"] != [0]:
                    continue
                if has_passed:
                    return
                options = frame["prompt"]["options"]
                option = max(options, key=lambda each: each["command"]["type"] == "end_turn")
                while option.get("draft"):
                    draft = {"command": option["command"]}
                    option = (await self.ok(f"{path}/options", draft, token))["options"][0]
                move = {"command": option["command"], "prompt": frame["prompt"]["id"]}
                moved = await self.ok(f"{path}/commands", move, token)
                has_passed, seq = moved["waiting_on"] != [0], moved["seq"]
        raise AssertionError("The socket closed.")


_ADDRESSES = (f"127.0.1.{n}" for n in range(1, 255))


@pytest.fixture
async def visit(stack):
    clients = []
    yield lambda: clients.append(Client(stack, next(_ADDRESSES))) or clients[-1]
    for client in clients:
        await client.http.close()


async def test_a_game_is_played_through_both_gateways_and_its_links_are_public(stack, visit):
    ann = visit()
    path, table, seat = await ann.sit(bots=["random"])
    assert table["invite_url"].startswith(f"{stack.url}{path}#")
    assert seat["url"] == f"{stack.url}{path}#seat={seat['token']}"
    page = await ann.http.get(table["invite_url"])
    assert table["id"] in await page.text()
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    await ann.play_a_round(path, seat["token"])
    while not all(table["id"] in gateway.output() for gateway in stack.gateways):
        await ann.play_a_round(path, seat["token"])


async def test_the_links_in_notices_work_through_the_proxy(stack, visit):
    ann, address = visit(), "ann@example.org"
    path, table, seat = await ann.sit()
    await ann.ok(f"{path}/notices", {"kind": "mail", "address": address}, seat["token"])
    (asking,) = eventually(lambda: stack.smtp.to(address))
    assert all(link.startswith(stack.url) for link in links_in(asking))
    confirmed = await ann.http.post(links_in(asking)[1], headers={"Origin": "null"})
    assert "Notices will come to this address" in await confirmed.text()

    await visit().ok(f"{path}/seats", {"name": "Bo", "invite": table["invite"]})
    notice = eventually(lambda: stack.smtp.to(address)[1:])[0]
    assert links_in(notice)[0].startswith(f"{stack.url}{path}#notice=")
    assert all(link.startswith(stack.url) for link in links_in(notice))
    stopped = await ann.http.post(notice["List-Unsubscribe"].strip("<>"))
    assert "These mails have stopped" in await stopped.text()


async def test_the_cookie_is_secure_and_other_origins_are_refused(stack, visit):
    ann, new = visit(), {"name": "Ann", "password": PASSWORD}
    for other in ("https://other.example", stack.url.replace("https:", "http:")):
        assert (await ann.post("/accounts", new, Origin=other)).status == 403
    signed_up = await ann.post("/accounts", new, Origin=stack.url)
    cookie = SimpleCookie(signed_up.headers["Set-Cookie"])["__Host-meadhall"]
    assert (cookie["secure"], cookie["httponly"], cookie["path"]) == (True, True, "/")

    path, _, seat = await ann.sit()
    assert seat["token"] == "session"
    async with ann.live(path, "session") as live:
        assert (await live.receive_json())["frame"]["seq"] == 2
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await ann.live(path, "session", "https://other.example")


async def test_each_client_has_its_own_limits_whatever_address_it_claims(visit):
    eager, other = visit(), visit()
    replies = [
        await eager.post("/tables", RAVENS, **{"X-Forwarded-For": f"192.0.2.{n}"})
        for n in range(TABLE_RATE + 1)
    ]
    assert [reply.status for reply in replies] == [201] * TABLE_RATE + [429]
    await other.ok("/tables", RAVENS)


async def test_metrics_are_served_only_behind_the_proxy(stack, visit):
    assert fetch(f"http://{GATEWAYS[0]}:{stack.port}/metrics")[0] == 200
    for path in ("/metrics", "/metrics?x", "//metrics", "/%6Detrics", "/api/../metrics"):
        assert (await visit().http.get(URL(stack.url + path, encoded=True))).status == 404


async def test_play_goes_on_without_one_gateway_and_one_worker(stack, visit):
    halves = stack.gateways[0], stack.workers[0]
    assert [each.stop() for each in halves] == [0, 0]
    assert [stack.is_healthy("gateway", host) for host in GATEWAYS] == [False, True]
    ann = visit()
    ann.retries_after = (502,)  # as the page does
    path, _, seat = await ann.sit(bots=["random"])
    await ann.play_a_round(path, seat["token"])
    for each in halves:
        each.start()
    for each in halves:
        each.wait_for("Ctrl-C")


async def test_the_volume_keeps_games_and_the_checks_follow_a_restart_of_redis(stack, visit):
    ann = visit()
    path, _, seat = await ann.sit(bots=["random"])
    checks = [("redis",), ("proxy",), *(("gateway", host) for host in GATEWAYS)]
    assert stack.redis.stop() == 0
    assert not any(stack.is_healthy(*check) for check in checks)
    (written,) = stack.folder.glob("games/appendonlydir/*.incr.aof")
    with written.open("ab") as file:
        file.write(b"\0" * 64)  # as a power cut leaves it
    stack.redis.start()
    eventually(lambda: all(stack.is_healthy(*check) for check in checks))
    with Redis(port=stack.redis_port, decode_responses=True) as client:
        assert client.config_get(*DURABLE) == DURABLE
    await ann.play_a_round(path, seat["token"])


async def test_the_backup_service_saves_the_running_store_in_its_volume(stack, visit):
    _, table, _ = await visit().sit()
    stack.start("backup").wait_for(r"Saved \d+ table")
    (saved,) = (stack.folder / "backups").iterdir()
    assert table["id"].encode() in gzip.decompress(saved.read_bytes())


async def test_a_request_that_fails_leaves_no_secret_in_the_proxys_log(tmp_path):
    with ExitStack() as exits:
        proxy = Stack(exits, tmp_path)
        log = proxy.start_proxy(("lb_try_duration 10s", ""))
        async with (ann := Client(proxy, "127.0.1.255")).http:
            assert (await ann.http.get(f"{proxy.url}/notices/enter/marker")).status == 502
            with pytest.raises(aiohttp.WSServerHandshakeError, match="502"):
                await ann.live("/tables/any", "marker")
        eventually(lambda: log.output().count('"status":502') == 2)
    assert "marker" not in log.output()
    assert "127.0.1.255" not in log.output()
