"""What an operator chooses for gateways and workers. Each field is a flag of the same name."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network


@dataclass(frozen=True, kw_only=True)
class Settings:
    public_url: str | None = None
    replicas: int = 0
    """How many must have a move before it is acknowledged."""
    broker: str | None = None
    """A Redis for Dramatiq alone. Without it, the store's."""
    smtp_url: str | None = None
    """Without it, no mail is offered."""
    mail_from: str | None = None
    private_hooks: tuple[IPv4Network | IPv6Network, ...] = ()
    notice_delay: int = 20
    notice_gap: int = 300
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    rate_limits: bool = True
    request_rate: int = 1000
    table_rate: int = 1000
    client_sockets: int = 500
    signups: bool = True
    require_account: bool = False
    drain_delay: int = 0
    """How long a gateway that is told to stop goes on serving, while `/readyz` fails."""
    demo: bool = False
    """The hall is filled with bots' games, and is thrown away. Only `serve` has this flag."""
