"""Requests to addresses that players typed, which must not reach the server's own network."""

import asyncio
import socket
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Any, NamedTuple

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from yarl import URL

from services.notices.errors import Undelivered
from services.play.errors import Malformed

TIMEOUT_SECONDS = 10
URL_LIMIT = 2000

_PRIVATE = "That address is private or local, and this server's operator does not allow those."
_GONE = (401, 403, 404, 410)
_GLOBAL_UNICAST = ip_network("2000::/3")
"""IPv6 that maps or translates IPv4 lies outside it, but for the two tunnels below."""
_SPECIAL = tuple(map(ip_network, ("2001::/23", "2002::/16", "192.0.0.0/24", "192.88.99.0/24")))
_LOOKUPS = ThreadPoolExecutor(8, "lookup")
"""Of their own, since bots think in the event loop's threads."""


class Post(NamedTuple):
    url: str
    headers: Mapping[str, str]
    body: bytes


class _Forbidden(OSError):
    pass


class Egress:
    def __init__(self, allowed: Sequence[IPv4Network | IPv6Network]) -> None:
        """`allowed` are the private networks that the operator has opened."""
        self._allowed = allowed

    def allows(self, address: IPv4Address | IPv6Address) -> bool:
        if any(address in network for network in self._allowed):
            return True
        if address.is_multicast or any(address in network for network in _SPECIAL):
            return False
        return address.is_global and (address.version == 4 or address in _GLOBAL_UNICAST)

    def checked_url(self, typed: str) -> str:
        """Raises `Malformed` for what can be seen to be wrong without a look-up."""
        text, url = typed.strip(), None
        if len(text) <= URL_LIMIT and text.isprintable() and " " not in text:
            with suppress(ValueError):
                (URL(text).host or "").encode("idna")
                url = URL(text).with_fragment(None)
        if url is None or url.scheme not in ("http", "https") or not url.raw_host:
            raise Malformed("The address must be a URL that starts with https:// or http://.")
        with suppress(ValueError):
            if not self.allows(ip_address(url.raw_host)):
                raise Malformed(_PRIVATE)
        return str(url)

    async def post(self, post: Post) -> None:
        """Raises `Undelivered`. The reply's body is never read."""
        connector = aiohttp.TCPConnector(resolver=_Resolver(), socket_factory=self._socket_for)
        timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
        headers = {"User-Agent": "Meadhall", **post.headers}
        try:
            async with (
                aiohttp.ClientSession(connector=connector, timeout=timeout) as session,
                session.post(
                    post.url, data=post.body, headers=headers, allow_redirects=False
                ) as reply,
            ):
                status = reply.status
        except TimeoutError:
            raise Undelivered(f"No answer came within {TIMEOUT_SECONDS} s.") from None
        except (aiohttp.ClientError, ValueError) as error:
            if isinstance(error.__cause__, _Forbidden):
                raise Undelivered(_PRIVATE, lasting=True) from None
            raise Undelivered("The address could not be reached, or not safely.") from None
        if 300 <= status < 400:
            raise Undelivered("The address redirects, and notices do not follow.", lasting=True)
        if not 200 <= status < 300:
            raise Undelivered(f"The address answered {status}.", lasting=status in _GONE)

    def _socket_for(self, info: tuple[Any, ...]) -> socket.socket:
        """Every connection starts here, with the very address that it is about to use."""
        family, kind, protocol, _, (host, *_) = info
        if not self.allows(ip_address(host)):
            raise _Forbidden
        return socket.socket(family, kind, protocol)


def look_up(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class _Resolver(AbstractResolver):
    async def resolve(self, host: str, port: int = 0, family: int = 0) -> list[ResolveResult]:
        addresses = await asyncio.get_running_loop().run_in_executor(_LOOKUPS, look_up, host)
        return [
            ResolveResult(
                hostname=host,
                host=address,
                port=port,
                family=socket.AF_INET6 if ":" in address else socket.AF_INET,
                proto=0,
                flags=socket.AI_NUMERICHOST,
            )
            for address in addresses
        ]

    async def close(self) -> None:
        pass
