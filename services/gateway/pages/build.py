"""Which build of the pages a gateway serves, so that an open tab can tell that its own is old."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

import msgspec


class Build(msgspec.Struct, tag="build"):
    """The first message, with `build=true`: a text that changes with each release."""

    build: str


@cache
def build_id() -> str:
    """The same on every machine that runs one release."""
    digest, here = hashlib.sha256(version("meadhall").encode()), Path(__file__).parents[1]
    for path in sorted([*here.glob("static/**/*"), *here.glob("templates/**/*")]):
        if path.is_file():
            digest.update(f"\n{path.relative_to(here)}\n".encode() + path.read_bytes())
    return digest.hexdigest()[:16]
