"""The flags behind `Settings`. `serve`, `gateway` and `worker` take them all, so one file of
variables suits every process."""

from collections.abc import Callable
from dataclasses import asdict, fields
from functools import wraps
from typing import Any

import click

from services.cli import flags, urls
from services.cli.flags import flag
from services.settings import Settings

_FLAGS = (
    flag(
        "--public-url",
        type=urls.public_url,
        metavar="URL",
        help="The address that players use, such as https://games.example.org.",
    ),
    flags.replicas,
    flag(
        "--broker",
        type=urls.redis_url,
        metavar="URL",
        help="A Redis for the workers' messages alone. Losing it loses nothing.",
    ),
    flag(
        "--smtp-url",
        type=urls.smtp_url,
        metavar="URL",
        help="Send mail through this server: smtp://[USER:PASSWORD@]HOST[:PORT] or smtps://….",
    ),
    flag(
        "--mail-from",
        type=urls.mail_sender,
        metavar="ADDRESS",
        help="The sender of mail. Without it, meadhall@ and the public URL's host.",
    ),
    flag(
        "--private-hooks",
        callback=lambda _context, _flag, text: urls.networks(text or ""),
        metavar="LIST",
        help="The private networks that players' webhooks may reach, such as 192.168.1.0/24.",
    ),
    flag(
        "--notice-delay",
        type=click.IntRange(0, 86_400),
        default=Settings.notice_delay,
        metavar="SECONDS",
        help="How long a table's news waits before players are told.",
    ),
    flag(
        "--notice-gap",
        type=click.IntRange(0, 86_400),
        default=Settings.notice_gap,
        metavar="SECONDS",
        help="The least time between two notices of a turn at one table.",
    ),
    flag(
        "--trusted-proxies",
        callback=lambda _context, _flag, text: urls.networks(text or ""),
        metavar="LIST",
        help="The addresses or networks whose X-Forwarded-For is believed, such as 10.0.0.0/8,::1.",
    ),
    flag(
        "--rate-limits",
        type=bool,
        default="on",
        metavar="on|off",
        help="Off lifts the limits on requests, tables and sockets, for load tests.",
    ),
    flag(
        "--request-rate",
        type=click.IntRange(1, 1_000_000),
        default=Settings.request_rate,
        metavar="N",
        help="Requests a second from one client.",
    ),
    flag(
        "--table-rate",
        type=click.IntRange(1, 1_000_000),
        default=Settings.table_rate,
        metavar="N",
        help="Tables that one client may open in an hour.",
    ),
    flag(
        "--client-sockets",
        type=click.IntRange(1, 1_000_000),
        default=Settings.client_sockets,
        metavar="N",
        help="Sockets that one client may have open.",
    ),
    flag(
        "--signups",
        type=bool,
        default="on",
        metavar="on|off",
        help="Off lets nobody make a new account.",
    ),
    flag(
        "--require-account",
        type=bool,
        default="off",
        metavar="on|off",
        help="On lets only those who are logged in open a table. Guests can still be invited.",
    ),
    flag(
        "--drain-delay",
        type=click.IntRange(0, 600),
        default=Settings.drain_delay,
        metavar="SECONDS",
        help="After SIGTERM, go on serving this long while /readyz fails, for a load balancer.",
    ),
)


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags, and hands the command their values as `settings`."""

    @wraps(command)
    def gathered(**given: Any) -> None:
        chosen = {
            each.name: given.pop(each.name) for each in fields(Settings) if each.name in given
        }
        command(settings=Settings(**chosen), **given)

    decorated: Callable[..., None] = gathered
    for add in reversed(_FLAGS):
        decorated = add(decorated)
    return decorated


def as_variables(settings: Settings) -> dict[str, str]:
    """The environment in which a child process has the same settings."""
    return {
        f"MEADHALL_{name.upper()}": " ".join(map(str, value))
        if isinstance(value, tuple)
        else str(value)
        for name, value in asdict(settings).items()
        if value is not None
    }
