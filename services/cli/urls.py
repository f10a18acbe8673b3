"""URLs given as flags. A complaint about one never repeats it, since it may hold a password."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import parse_qsl, urlsplit

import click

_CREDENTIALS = re.compile(r"(?<=://).*@|(?<=password=)[^&\s]*")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def without_passwords(text: str) -> str:
    return _CREDENTIALS.sub(lambda found: "***@" if found[0].endswith("@") else "***", text)


def redis_url(text: str) -> str:
    if not _is_redis_url(text):
        raise click.BadParameter(
            "it must look like redis://[:PASSWORD@]HOST[:PORT][/DB], rediss://… or unix:///PATH, "
            "with any punctuation in the password percent-encoded."
        )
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


def _is_redis_url(text: str) -> bool:
    """redis-py skips what it cannot read, and would quietly use localhost or database 0."""
    from redis import ConnectionPool, RedisError

    try:
        url = urlsplit(text)
        query = dict(parse_qsl(url.query, strict_parsing=True))
        ConnectionPool.from_url(text).make_connection()
        (url.hostname or "").encode("idna")
    except (ValueError, TypeError, RedisError):
        return False
    if url.fragment:
        return False
    if url.scheme == "unix":
        return not url.hostname and bool(url.path or query.get("path"))
    return bool(url.hostname and re.fullmatch(r"(/\d*)?", url.path))
