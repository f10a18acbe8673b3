"""Cutting off the write that a crash left half done, before Redis reads its append-only file.

Redis does start on a torn file. But if the tear is inside a command of a transaction, as which a
script's writes are logged, it cuts off only that command. The rest of the transaction stays in the
file, and is applied at the start after this one: half a commit. And it refuses the zeros with which
a power cut can end a file. `deploy/start-redis` does the same for a Redis that is run by others.
"""

import os
import re
import subprocess
from pathlib import Path

import structlog

log = structlog.get_logger()

_SOUND_UP_TO = re.compile(rb"ok_up_to=(\d+),.*diff=[1-9]")
_END_OF_TRANSACTION = b"\r\nEXEC\r\n"


def cut_torn_write(folder: Path, redis_server: Path) -> None:
    """What is cut was never acknowledged. It is kept in `torn.aof` all the same."""
    if (path := _file_being_written(folder)) is None:
        return
    # Called by this name, Redis's one program is its checker.
    said = subprocess.run(["redis-check-aof", path], executable=redis_server, capture_output=True)
    if not (sound := _SOUND_UP_TO.search(said.stdout)):
        return
    with path.open("r+b") as file:
        file.seek(length := int(sound[1]))
        if _END_OF_TRANSACTION in (torn := file.read()):
            return  # damage in the middle, which is for the operator: Redis will refuse it
        (folder / "torn.aof").write_bytes(torn)
        file.truncate(length)
        os.fsync(file.fileno())
    log.warning("torn write cut off", file=path.name, bytes=len(torn))


def _file_being_written(folder: Path) -> Path | None:
    path, manifest = folder / "appendonly.aof", folder / "appendonlydir/appendonly.aof.manifest"
    if manifest.exists():  # since Redis 7
        names = re.findall(r"^file (\S+) seq \d+ type i\b", manifest.read_text(), re.MULTILINE)
        path = manifest.with_name(names[-1]) if names else path
    return path if path.exists() else None
