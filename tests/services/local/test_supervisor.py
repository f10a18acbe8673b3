import asyncio
import signal
from asyncio.subprocess import PIPE

import pytest

from services.local.errors import CannotStart
from services.local.supervisor import supervised

WORKS = "echo ready; exec sleep 300"


class Scripted:
    """Runs the next script each time that it is started."""

    name = "scripted"
    grace = 60

    def __init__(self, *scripts):
        self.scripts = list(scripts)
        self.processes = []
        self.all_ready = asyncio.Event()

    async def spawn(self):
        process = await asyncio.create_subprocess_shell(self.scripts.pop(0), stdout=PIPE)
        self.processes.append(process)
        return process

    async def ready(self, process):
        if not await process.stdout.readline():
            await process.wait()
            raise CannotStart("It died.")
        if not self.scripts:
            self.all_ready.set()

    def statuses(self):
        return [process.returncode for process in self.processes]


async def test_a_failed_first_start_is_not_tried_again():
    child = Scripted("exit 3", WORKS)
    with pytest.raises(CannotStart):
        async with supervised(child):
            pass
    assert child.statuses() == [3]


async def test_a_failed_restart_is_tried_again():
    child = Scripted("echo ready", "exit 3", WORKS)
    async with supervised(child):
        await asyncio.wait_for(child.all_ready.wait(), 60)
    assert child.statuses() == [0, 3, -signal.SIGTERM]


async def test_a_child_that_ignores_sigterm_is_killed():
    child = Scripted(f"trap '' TERM; {WORKS}")
    child.grace = 0.2
    async with supervised(child):
        pass
    assert child.statuses() == [-signal.SIGKILL]
