"""Finding a `redis-server` to run: the machine's own, or conda-forge's build, fetched once."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from services.local.errors import CannotStart

OLDEST = (6, 2)
"""The first Redis with `XAUTOCLAIM`."""

_INSTEAD = "install Redis 6.2 or later, or name a running one with --redis"


def redis_server() -> Path:
    """A Redis that runs here and is new enough. Raises `CannotStart`."""
    if (found := shutil.which("redis-server")) and _is_fit(Path(found)):
        return Path(found).absolute()
    root = cache_folder() / "redis"
    try:
        return _cached(root) or _fetch(root)
    except OSError as error:
        raise CannotStart(
            f"Redis cannot be fetched into {root} ({error.strerror}): {_INSTEAD}."
        ) from error


def cache_folder() -> Path:
    if named := os.environ.get("XDG_CACHE_HOME"):
        return Path(named).absolute() / "meadhall"
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "meadhall"


def _is_fit(binary: Path) -> bool:
    try:
        said = subprocess.run([binary, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    version = re.search(rb"\bv=(\d+)\.(\d+)", said)
    return version is not None and (int(version[1]), int(version[2])) >= OLDEST


def _cached(root: Path) -> Path | None:
    """The mark is written last, so what an interrupted fetch left behind is never run."""
    binary = root / "env/bin/redis-server"
    return binary if (root / "complete").exists() and _is_fit(binary) else None


def _fetch(root: Path) -> Path:
    root.mkdir(parents=True, exist_ok=True)
    with (root / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if fetched_meanwhile := _cached(root):
            return fetched_meanwhile
        print(f"Fetching Redis from conda-forge into {root}, this once.", file=sys.stderr)
        (root / "complete").unlink(missing_ok=True)
        for leftover in ("env", "downloads"):
            shutil.rmtree(root / leftover, ignore_errors=True)
        # The installer holds the lock too, in case it outlives this process.
        installer = subprocess.run(
            [sys.executable, "-P", "-m", "services.local.redis_fetch", root],
            stdout=subprocess.PIPE,
            text=True,
            pass_fds=[lock.fileno()],
        )
        shutil.rmtree(root / "downloads", ignore_errors=True)
        if installer.returncode != 0:
            cause = installer.stdout.strip() or "the installer was stopped"
            raise CannotStart(
                f"Redis could not be fetched ({cause}): check the network, {_INSTEAD}."
            )
        (root / "complete").touch()
    if binary := _cached(root):
        return binary
    raise CannotStart(f"The Redis fetched into {root} does not run on this machine: {_INSTEAD}.")
