"""How a commit's draws follow from the seed and the nonces, step by step. See docs/export.md."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator
from itertools import count

from domain.chance import Draw, chance_key
from domain.table.aggregate import Table
from projections.audit.report import Attempt, Derivation, Luck

_RANGE = 1 << 64


def luck_of(after: Table, draws: Iterable[Draw]) -> Luck:
    """It holds the seed, so it is only for a game that has ended."""
    nonces = after.state.chance_nonces()
    key = chance_key(after.seed, nonces)
    digests = b"".join(hashlib.sha256(nonce.encode()).digest() for nonce in nonces)
    return Luck(
        seed=after.seed.hex(),
        seed_hash=after.state.seed_hash,
        nonces=nonces,
        key_input=(b"chance\n" + digests).hex(),
        key=key.hex(),
        draws=[
            Derivation(each.source, each.index, each.bound, each.value, list(_attempts(key, each)))
            for each in draws
            if 0 < each.bound <= _RANGE
        ],
    )


def _attempts(key: bytes, draw: Draw) -> Iterator[Attempt]:
    for attempt in count():
        text = f"{draw.source}\n{draw.index}\n{attempt}"
        block = hmac.digest(key, text.encode(), "sha256")
        number = int.from_bytes(block[:8], "big")
        yield Attempt(text, block.hex(), str(number))
        if number < _RANGE - _RANGE % draw.bound:
            return
