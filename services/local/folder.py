"""The data folder: where its Redis keeps its files, and who is using it."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from urllib.parse import quote

from services.local.errors import CannotStart

SOCKET = "redis.sock"
SOCKET_PATH_LIMIT = 100
"""A socket's path must fit in 104 bytes on macOS, and in 108 on Linux."""


class FolderInUse(CannotStart):
    pass


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.redis = self.path / "redis"

    def require_store(self) -> None:
        """Raises `CannotStart` unless a Redis has kept its files here."""
        with self._explaining():
            if not any(
                (self.redis / name).exists() for name in ("appendonlydir", "appendonly.aof")
            ):
                raise CannotStart(f"There is no Meadhall store in {self.path}.")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Make the folder and keep others out of it. The claim ends with us, however we end."""
        with self._explaining():
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A folder with other things in it, such as a home folder, keeps its own mode.
            if not any(self.path.iterdir()) and self.path.stat().st_uid == os.geteuid():
                self.path.chmod(0o700)
            self.redis.mkdir(mode=0o700, exist_ok=True)
            self.redis.chmod(0o700)
            lock = (self.redis / "meadhall.lock").open("a+")
        with lock:
            with self._explaining():
                self._take(lock)
            yield

    def redis_url(self) -> str:
        """Moves this process into the folder, if its socket cannot be named from outside."""
        path = str(self.redis / SOCKET)
        if len(os.fsencode(path)) <= SOCKET_PATH_LIMIT and path.isprintable():
            return f"unix://{quote(path)}"
        os.chdir(self.redis)
        return f"unix://?path={SOCKET}"

    def _take(self, lock: IO[str]) -> None:
        if not try_lock(lock):
            lock.seek(0)
            holder = f" (process {pid})" if (pid := lock.read().strip()) else ""
            raise FolderInUse(
                f"The data folder {self.path} is in use by another Meadhall{holder}: "
                "stop that one, or choose another folder with --data."
            )
        lock.truncate(0)
        print(os.getpid(), file=lock, flush=True)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except FileExistsError as error:
            raise CannotStart(
                f"{self.path} cannot be the data folder: {error.filename} is not a folder."
            ) from error
        except OSError as error:
            raise CannotStart(
                f"{self.path} cannot be the data folder: {error.strerror}."
            ) from error


def try_lock(file: IO[str]) -> bool:
    """The lock lasts until every process that has this open file closes it or dies."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
