"""URLs given as flags. A complaint about one never repeats it, since it may hold a password."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

import click

_CREDENTIALS = re.compile(r"(?<=://).*@|(?<=password=)[^&\s]*")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def without_passwords(text: str) -> str:
    return _CREDENTIALS.sub(lambda found: "***@" if found[0].endswith("@") else "***", text)


def redis_url(text: str) -> str:
    from services.store.address import parse

    try:
        parse(text)
    except ValueError:
        raise click.BadParameter(
            "it must look like redis://[:PASSWORD@]HOST[:PORT][/DB], rediss://…, unix:///PATH, "
            "redis+sentinel://HOST:PORT,HOST:PORT/NAME or redis+cluster://HOST:PORT,HOST:PORT, "
            "with any punctuation in the password percent-encoded."
        ) from None
    return text


def public_url(text: str) -> str:
    """The URL as a browser would write it in `Origin`."""
    try:
        url = urlsplit(text)
        host, port = (url.hostname or "").encode("idna").decode(), url.port
        is_bare = url.path in ("", "/") and not (url.query or url.fragment or "@" in url.netloc)
        if is_bare and url.scheme in _DEFAULT_PORTS and re.fullmatch(r"[\w.:-]+", host):
            origin = f"{url.scheme}://[{host}]" if ":" in host else f"{url.scheme}://{host}"
            return origin if port in (None, _DEFAULT_PORTS[url.scheme]) else f"{origin}:{port}"
    except ValueError:
        pass
    raise click.BadParameter("it must look like https://HOST[:PORT] or http://…, with no path.")


def smtp_url(text: str) -> str:
    from services.notices.smtp import Relay

    try:
        Relay.at(text)
    except ValueError:
        raise click.BadParameter(
            "it must look like smtp://[USER:PASSWORD@]HOST[:PORT][?tls=off] or smtps://…, "
            "with any punctuation in the user and password percent-encoded."
        ) from None
    return text


def mail_sender(text: str) -> str:
    from services.notices.mail import mail_address
    from services.play.errors import Malformed

    try:
        return mail_address(text)
    except Malformed:
        raise click.BadParameter("it must look like name@example.org.") from None


def networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(each, strict=False) for each in text.replace(",", " ").split())
    except ValueError:
        raise click.BadParameter(
            "it must list addresses or networks, such as 127.0.0.1,10.0.0.0/8."
        ) from None
