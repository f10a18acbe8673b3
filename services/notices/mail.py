"""A mail, and how a gateway leaves one for the workers to send."""

import re
import secrets

import msgspec

from services.play.errors import Malformed
from services.store.store import Store

_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_LABEL = r"[a-z0-9]([a-z0-9-]*[a-z0-9])?"
_ADDRESS = re.compile(rf"{_ATOM}(\.{_ATOM})*@{_LABEL}(\.{_LABEL})*")
_ADDRESS_LIMIT = 254


class Mail(msgspec.Struct, frozen=True):
    """Plain text only, so nothing in it can be markup."""

    to: str
    subject: str
    text: str
    unsubscribe: str | None = None
    """The URL for a one-click unsubscribe (RFC 8058)."""


def mail_address(typed: str) -> str:
    """One bare address, with its domain in lower-case ASCII. Raises `Malformed`."""
    local, _, domain = typed.strip().rpartition("@")
    try:
        address = f"{local}@{domain.encode('idna').decode().lower()}"
    except UnicodeError:
        address = ""
    # "=?" would be read as an encoded word, and so as some other address.
    if len(address) > _ADDRESS_LIMIT or not _ADDRESS.fullmatch(address) or "=?" in address:
        raise Malformed("The mail address must look like name@example.org.")
    return address


async def queue_mail(store: Store, mail: Mail, now: int) -> None:
    """Returns once the mail is stored. A worker sends it, and tries again if that fails."""
    await store.agenda.owe(f"mail:{secrets.token_hex(12)}", now, msgspec.json.encode(mail))
