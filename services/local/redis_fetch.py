"""Installs conda-forge's Redis into the folder named. On failure it prints the cause.

This is a process of its own, so that Ctrl-C ends it at once and a server never carries the
installer's libraries and threads.
"""

import asyncio
import os
import signal
import sys
from pathlib import Path

import rattler

SPEC = "redis-server >=7,<9"
"""A new major version may write files that the one before cannot read, so it is chosen here."""


async def install(root: Path) -> None:
    downloads = root / "downloads"
    records = await rattler.solve(
        [os.environ.get("MEADHALL_CONDA_CHANNEL") or "conda-forge"],
        [SPEC],
        gateway=rattler.Gateway(cache_dir=downloads / "index", show_progress=True),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records, target_prefix=root / "env", cache_dir=downloads / "packages", show_progress=True
    )


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = 0
    try:
        asyncio.run(install(Path(sys.argv[1])))
    except Exception as error:  # rattler's errors share no base class
        print(str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__, flush=True)
        status = 1
    # rattler's native threads may still be running, and must not meet a half-closed interpreter.
    os._exit(status)


if __name__ == "__main__":
    main()
