"""An account, and what is stored about it. Times are milliseconds since 1970."""

import unicodedata
from typing import Literal

from msgspec import Struct

KeyKind = Literal["session", "token"]
Purpose = Literal["confirm", "reset"]


class Account(Struct, frozen=True):
    id: str
    name: str
    created: int
    email: str | None = None
    """Confirmed, and so the only address that may be written to."""
    unconfirmed_email: str | None = None


class Key(Struct, frozen=True):
    """A log-in on one device, or an API token."""

    kind: KeyKind
    label: str
    created: int
    expires: int | None


class Ticket(Struct, frozen=True):
    """A link that was mailed, and works once."""

    hash: str
    expires: int


class Record(Struct):
    """One value in the store, so that any change to an account is all or nothing."""

    account: Account
    password: str
    """An argon2 hash."""
    keys: dict[str, Key] = {}
    """By the hash of each secret."""
    tickets: dict[Purpose, Ticket] = {}
    disabled: bool = False
    """By the operator."""

    def logins(self) -> set[str]:
        """What the account is found by. No two accounts share one."""
        return {folded(login) for login in (self.account.name, self.account.email) if login}


def folded(login: str) -> str:
    """Names and addresses that differ only in case, spacing or invisible marks are the same."""
    letters = unicodedata.normalize("NFKC", login).casefold()
    return " ".join("".join(x for x in letters if unicodedata.category(x) != "Cf").split())
