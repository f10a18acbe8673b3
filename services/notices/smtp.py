"""Handing a mail to the operator's SMTP server."""

import asyncio
import ssl
from email import policy, utils
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from functools import cache
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit

import aiosmtplib

from services.notices.errors import Undelivered
from services.notices.mail import Mail
from services.settings import Settings

TIMEOUT_SECONDS = 30
_PORTS = {"smtp": 25, "smtps": 465}
_POLICY = policy.SMTP.clone(refold_source="none")
"""A folded `List-Unsubscribe` would be encoded, and no mail program would find its URL."""


class Relay(NamedTuple):
    """What `--smtp-url` says."""

    host: str
    port: int
    user: str | None
    password: str | None
    tls: bool
    starttls: bool | None
    """`None` is "if it is offered"."""

    @classmethod
    def at(cls, text: str) -> Self:
        """Raises `ValueError`."""
        url = urlsplit(text)
        queries = ("", "tls=off") if url.scheme == "smtp" else ("",)
        is_bare = url.path in ("", "/") and url.query in queries and not url.fragment
        if not (url.scheme in _PORTS and url.hostname and is_bare):
            raise ValueError("not an SMTP URL")
        host, port = url.hostname.encode("idna").decode(), url.port or _PORTS[url.scheme]
        user = unquote(url.username) if url.username else None
        password = unquote(url.password or "") if user else None
        tls = url.scheme == "smtps"
        starttls = False if tls or url.query else True if user else None
        return cls(host, port, user, password, tls, starttls)


async def send_mail(settings: Settings, mail: Mail) -> None:
    """Raises `Undelivered`."""
    if settings.smtp_url is None:
        raise Undelivered("This server cannot send mail.")
    relay, sender = Relay.at(settings.smtp_url), sender_of(settings)
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await aiosmtplib.send(
                _written(mail, sender),
                sender=sender,
                recipients=[mail.to],
                hostname=relay.host,
                port=relay.port,
                username=relay.user,
                password=relay.password,
                use_tls=relay.tls,
                start_tls=relay.starttls,
                tls_context=_trust(),
                local_hostname=_own_host(settings),
            )
    except aiosmtplib.SMTPRecipientsRefused as error:
        code = error.recipients[0].code
        reason = f"The mail server refused the address ({code})."
        raise Undelivered(reason, lasting=code >= 500) from None
    except aiosmtplib.SMTPAuthenticationError:
        raise Undelivered("The mail server refused this server's user name or password.") from None
    except aiosmtplib.SMTPResponseException as error:
        raise Undelivered(f"The mail server answered {error.code}.") from None
    except (aiosmtplib.SMTPException, OSError):
        raise Undelivered("The mail server could not be reached, or not safely.") from None


def sender_of(settings: Settings) -> str:
    return settings.mail_from or f"meadhall@{_own_host(settings)}"


def _written(mail: Mail, sender: str) -> bytes:
    message = EmailMessage(_POLICY)
    message["From"] = Address("Meadhall", addr_spec=sender)
    message["To"] = mail.to
    message.set_raw("Subject", _subject(mail.subject))
    message["Date"] = utils.formatdate(usegmt=True)
    message["Message-ID"] = utils.make_msgid(domain=sender.rpartition("@")[2])
    message["Auto-Submitted"] = "auto-generated"
    if mail.unsubscribe:
        message.set_raw("List-Unsubscribe", f"<{mail.unsubscribe}>")
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    message.set_content(mail.text, cte="quoted-printable")
    return message.as_bytes()


def _subject(text: str) -> str:
    """Encoded here, since `email` would decode a name that looks like an encoded word."""
    line = " ".join(text.split())
    return Header(line, "ascii" if line.isascii() and "=?" not in line else "utf-8").encode()


def _own_host(settings: Settings) -> str:
    """The public URL's host, if that is a name."""
    host = urlsplit(settings.public_url or "").hostname or ""
    return host if host.rpartition(".")[2][:1].isalpha() and ":" not in host else "localhost"


@cache
def _trust() -> ssl.SSLContext:
    return ssl.create_default_context()
