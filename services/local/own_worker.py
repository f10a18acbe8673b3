"""`meadhall worker`, as a child of `meadhall serve`."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Mapping

from services.local.errors import CannotStart


class OwnWorker:
    """A child for the supervisor. It has a process of its own so that bots never delay a move."""

    name = "worker"
    grace = 15.0

    def __init__(self, redis_url: str, log_level: str, variables: Mapping[str, str]) -> None:
        # Not as flags: anybody on the machine can read those, and the URL may hold a password.
        self._settings = {**variables, "MEADHALL_REDIS": redis_url, "MEADHALL_LOG_LEVEL": log_level}

    async def spawn(self) -> Process:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "services.cli", "worker", "--supervised"),
            env=os.environ | self._settings,
            stdin=PIPE,
            stdout=PIPE,
            start_new_session=True,
        )

    async def ready(self, process: Process) -> None:
        assert process.stdout is not None
        if not await process.stdout.readline():
            raise CannotStart(
                f"The worker stopped as it started, with status {await process.wait()}."
            )
