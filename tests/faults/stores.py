"""The Redis under test, in each of its three set-ups. Every method blocks."""

import os
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import redis

from services.local.tether import tethered
from tests.support import topologies
from tests.support.topologies import DEPLOY, HOST, deploy_environment, until

CALM_MS, HASTY_MS = 120_000, 1000
"""How long a master may be silent. It is short only after one was killed, so that a busy machine
causes no failover of its own: docs/redis.md says what such a one can lose."""


class Lone:
    """One Redis on a Unix socket, started as deploy/ starts it."""

    replicas = 0

    def __init__(self, *flags: str) -> None:
        self._flags = flags

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="meadhall-redis-")
        self.targets = [str(Path(self._folder.name, "redis.sock"))]
        self.url = f"unix://{self.targets[0]}"
        self._client = redis.Redis.from_url(self.url, protocol=2)
        self.revive()
        return self

    def __exit__(self, *_):
        self._client.close()
        self.kill()
        self._folder.cleanup()

    def url_through(self, ports: dict) -> str:
        return f"redis://{HOST}:{ports[self.targets[0]]}"

    def master(self, key: str = "") -> redis.Redis:
        return self._client

    def masters(self) -> list[redis.Redis]:
        return [self._client]

    def kill(self, key: str = "") -> None:
        self._process.kill()
        self._process.wait()

    def revive(self) -> None:
        self._process = subprocess.Popen(
            tethered(
                *(str(DEPLOY / "start-redis"), self._folder.name, str(DEPLOY / "redis.conf")),
                *("--port", "0", "--unixsocket", self.targets[0], "--logfile", os.devnull),
                *self._flags,
            ),
            env=deploy_environment(),
        )
        until(self._client.ping)


class _Replicated:
    replicas = 1
    nodes: topologies.Nodes

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.nodes)
            self._allow_silence(CALM_MS)
            self.nodes.settle()
            self._stack = stack.pop_all()
        self.url = self.nodes.url
        self.targets = [*self.nodes.ports, *getattr(self.nodes, "sentinels", ())]
        return self

    def __exit__(self, *_):
        self._stack.close()

    def url_through(self, ports: dict) -> str:
        scheme, rest = self.url.split("://")
        hosts, slash, name = rest.partition("/")
        seeds = (f"{HOST}:{ports[int(host.split(':')[1])]}" for host in hosts.split(","))
        return f"{scheme}://{','.join(seeds)}{slash}{name}"

    def master(self, key: str = "") -> redis.Redis:
        return self.nodes.node(self.nodes.master(key))

    def kill(self, key: str = "") -> None:
        self._dead = self.nodes.master(key)
        self.nodes.kill(self._dead)

    def kill_replica(self, key: str) -> None:
        self._dead = until(lambda: self.nodes.replicas(key))[0]
        self.nodes.kill(self._dead)

    def fail_over(self, key: str) -> None:
        self.kill(key)
        self._allow_silence(HASTY_MS)
        until(lambda: self.nodes.master(key) != self._dead)

    def _allow_silence(self, ms: int) -> None:
        raise NotImplementedError


class Sentinel(_Replicated):
    def __init__(self) -> None:
        self.nodes = topologies.SentinelSet(down_after_ms=CALM_MS)

    def masters(self) -> list[redis.Redis]:
        return [self.master()]

    def revive(self) -> None:
        """The Sentinels would take eight seconds to tell a former master whom to follow."""
        self._allow_silence(CALM_MS)
        self.nodes.restart(self._dead)
        if (master := self.nodes.master()) != self._dead:
            self.nodes.node(self._dead).replicaof(HOST, master)
        self.nodes.settle()

    def _allow_silence(self, ms: int) -> None:
        for port in self.nodes.sentinels:
            self.nodes.node(port).sentinel_set("meadhall", "failover-timeout", 3000)
            self.nodes.node(port).sentinel_set("meadhall", "down-after-milliseconds", ms)


class Cluster(_Replicated):
    def __init__(self) -> None:
        self.nodes = topologies.Cluster()

    def masters(self) -> list[redis.Redis]:
        return [self.nodes.node(port) for port in self.nodes.masters()]

    def revive(self) -> None:
        self.nodes.restart(self._dead)
        self.nodes.settle()
        until(self._suspects_nobody)
        self._allow_silence(CALM_MS)

    def _suspects_nobody(self) -> bool:
        nodes = map(self.nodes.node, self.nodes.ports)
        return not any(b"fail" in node.execute_command("CLUSTER", "NODES") for node in nodes)

    def _allow_silence(self, ms: int) -> None:
        for port in self.nodes.living():
            self.nodes.node(port).config_set("cluster-node-timeout", ms)


STORES = {"lone": Lone, "sentinel": Sentinel, "cluster": Cluster}
