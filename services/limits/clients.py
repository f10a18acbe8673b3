"""Who counts as one client: an IPv4 address, or an IPv6 /64, which is what one home is given."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

Network = IPv4Network | IPv6Network


@lru_cache(maxsize=4096)
def client_at(peer: str, forwarded_for: str, proxies: tuple[Network, ...]) -> str:
    """Each proxy appends its own peer to `X-Forwarded-For`, so the list is read from its end, and
    only for as long as the one who wrote the entry is trusted."""
    if (address := _address(peer)) is None:
        return "unknown"
    for entry in reversed(forwarded_for.split(",")):
        if not any(address in proxy for proxy in proxies) or not (earlier := _address(entry)):
            break
        address = earlier
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
