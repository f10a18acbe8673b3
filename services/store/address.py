"""Store URLs: of a lone Redis, of a Sentinel set and of a Cluster."""

import re
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from redis import RedisError
from redis.asyncio import ConnectionPool

_MANY = re.compile(
    r"(?P<scheme>rediss?)\+(?P<kind>sentinel|cluster)://(?P<user>[^/?#]*@)?(?P<hosts>[^/?#@]+)"
    r"(?:/(?P<name>[\w.-]+)(?P<db>/\d+)?)?/?(?:\?(?P<query>[^#]*))?"
)
_PORTS = {"sentinel": 26379, "cluster": 6379}


class Address(NamedTuple):
    kind: Literal["sentinel", "cluster"]
    seeds: dict[str, str]
    """The URLs at which to ask for the masters, by `host:port`."""
    name: str
    """Of the master that the Sentinels watch."""
    before_host: str
    after_host: str

    def url_of(self, node: str) -> str:
        return f"{self.before_host}{node}{self.after_host}"


def parse(url: str) -> Address | None:
    """`None` for a lone Redis. Raises `ValueError` for a URL that could be misread."""
    if not (found := _MANY.fullmatch(url)):
        _check(url)
        return None
    kind: Literal["sentinel", "cluster"] = "sentinel" if found["kind"] == "sentinel" else "cluster"
    if bool(found["name"]) != (kind == "sentinel"):
        raise ValueError("A Sentinel set needs a master's name, and a Cluster takes no path.")
    options = dict(parse_qsl(found["query"] or "", strict_parsing=True))
    scheme, user = f"{found['scheme']}://", found["user"] or ""
    seed_user = _sentinel_user(options) if kind == "sentinel" else user
    query = f"?{urlencode(options)}" if options else ""
    hosts = [_with_port(host, _PORTS[kind]) for host in found["hosts"].split(",")]
    seeds = {host: f"{scheme}{seed_user}{host}{query}" for host in hosts}
    address = Address(kind, seeds, found["name"] or "", scheme + user, (found["db"] or "") + query)
    for each in (*seeds.values(), address.url_of(hosts[0])):
        _check(each)
    return address


def node_name(host: str, port: int | str) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _sentinel_user(options: dict[str, str]) -> str:
    """Takes the Sentinels' own credentials out of the options."""
    name, password = options.pop("sentinel_username", ""), options.pop("sentinel_password", "")
    return f"{quote(name, safe='')}:{quote(password, safe='')}@" if name or password else ""


def _with_port(host: str, default: int) -> str:
    parts = urlsplit(f"//{host}")
    return node_name(parts.hostname or "", parts.port or default)


def _check(text: str) -> None:
    """redis-py skips what it cannot read, and would quietly use localhost or database 0."""
    url = urlsplit(text)
    query = dict(parse_qsl(url.query, strict_parsing=True))
    try:
        ConnectionPool.from_url(text).make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, RedisError) as error:
        raise ValueError("An option is unknown.") from error
    if query.keys() & {"protocol", "decode_responses", "legacy_responses"}:
        raise ValueError("An option would change the shape of replies.")
    host = (url.hostname or "").encode("idna")
    if url.scheme == "unix":
        is_sound = not host and bool(url.path or query.get("path"))
    else:
        is_sound = bool(host and b"," not in host and re.fullmatch(r"(/\d*)?", url.path))
    if url.fragment or not is_sound:
        raise ValueError("The host or the path is not sound.")
