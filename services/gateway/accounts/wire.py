"""The bodies of the account routes."""

from datetime import datetime
from typing import Annotated, Self

from msgspec import Meta, Struct

from domain.secrecy import Seat
from projections.moments import moment
from services.accounts.account import Account
from services.gateway.contract.wire import Id, Key

Password = Annotated[str, Meta(max_length=1024)]


class AccountInfo(Struct):
    id: str
    name: str
    created: datetime
    email: str | None
    """Confirmed."""
    unconfirmed_email: str | None

    @classmethod
    def of(cls, account: Account) -> Self:
        created = moment(account.created)
        return cls(account.id, account.name, created, account.email, account.unconfirmed_email)


class Session(Struct):
    account: AccountInfo | None
    signups: bool
    mail: bool
    """Whether this server can send mail."""
    require_account: bool
    """Whether opening a table needs one."""


class SignUp(Struct, forbid_unknown_fields=True):
    name: Key
    password: Password
    email: Key | None = None


class LogIn(Struct, forbid_unknown_fields=True):
    login: Key
    """The account's name, or its confirmed address."""
    password: Password


class NewName(Struct, forbid_unknown_fields=True):
    name: Key


class NewPassword(Struct, forbid_unknown_fields=True):
    password: Password
    new_password: Password


class NewEmail(Struct, forbid_unknown_fields=True):
    password: Password
    email: Key | None


class Confirmation(Struct, forbid_unknown_fields=True):
    ticket: Key
    """What follows the `#` in the mailed link."""


class ResetRequest(Struct, forbid_unknown_fields=True):
    login: Key


class PasswordReset(Struct, forbid_unknown_fields=True):
    ticket: Key
    new_password: Password


class Deletion(Struct, forbid_unknown_fields=True):
    password: Password


class Acknowledged(Struct):
    detail: str


class NewApiToken(Struct, forbid_unknown_fields=True):
    label: Key


class ApiToken(Struct, omit_defaults=True):
    id: str
    label: str
    created: datetime
    token: str | None = None
    """Only in the reply that makes it."""


class ApiTokens(Struct):
    tokens: list[ApiToken]


class SeatClaim(Struct, forbid_unknown_fields=True):
    table: Id
    token: Key


class AccountSeat(Struct):
    table: str
    seat: Seat
    joined: int
    """The commit at which the account's holder sat down."""


class AccountSeats(Struct):
    seats: list[AccountSeat]
