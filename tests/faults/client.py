"""A client that does what docs/api.md asks: after a 503 or a lost connection, the same again."""

import asyncio
import itertools
import secrets
from contextlib import suppress

import aiohttp
import msgspec

from tests.faults.ledger import Ledger

RETRY_SECONDS = 0.1
"""Sooner than `Retry-After` says, to meet more of each fault."""
HISTORY_CHANGED = 4409
_LOST = (aiohttp.ClientError, ConnectionError)


class Client:
    def __init__(self, session: aiohttp.ClientSession, urls: list[str], ledger: Ledger) -> None:
        self.session, self.ledger = session, ledger
        self._urls = urls

    def turns(self, first: int):
        """The gateways' tables, by turns."""
        return (f"{self._urls[n % len(self._urls)]}/api/v1/tables" for n in itertools.count(first))

    async def sign_up(self) -> str:
        """A new account's API token. These requests have no key, so each try has a new name."""
        api = f"{self._urls[0]}/api/v1"
        while True:
            login = {"name": f"Member {secrets.token_hex(4)}", "password": "mead by the fire"}
            try:
                async with self.session.post(f"{api}/accounts", json=login) as reply:
                    reply.raise_for_status()
                    cookie = {"Cookie": reply.headers["Set-Cookie"].partition(";")[0]}
                url, label = f"{api}/account/tokens", {"label": "Bot"}
                async with self.session.post(url, json=label, headers=cookie) as reply:
                    reply.raise_for_status()
                    return (await reply.json())["token"]
            except aiohttp.ClientResponseError as refusal:
                if refusal.status != 503:
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    async def ask(self, gateway, path, body=None, token=None, key=None) -> bytes | None:
        """The reply's body, or `None` for a refusal. Each retry goes to the other gateway."""
        method, data = ("GET", None) if body is None else ("POST", msgspec.json.encode(body))
        headers = bearer(token) | {"Content-Type": "application/json"}
        headers |= {"Idempotency-Key": key} if key else {}
        urls = self.turns(gateway)
        while True:
            url = next(urls) + path
            try:
                async with self.session.request(method, url, data=data, headers=headers) as reply:
                    status, text = reply.status, await reply.read()
            except _LOST:
                self.ledger.setbacks["connection lost"] += 1
            else:
                if status < 300:
                    return text
                if status in (409, 422):
                    self.ledger.setbacks[f"refused with {status}"] += 1
                    return None
                if status == 503 and "Retry-After" in reply.headers:
                    cause = msgspec.json.decode(text)["detail"].partition(" Try again")[0]
                    self.ledger.setbacks[f"503 {cause}"] += 1
                else:
                    self.ledger.find("reply", f"{method} {path} got {status}: {text.decode()}")
                    return None
            await asyncio.sleep(RETRY_SECONDS)


class _Commit(msgspec.Struct):
    seq: int
    hash: str


class _Status(msgspec.Struct):
    status: str


class _Update(msgspec.Struct):
    after: int
    seq: int
    commits: list[_Commit]
    frame: _Status | None


class Watcher:
    """A live socket that resumes where it was, until the game ends."""

    def __init__(self, client: Client, table: str, token: str | None, gateway: int) -> None:
        self.table, self.hashes, self.news = table, [], asyncio.Event()
        self.is_over = False
        self._client, self._ledger = client, client.ledger
        self._token, self._urls = token, client.turns(gateway)
        self._ledger.watched.append((table, self.hashes))

    async def run(self) -> None:
        self.is_over = False
        while True:
            with suppress(*_LOST):
                await self._listen(next(self._urls))
            if self.is_over:
                return
            self._ledger.setbacks["socket resumed"] += 1
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, url: str) -> None:
        url += f"/{self.table}/live?after={len(self.hashes)}"
        url += f"&hash={self.hashes[-1]}" if self.hashes else ""
        try:
            ws = await self._client.session.ws_connect(url, headers=bearer(self._token))
        except aiohttp.WSServerHandshakeError as refusal:
            if refusal.status != 503:
                self._ledger.find("reply", f"A socket at {self.table} got {refusal.status}.")
            return
        async with ws:
            async for message in ws:
                if message.type == aiohttp.WSMsgType.TEXT:
                    self._take(msgspec.json.decode(message.data, type=_Update))
                if self.is_over:
                    return
        if ws.close_code == HISTORY_CHANGED:
            self._ledger.setbacks["history changed"] += 1
            self.hashes.clear()
        elif ws.close_code in (1008, 1011):
            self._ledger.find("socket", f"A socket at {self.table} closed with {ws.close_code}.")

    def _take(self, update: _Update) -> None:
        held, sent = len(self.hashes), [commit.seq for commit in update.commits]
        if update.after != held or sent != list(range(held + 1, update.seq + 1)):
            self._ledger.find("socket", f"A socket at {self.table} had {held} and got {sent}.")
        self.hashes.extend(commit.hash for commit in update.commits)
        self.is_over = update.frame is not None and update.frame.status == "finished"
        self.news.set()


def bearer(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}
