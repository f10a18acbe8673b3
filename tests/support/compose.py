"""The compose file's own commands, run as plain processes on this machine's loopback.

Each gateway has an address of its own, as a container would, and a small name server stands in for
Docker's. The proxy has a certificate made here, so it calls nobody.
"""

import os
import re
import shutil
import socket
import socketserver
import ssl
import struct
import subprocess
import sys
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import yaml
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from services.local.redis_binary import redis_server
from tests.support.served import Running

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
HTTPS = yaml.safe_load((ROOT / "deploy/compose.https.yml").read_text())["services"]
GATEWAYS = ("127.0.0.2", "127.0.0.3")


@contextmanager
def reserved_port():
    """Bound but not listening: a server can take it, and nothing is given it by chance."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


class _Names(socketserver.BaseRequestHandler):
    def handle(self):
        query, sender = self.request
        question = query[12 : query.index(0, 12) + 5]
        found = GATEWAYS if question == b"\x07gateway\0\0\x01\0\x01" else ()
        records = [struct.pack("!3HIH4s", 0xC00C, 1, 1, 1, 4, socket.inet_aton(a)) for a in found]
        head = query[:2] + struct.pack("!5H", 0x8580, 1, len(records), 0, 0)
        sender.sendto(head + question + b"".join(records), self.client_address)


@contextmanager
def name_server():
    with socketserver.UDPServer(("127.0.0.1", 0), _Names) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server.server_address[1]
        server.shutdown()


def certify(folder):
    """Writes site.crt and site.key for localhost. Gives a client's context that trusts them."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=localhost"), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / "site.crt").write_bytes(certificate.public_bytes(pem))
    (folder / "site.key").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
    return ssl.create_default_context(cafile=folder / "site.crt")


class Stack:
    """`settings` is the operator's .env. Whatever is started is stopped by `exits`."""

    def __init__(self, exits, folder, **settings):
        self._exits, self.folder = exits, folder
        self.redis_port, self.port, self._check_port, self.tls_port = (
            exits.enter_context(reserved_port()) for _ in range(4)
        )
        self.url = f"https://localhost:{self.tls_port}"
        self.tls = certify(folder)
        self._settings = {"MEADHALL_PUBLIC_URL": self.url} | settings
        programs = [Path(sys.executable).parent, redis_server().parent, os.environ["PATH"]]
        self._path = os.pathsep.join(map(str, programs))

    def start_redis(self):
        return self.start("redis", "--bind", "127.0.0.1", "--port", str(self.redis_port))

    def start_proxy(self, *edits, **variables):
        if not (shutil.which("caddy") and shutil.which("wget")):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Caddy or wget is not on PATH.")
        offline = "admin off\nauto_https off\nocsp_stapling off\ndefault_bind 127.0.0.1"
        resolver = f"resolvers udp/127.0.0.1:{self._exits.enter_context(name_server())}"
        text = (ROOT / "deploy/Caddyfile").read_text()
        for shipped, here in {
            "admin off": offline,
            "dynamic a {": f"dynamic a {{\n{resolver}",
            "# tls /etc/caddy/site.crt /etc/caddy/": f"tls {self.folder}/site.crt {self.folder}/",
            ":8001": f":{self._check_port}",
            **dict(edits),
        }.items():
            assert shipped in text
            text = text.replace(shipped, here)
        (self.folder / "Caddyfile").write_text(text)
        variables |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        site = self._here("proxy", HTTPS["proxy"]["environment"]["SITE"])
        variables |= {"SITE": site, "GATEWAY_PORT": str(self.port), "no_proxy": "*"}
        proxy = self.start("proxy", **variables)
        proxy.wait_for("serving initial configuration")
        return proxy

    def start(self, name, *flags, **variables):
        service = SERVICES[name]
        env = dict(self._settings) if "env_file" in service else {}
        env |= {key: self._here(name, to) for key, to in service.get("environment", {}).items()}
        command = [self._here(name, part) for part in service["command"]]
        env |= {"PATH": self._path} | variables
        return self._exits.enter_context(Running(*command, *flags, env=env))

    def is_healthy(self, name, host="127.0.0.1"):
        check = [self._here(name, part) for part in SERVICES[name]["healthcheck"]["test"][1:]]
        check = [part.replace("127.0.0.1", host) for part in check]
        if name == "redis":
            check[1:1] = ["-p", str(self.redis_port)]
        ended = subprocess.run(check, capture_output=True, env=os.environ | {"PATH": self._path})
        return ended.returncode == 0

    def _here(self, name, text):
        """Variables filled in, and the container's paths and ports made this machine's."""
        for volume in SERVICES[name].get("volumes", ()):
            source, target, *_ = volume.split(":")
            if text == target:
                if source == "./deploy/Caddyfile":
                    return str(self.folder / "Caddyfile")
                if source.startswith("./"):
                    return str(ROOT / source)
                (self.folder / source).mkdir(exist_ok=True)
                return str(self.folder / source)
        ours = {"redis:6379": f"127.0.0.1:{self.redis_port}", "8000": self.port}
        ours["8001"] = self._check_port
        text = re.sub("|".join(ours), lambda found: str(ours[found[0]]), text)
        return re.sub(r"\$\{(\w+):[-?](.*?)\}", lambda m: self._settings.get(m[1], m[2]), text)
