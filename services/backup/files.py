"""Backups on disk: each appears whole or not at all, and a folder keeps the newest."""

import fcntl
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

_NAME = "meadhall-%Y%m%dT%H%M%S.%fZ.backup"
_DATED = re.compile(r"meadhall-\d{8}T\d{6}\.\d{3}Z\.backup")
_PARTIAL = ".meadhall-{}.partial"


@contextmanager
def appearing(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, which takes this name once it is all on disk."""
    _clear_partials(path.parent)
    partial = path.with_name(_PARTIAL.format(secrets.token_hex(8)))
    try:
        with open(partial, "xb", opener=lambda name, how: os.open(name, how, 0o600)) as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield file
            file.flush()
            os.fsync(file.fileno())
            partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def dated_name(at: int) -> str:
    moment = datetime.fromtimestamp(at // 1000, UTC)
    return moment.strftime(_NAME.replace("%f", f"{at % 1000:03}"))


def dated_in(folder: Path) -> list[Path]:
    """The backups that have such names, oldest first."""
    return sorted(path for path in folder.iterdir() if _DATED.fullmatch(path.name))


def time_of(dated: Path) -> int:
    return round(datetime.strptime(dated.name, _NAME).replace(tzinfo=UTC).timestamp() * 1000)


def prune(folder: Path, keep: int, newest: Path) -> None:
    """`newest` stays even if the clock has gone back."""
    others = [path for path in dated_in(folder) if path != newest]
    for path in others[: max(0, len(others) + 1 - keep)]:
        path.unlink(missing_ok=True)


def _clear_partials(folder: Path) -> None:
    """Those that a killed backup left. One that is being written is locked, or still empty."""
    for path in folder.glob(_PARTIAL.format("*")):
        with suppress(OSError), path.open("rb") as file:
            if os.fstat(file.fileno()).st_size:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                path.unlink()
