"""Ties a child's life to its parent's, so that `kill -9` of the parent leaves no orphan."""

import ctypes
import os
import signal
import sys
import threading

PR_SET_PDEATHSIG = 1


def tethered(*command: str) -> list[str]:
    """The command, run so that it gets SIGTERM when this process dies. Only Linux can do that."""
    if sys.platform == "linux":
        return [sys.executable, "-I", "-S", __file__, str(os.getpid()), *command]
    return list(command)


def exit_when_stdin_closes() -> None:
    """For a child of our own, whose parent holds the other end of its stdin."""

    def watch() -> None:
        try:
            os.read(0, 1)
        finally:
            os._exit(1)

    threading.Thread(target=watch, name="tether", daemon=True).start()


def _become(parent: int, command: list[str]) -> None:
    """Runs in a new interpreter, since code between fork and exec can deadlock with threads."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
    if os.getppid() == parent:
        os.execv(command[0], command)


if __name__ == "__main__":
    _become(int(sys.argv[1]), sys.argv[2:])
