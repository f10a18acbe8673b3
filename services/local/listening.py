"""Taking the gateway's port."""

import errno
import os
import socket

from domain.words import quoted
from services.local.errors import CannotStart

BACKLOG = 1024


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any that is free. Raises `CannotStart`."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError) as error:
        raise CannotStart(f"--host {quoted(host)} is not a known name or address.") from error
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    try:
        return socket.create_server(
            address,
            family=family,
            backlog=BACKLOG,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is in use on {host}: stop what is using it, "
                "or choose another with --port."
            ) from error
        cause = os.strerror(error.errno or errno.EINVAL)
        raise CannotStart(f"Meadhall cannot listen on {host}, port {port}: {cause}.") from error


def local_url(listener: socket.socket) -> str:
    """Where a browser on this machine finds the listener."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
