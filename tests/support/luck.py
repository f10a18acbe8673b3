"""Luck that follows from the running test's name, in this process and in all that it starts.

The product has no switch for this. A file holds the name and a tally of draws, so that a server
that outlives a test, a restarted one and a second gateway all count along.
"""

import hashlib
import os
from pathlib import Path
from typing import Any

FILE = "TEST_LUCK_FILE"
SALT = "TEST_LUCK"
"""Set it to anything to give every test other deals."""
STARTUP = Path(__file__).with_name("startup")

_BROWSER = """
crypto.getRandomValues = (array) => {
    const drawn = (sessionStorage.testDraws = Number(sessionStorage.testDraws ?? 0) + 1);
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    let state = %d + Math.imul(drawn, 0x9e3779b9);
    for (const place of bytes.keys()) {
        state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + %d;
        bytes[place] = state >>> 24;
    }
    return array;
};
"""


def begin(name: str) -> None:
    Path(os.environ[FILE]).write_text(f"{os.environ.get(SALT, '')}\n{name}\n")


def new_seed() -> bytes:
    path = Path(os.environ[FILE])
    with path.open("ab", buffering=0) as tally:
        tally.write(b".")
        return hashlib.sha256(path.read_bytes()[: tally.tell()]).digest()


def fix(luck: Any) -> None:
    """Take over `services.play.luck`. A whim is the same whichever worker has it."""

    def whim(table: Any) -> Any:
        return luck.Chance(hashlib.sha256(b"whim %d %b" % (table.state.seq, table.seed)).digest())

    luck.new_seed, luck.whim = new_seed, whim


def browser_script() -> str:
    """Fixes one tab's nonces and keys, which do not repeat after a reload. Idle outside tests."""
    if FILE not in os.environ:
        return ";"
    seed = new_seed()
    return _BROWSER % (int.from_bytes(seed[:4]), int.from_bytes(seed[4:8]))
