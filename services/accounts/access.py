"""Making an account, and proving that it is yours."""

from contextlib import AsyncExitStack, suppress

from msgspec.structs import replace

from services.accounts import passwords
from services.accounts.account import Account, Record, folded
from services.accounts.keyring import add_session, new_account_id, new_secret
from services.accounts.records import Records
from services.limits.throttle import Rate, Throttle
from services.notices.mail import mail_address
from services.play.clock import Now
from services.play.errors import Malformed, NotIdentified, NotYours
from services.play.texts import new_name

GUESSES = Rate("wrong passwords", 10, 900)
"""For one login from one client. So a stranger's guesses do not lock the owner out."""
GUESSES_BY_CLIENT = Rate("wrong passwords from this address", 100, 900)
GUESSES_BY_LOGIN = Rate("wrong passwords for this account", 100, 3600)

_WRONG_LOGIN = "The name or the password is wrong."


class Access:
    def __init__(self, records: Records, guesses: Throttle, now: Now) -> None:
        self._records, self._guesses, self._now = records, guesses, now

    async def sign_up(self, name: str, password: str) -> tuple[Account, str]:
        """The new account, and the secret of its first log-in."""
        account = Account(new_account_id(), _account_name(name), self._now())
        record, secret = Record(account, await passwords.hashed(password)), new_secret(account.id)
        add_session(record, secret, account.created)
        await self._records.create(record)
        return account, secret

    async def log_in(self, login: str, password: str, client: str) -> tuple[Account, str]:
        """By name or confirmed address. Gives the secret for the cookie."""
        with suppress(Malformed):
            login = mail_address(login)
        found = await self._records.find(login)
        if not await self._guess(found, folded(login), password, client) or not found:
            raise NotIdentified(_WRONG_LOGIN)
        secret = new_secret(found.account.id)

        def edit(record: Record) -> None:
            if record.password != found.password:
                raise NotIdentified(_WRONG_LOGIN)
            add_session(record, secret, self._now())

        return (await self._records.change(found.account.id, edit)).account, secret

    async def check_password(self, id: str, password: str, client: str) -> None:
        """Before a change that someone at a borrowed device must not make."""
        if not await self._guess(await self._records.read(id), f"\n{id}", password, client):
            raise NotYours("The password is wrong.")

    async def set_password(self, id: str, password: str, *, keeping: str | None = None) -> None:
        """Every log-in ends but the one with the key `keeping`. API tokens stay."""
        hash = await passwords.hashed(password)

        def edit(record: Record) -> None:
            record.password = hash
            record.tickets.pop("reset", None)
            record.keys = {
                id: key for id, key in record.keys.items() if key.kind == "token" or id == keeping
            }

        await self._records.change(id, edit)

    async def rename(self, id: str, typed: str) -> Account:
        name = _account_name(typed)

        def edit(record: Record) -> None:
            record.account = replace(record.account, name=name)

        return (await self._records.change(id, edit)).account

    async def _guess(self, record: Record | None, login: str, password: str, client: str) -> bool:
        """A guess is counted before it is checked, so that many at once gain nothing."""
        counts = {
            GUESSES: f"{client} {login}",
            GUESSES_BY_CLIENT: client,
            GUESSES_BY_LOGIN: login,
        }
        async with AsyncExitStack() as refunds:
            for rate, who in counts.items():
                await self._guesses.spend(rate, who)
                refunds.push_async_callback(self._guesses.refund, rate, who)
            if not (
                right := await passwords.matches(record.password if record else None, password)
            ):
                refunds.pop_all()
        return right


def _account_name(typed: str) -> str:
    """Names and addresses share one directory, so no name may pass for an address."""
    name = new_name(typed).text
    try:
        mail_address(folded(name))
    except Malformed:
        return name
    raise Malformed("The name is shown to other players, so it cannot be a mail address.")
