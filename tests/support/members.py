"""Someone with an account, on one device."""

from dataclasses import dataclass, field

from tests.support.hall import API, Sitting, bearer

PASSWORD = "mead by the fire"


@dataclass
class Device:
    """It keeps its own cookie, so that many can share one test client."""

    client: object
    cookie: str = ""
    headers: dict = field(default_factory=dict)

    @classmethod
    async def signed_up(cls, client, name="Ann", **more):
        device = cls(client)
        await device.ok("POST", "/accounts", {"name": name, "password": PASSWORD} | more)
        return device

    @classmethod
    async def logged_in(cls, client, login="Ann", password=PASSWORD):
        device = cls(client)
        await device.ok("POST", "/session", {"login": login, "password": password})
        return device

    async def send(self, method, path, body=None, token=None, **headers):
        headers = {"Cookie": self.cookie} | bearer(token) | self.headers | headers
        reply = await self.client.request(method, API + path, json=body, headers=headers)
        self.client.session.cookie_jar.clear()
        if "Set-Cookie" in reply.headers:
            self.cookie = reply.headers["Set-Cookie"].partition(";")[0]
        return reply

    async def ok(self, *request, **more):
        reply = await self.send(*request, **more)
        assert reply.status < 300, await reply.text()
        return await reply.json()

    async def refused(self, *request, **more):
        """The status and the detail."""
        reply = await self.send(*request, **more)
        assert reply.status >= 400
        return reply.status, (await reply.json())["detail"]

    async def account(self):
        return (await self.ok("GET", "/session"))["account"]

    async def api_token(self, label="My bot"):
        return await self.ok("POST", "/account/tokens", {"label": label})

    async def sit(self, table: Sitting, name, **more):
        body = {"name": name, "invite": table.invite} | more
        return await self.ok("POST", f"/tables/{table.id}/seats", body)

    async def frame(self, table: Sitting):
        return await self.ok("GET", f"/tables/{table.id}", token="session")

    def live(self, table: Sitting, **more):
        return self.client.ws_connect(
            table.path("/live"),
            protocols=("meadhall", "bearer.session"),
            headers={"Cookie": self.cookie},
            **more,
        )
