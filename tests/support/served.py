"""The real `meadhall` command as a process, for tests and benchmarks."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

MEADHALL = (sys.executable, "-m", "services.cli")
PATIENCE = 90.0


def environment(**extra: str) -> dict[str, str]:
    """Ours, without the developer's own Meadhall settings."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("MEADHALL_") or name == "MEADHALL_CONDA_CHANNEL"
    }
    kept.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start compiles every library afresh
    return kept | extra


def processes() -> dict[int, tuple[int, str]]:
    """Each living process's parent and command line, by its id."""
    listing = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,stat=,command="])
    rows = (line.split(None, 3) for line in listing.decode(errors="replace").split("\n"))
    return {
        int(row[0]): (int(row[1]), row[3]) for row in rows if len(row) == 4 and row[2][0] != "Z"
    }


def wait_until_gone(pids: list[int]) -> None:
    deadline = time.monotonic() + PATIENCE
    while left := processes().keys() & pids:
        assert time.monotonic() < deadline, f"processes {left} are still running"
        time.sleep(0.02)


class Running:
    """A command in a session of its own, as if started from another terminal."""

    process: subprocess.Popen[bytes]

    def __init__(self, *command: str | Path, env: dict[str, str] | None = None) -> None:
        self.command = list(command)
        self._env = environment(**env or {})
        self._output = tempfile.NamedTemporaryFile("ab", prefix="meadhall-output-")  # noqa: SIM115
        self._earlier = 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        self.launch()

    def launch(self) -> None:
        self._earlier = len(self.output())
        self.process = subprocess.Popen(
            self.command,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            env=self._env,
            start_new_session=True,
        )

    def output(self) -> str:
        """Its stdout and stderr, and its children's, over all its starts."""
        return Path(self._output.name).read_text(errors="replace")

    def wait_for(self, pattern: str) -> re.Match[str]:
        """Wait until it has printed this since its last start."""
        deadline = time.monotonic() + PATIENCE
        while True:
            ended = self.process.poll() is not None
            if found := re.search(pattern, self.output()[self._earlier :]):
                return found
            if ended or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"{self.command} never printed {pattern}:\n{self.output()}")
            time.sleep(0.02)

    def children(self) -> dict[int, str]:
        """The command line of each process that it started, and that those started, by id."""
        if self.process.poll() is not None:
            return {}
        everyone, family = processes(), [self.process.pid]
        for member in family:
            family.extend(pid for pid, (parent, _) in everyone.items() if parent == member)
        return {pid: everyone[pid][1] for pid in family[1:]}

    def stop(self) -> int:
        """SIGTERM. Gives the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self) -> None:
        """SIGKILL to it and to each process that it started."""
        self.process.send_signal(signal.SIGSTOP)  # so that it cannot replace a child
        children = list(self.children())
        for pid in children:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        wait_until_gone(children)


class Served(Running):
    """`meadhall serve` on a free port, which it keeps when it is started again."""

    url: str
    port: int

    def __init__(self, data_dir: Path, *flags: str, env: dict[str, str] | None = None) -> None:
        super().__init__(env=env)
        self.data_dir = data_dir
        self.flags = flags
        self.port = 0

    def launch(self) -> None:
        self.command = [*MEADHALL, "serve", "--data", self.data_dir, "--port", str(self.port)]
        self.command += self.flags
        super().launch()

    def start(self) -> None:
        """Returns once moves can be taken."""
        self.launch()
        address = self.wait_for(r"Meadhall is serving at (http://\S+:(\d+))\s")
        self.url, self.port = address[1], int(address[2])
