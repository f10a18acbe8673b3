"""A real Redis of a test's own, on a Unix socket."""

import signal
import subprocess
import tempfile
import time
from pathlib import Path

import redis

from services.local.redis_binary import redis_server


class RedisServer:
    def __init__(self, *, durable: bool = False) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="meadhall-redis-")
        self._socket = Path(self._folder.name, "redis.sock")
        self._durable = durable
        self.url = f"unix://{self._socket}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def start(self):
        settings = {"port": 0, "unixsocket": self._socket, "dir": self._folder.name, "save": ""}
        if self._durable:
            settings |= {"appendonly": "yes", "appendfsync": "always"}
        flags = [part for name, value in settings.items() for part in (f"--{name}", str(value))]
        self._process = subprocess.Popen([redis_server(), *flags], stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + 60
        with redis.Redis.from_url(self.url) as client:
            while True:
                try:
                    client.ping()
                    return
                except redis.ConnectionError:
                    assert self._process.poll() is None and time.monotonic() < deadline
                    time.sleep(0.01)

    def freeze(self):
        """Its connections stay open, and nothing answers."""
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def kill(self):
        self._process.kill()
        self._process.wait()
