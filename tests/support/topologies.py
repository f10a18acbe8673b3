"""A real Sentinel set and a real Cluster, started by the scripts in deploy/, to be broken.

Nodes are known by their ports. Every method blocks until what it names has happened: call it with
`asyncio.to_thread` if a gateway shares the test's event loop. Enter on the main thread: the nodes
are tied to the life of the thread that starts them.
"""

import os
import random
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import redis
from redis.crc import key_slot

from services.local.redis_binary import redis_server
from services.local.tether import tethered

DEPLOY = Path(__file__).parents[2] / "deploy"
HOST = "127.0.0.1"
PATIENCE = 150
_BLOCK = 16


def until(look):
    """The first truthy result of `look`. A node that cannot be asked has given none."""
    deadline = time.monotonic() + PATIENCE
    while True:
        with suppress(redis.RedisError):
            if result := look():
                return result
        assert time.monotonic() < deadline, "Redis never got there"
        time.sleep(0.05)


def deploy_environment(**variables):
    path = f"{redis_server().parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PATH": path} | {name: str(value) for name, value in variables.items()}


def _claim_ports():
    """The first of some free ports, and a socket that keeps other tests off them.

    They lie below those that the system hands out, so a killed node's port stays free.
    """
    for first in random.SystemRandom().sample(range(11_008, 20_000, _BLOCK), 200):
        with suppress(OSError), ExitStack() as probes:
            claim = probes.enter_context(socket.create_server((HOST, first + _BLOCK - 1)))
            for port in range(first, first + _BLOCK - 1):
                probes.enter_context(socket.create_server((HOST, port)))
                probes.enter_context(socket.create_server((HOST, port + 10_000)))
            return first, claim.dup()
    raise AssertionError("no free ports")


class Nodes:
    """A context manager. `url` is for `--redis`, and `ports` are the nodes that hold data."""

    script: str
    url: str
    ports: list[int]

    def __init__(self, down_after_ms=2000, **variables):
        self._variables = {"HOST": HOST, "DOWN_AFTER_MS": down_after_ms} | variables
        self._stack, self._clients, self._pids, self._restarted = ExitStack(), {}, {}, []

    def __enter__(self):
        self._first, claim = _claim_ports()
        self._stack.enter_context(claim)
        self.folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory("-nodes")))
        self._script = subprocess.Popen(
            tethered(str(DEPLOY / self.script), str(self.folder)),
            env=deploy_environment(PORT=self._first, **self._variables),
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self._stack.callback(self._stop)
        try:
            ready = self._script.stdout.readline()
            assert ready.startswith("Ready: "), f"{self.script} failed"
        except BaseException:
            self._stack.close()
            raise
        self.url = ready.split()[-1]
        for file in self.folder.glob("*/pid"):
            self._pids[int(file.parent.name)] = int(file.read_text())
        return self

    def __exit__(self, *_):
        self._stack.close()

    def node(self, port):
        """A plain client."""
        if port not in self._clients:
            url = f"redis://{HOST}:{port}"
            self._clients[port] = redis.Redis.from_url(url, socket_timeout=10, protocol=2)
        return self._clients[port]

    def master(self, key=""):
        """The port of the node that serves this key."""
        raise NotImplementedError

    def replicas(self, key=""):
        """Those that are connected and have their first copy."""
        info = self.node(self.master(key)).info("replication")
        listed = (info[f"slave{n}"] for n in range(info["connected_slaves"]))
        return sorted(replica["port"] for replica in listed if replica["state"] == "online")

    def living(self):
        return [port for port in self.ports if port in self._pids]

    def kill(self, port):
        os.kill(self._pids.pop(port), signal.SIGKILL)
        until(lambda: _refuses(port))

    def freeze(self, port):
        """Its connections stay open, and nothing answers."""
        os.kill(self._pids[port], signal.SIGSTOP)

    def thaw(self, port):
        os.kill(self._pids[port], signal.SIGCONT)

    def restart(self, port):
        """Start a killed node on its own files. `settle` waits until it has its place again."""
        folder = self.folder / str(port)
        mode = [] if port in self.ports else ["--sentinel"]
        command = [DEPLOY / "start-redis", folder, folder / "redis.conf", *mode]
        process = subprocess.Popen(command, env=deploy_environment())
        self._restarted.append(process)
        self._pids[port] = process.pid
        until(lambda: not self.node(port).info().get("loading"))

    def fail_over(self, key=""):
        """Kill this key's master, wait for its successor, and give the dead one's port."""
        old = self.master(key)
        self.kill(old)
        until(lambda: self.master(key) != old)
        return old

    def settle(self):
        """Wait until every living node is a master or follows one, so that another may fail."""
        raise NotImplementedError

    def _follows(self, port, masters):
        info = self.node(port).info("replication")
        return info.get("master_port") in masters and info["master_link_status"] == "up"

    def _stop(self):
        for client in self._clients.values():
            client.close()
        with suppress(ProcessLookupError):
            os.killpg(self._script.pid, signal.SIGKILL)
        for process in (self._script, *self._restarted):
            process.kill()
            process.wait()
        self._script.stdout.close()
        for port in self._pids:
            until(lambda: _refuses(port))  # noqa: B023


def _refuses(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) != 0


class SentinelSet(Nodes):
    """A master, two replicas, and three Sentinels at `sentinels`."""

    script = "sentinel/start"

    def __enter__(self):
        super().__enter__()
        self.ports = list(range(self._first, self._first + 3))
        self.sentinels = list(range(self._first + 3, self._first + 6))
        return self

    def master(self, key=""):
        """As all the living Sentinels have it."""

        def agreed():
            named = {
                self.node(port).sentinel_master("meadhall")["port"]
                for port in self.sentinels
                if port in self._pids
            }
            return len(named) == 1 and named.pop()

        return until(agreed)

    def settle(self):
        def settled():
            master = self.master()
            others = [port for port in self.living() if port != master]
            return master in self._pids and all(self._follows(port, [master]) for port in others)

        until(settled)


class Cluster(Nodes):
    """Three masters, each with `replicas` replicas."""

    script = "cluster/start"

    def __init__(self, replicas=1, down_after_ms=2000):
        super().__init__(down_after_ms, REPLICAS=replicas)
        self._size = 3 * (1 + replicas)

    def __enter__(self):
        super().__enter__()
        self.ports = list(range(self._first, self._first + self._size))
        return self

    def master(self, key=""):
        slot = key_slot(key.encode())
        return next(port for first, last, port in self._slots() if first <= slot <= last)

    def masters(self):
        return sorted({port for *_, port in self._slots()})

    def settle(self):
        def settled():
            masters = self.masters()
            return set(masters) <= self._pids.keys() and all(
                b"cluster_state:ok" in self._cluster(port, "INFO")
                and (port in masters or self._follows(port, masters))
                for port in self.living()
            )

        until(settled)

    def move_slot(self, key, to=None):
        """Move this key's slot to another master, a key at a time, as `redis-cli` does."""
        self.start_moving(key, to).finish()

    def start_moving(self, key, to=None):
        """The same, left with no key moved yet."""
        source, masters = self.master(key), self.masters()
        target = to or masters[(masters.index(source) + 1) % len(masters)]
        return SlotMove(self, key_slot(key.encode()), source, target)

    def _slots(self):
        """As all the living nodes have them. Thaw a frozen one first."""

        def agreed():
            views = {
                tuple(sorted((first, last, master[1]) for first, last, master, *_ in slots))
                for slots in (self._cluster(port, "SLOTS") for port in self.living())
            }
            return len(views) == 1 and views.pop()

        return until(agreed)

    def _cluster(self, port, *words):
        return self.node(port).execute_command("CLUSTER", *words)


class SlotMove:
    def __init__(self, cluster, slot, source, target):
        self.slot, self.source, self.target = slot, source, target
        self._cluster, self._tell = cluster, cluster._cluster
        self._tell(target, "SETSLOT", slot, "IMPORTING", self._tell(source, "MYID"))
        self._tell(source, "SETSLOT", slot, "MIGRATING", self._tell(target, "MYID"))

    def move(self, *keys):
        self._cluster.node(self.source).migrate(HOST, self.target, list(keys), 0, 60_000)

    def move_all(self):
        while keys := self._tell(self.source, "GETKEYSINSLOT", self.slot, 10):
            self.move(*keys)

    def finish(self):
        self.move_all()
        new_owner = self._tell(self.target, "MYID")
        for port in (self.target, self.source):
            self._tell(port, "SETSLOT", self.slot, "NODE", new_owner)
        until(self._is_known)

    def _is_known(self):
        return any(a <= self.slot <= b and at == self.target for a, b, at in self._cluster._slots())
