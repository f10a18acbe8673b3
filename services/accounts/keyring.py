"""The secrets that stand for an account: log-ins and API tokens. Only their hashes are stored.

Each secret begins with its account's id, so one read checks it.
"""

import re
import secrets
from collections.abc import Collection
from typing import NamedTuple

from services.accounts.account import Account, Key, KeyKind, Record
from services.accounts.records import Records
from services.play.clock import Now
from services.play.credentials import digest
from services.play.errors import Conflict, NotYours
from services.play.texts import new_name

SESSION_DAYS = 400
"""The longest that browsers keep a cookie."""
KEY_LIMIT = 50
"""Of each kind. A log-in past it ends the oldest."""
PREFIX = "meadhall."
"""No seat's token has a dot."""

_DAY_MS = 86_400_000
_SECRET = re.compile(re.escape(PREFIX) + r"([0-9a-f]{24})\.[\w-]{43}", re.ASCII)


class Caller(NamedTuple):
    """An account, and the key that it showed."""

    account: Account
    key: str
    kind: KeyKind


def new_account_id() -> str:
    return secrets.token_hex(12)


def new_secret(account: str) -> str:
    return f"{PREFIX}{account}.{secrets.token_urlsafe(32)}"


def account_of(secret: str) -> str | None:
    """The id that a secret claims."""
    found = _SECRET.fullmatch(secret)
    return found[1] if found else None


def check_enabled(record: Record) -> None:
    if record.disabled:
        raise NotYours("This account has been disabled by whoever runs this server.")


def add_session(record: Record, secret: str, now: int) -> None:
    check_enabled(record)
    sessions = [id for id, key in record.keys.items() if key.kind == "session"]
    for oldest in sessions[: 1 - KEY_LIMIT]:
        del record.keys[oldest]
    record.keys[digest(secret)] = Key("session", "", now, now + SESSION_DAYS * _DAY_MS)


class Keyring:
    def __init__(self, records: Records, now: Now) -> None:
        self._records = records
        self._now = now

    async def caller(self, secret: str, kind: KeyKind) -> Caller | None:
        id = account_of(secret)
        record = await self._records.read(id) if id else None
        key = record.keys.get(digest(secret)) if record else None
        if not record or not key or key.kind != kind:
            return None
        if key.expires is not None and key.expires <= self._now():
            return None
        return Caller(record.account, digest(secret), kind)

    async def keys(self, id: str, kind: KeyKind) -> dict[str, Key]:
        record = await self._records.read(id)
        return {id: key for id, key in record.keys.items() if key.kind == kind} if record else {}

    async def log_in(self, id: str) -> str:
        """The secret for a cookie, for someone who has already proved who they are."""
        secret = new_secret(id)
        await self._records.change(id, lambda record: add_session(record, secret, self._now()))
        return secret

    async def issue_token(self, id: str, label: str) -> tuple[str, Key]:
        """The token is never shown again. Its key's id is its `digest`."""
        secret, key = new_secret(id), Key("token", new_name(label).text, self._now(), None)

        def edit(record: Record) -> None:
            check_enabled(record)
            if sum(each.kind == "token" for each in record.keys.values()) >= KEY_LIMIT:
                raise Conflict(f"An account has at most {KEY_LIMIT} API tokens: revoke one first.")
            record.keys[digest(secret)] = key

        await self._records.change(id, edit)
        return secret, key

    async def revoke(self, id: str, keys: Collection[str]) -> None:
        def edit(record: Record) -> None:
            record.keys = {id: key for id, key in record.keys.items() if id not in keys}

        await self._records.change(id, edit)
