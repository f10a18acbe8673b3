"""A gateway, a mail server and a receiver, on a clock that stands still until it is pushed."""

from datetime import datetime
from ipaddress import ip_network
from urllib.parse import urlsplit

import pytest

from services.notices.office import Office
from services.notices.seal import Seal
from services.play.commands import Commands
from services.play.doors import Doors
from services.play.tables import Tables
from services.settings import Settings
from services.store.keys import table_keys
from services.workers.news import Attendant
from tests.support.hall import Sitting
from tests.support.hooks import Receiver
from tests.support.mail import MailServer, links_in

HOME = "https://games.example.org"


class StillClock:
    def __init__(self):
        self.set("2031-03-28T12:00Z")

    def __call__(self):
        return self._now

    def set(self, moment):
        self._now = int(datetime.fromisoformat(moment).timestamp()) * 1000

    def skip(self, seconds):
        self._now += seconds * 1000


class Post:
    """A worker's steps, taken one by one, so that a test knows when nothing more will be sent."""

    home = HOME

    def __init__(self, site, smtp, hooks):
        self.site, self.smtp, self.hooks, self.clock = site, smtp, hooks, site.clock
        self.settings = {
            "public_url": HOME,
            "smtp_url": smtp.url,
            "private_hooks": (ip_network("127.0.0.1"),),
        }
        self.seen = []

    async def start(self, **changes):
        """Again, for a restart."""
        self.settings |= changes
        self.client = await self.site.gateway(**self.settings)
        self.store = self.site.store()
        self.tables, seal = Tables(self.store), await Seal.load(self.store.link)
        key = await self.store.server_key()
        self.commands, self.doors = (
            each(self.tables, key, self.clock) for each in (Commands, Doors)
        )
        self.office = Office(self.tables, seal, Settings(**self.settings), self.clock)
        self.attendant = Attendant(self.tables, self.commands, self.office.herald, self.clock)

    async def wait(self, seconds=0):
        """Do all that is due now, and then all that is due after this long."""
        for skip in (0, seconds):
            self.clock.skip(skip)
            for id in await self.store.models.past_deadline(self.clock()):
                await self.commands.call_time(id)
            async for id in self.store.journal.tables():
                if self.site.redis.zscore(table_keys(id).shard.behind, id) is not None:
                    await self.attendant.attend(id, ())
            while due := await self.store.agenda.due(self.clock()):
                self.seen += due
                for name in due:
                    await self.office.run(name)

    async def table(self, people=("Ann", "Bo"), **terms):
        return await Sitting.open(self.client, people, **terms)

    async def ask(self, table, seat, method="GET", tail="", **body):
        path, headers = table.path(f"/notices{tail}"), table.headers(seat)
        return await self.client.request(method, path, json=body or None, headers=headers)

    async def contacts(self, table, seat):
        return (await (await self.ask(table, seat)).json())["contacts"]

    async def add(self, table, seat, **contact):
        reply = await self.ask(table, seat, "POST", **contact)
        assert reply.status == 201, await reply.text()
        await self.wait()
        return (await reply.json())["id"]

    async def hook(self, table, seat, kind="json", **more):
        """Gives a function that takes what has reached it since, the test message aside."""
        path = f"/{table.id}/{seat}/{kind}"
        await self.add(table, seat, kind=kind, address=self.hooks.url + path, **more)
        return self.inbox(path)

    def inbox(self, path):
        taken = [len(self.hooks.at(path))]

        def take():
            posts = self.hooks.at(path)
            taken.append(len(posts))
            return posts[taken[-2] :]

        return take

    async def mail(self, table, seat, address, **more):
        id = await self.add(table, seat, kind="mail", address=address, **more)
        assert (await self.follow(links_in(self.smtp.to(address)[-1])[1])).status == 200
        self.smtp.mails.clear()
        return id

    async def follow(self, link, method="POST", **request):
        assert link.startswith(HOME)
        path = urlsplit(link).path
        return await self.client.request(method, path, allow_redirects=False, **request)

    async def awaited(self, table):
        """Plays until one seat alone is waited for. Gives that seat, and the other."""
        while len(seats := (await table.read(seat=0))["waiting_on"]) > 1:
            await table.move()
        return seats[0], 1 - seats[0]

    async def pass_turn(self, table):
        _, other = await self.awaited(table)
        while (await table.move())["waiting_on"] != [other]:
            pass


@pytest.fixture
async def post(real_site, monkeypatch):
    for sender in ("egress", "smtp"):  # a loaded machine must not look like a silent server
        monkeypatch.setattr(f"services.notices.{sender}.TIMEOUT_SECONDS", 120)
    real_site.clock = StillClock()
    with MailServer() as smtp, Receiver() as hooks:
        post = Post(real_site, smtp, hooks)
        await post.start()
        yield post
