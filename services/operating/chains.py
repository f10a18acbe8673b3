"""Checking a stored chain as the verifier checks an export. It needs no game's rules."""

from typing import NamedTuple

from domain.commits import FORMAT
from domain.proof.chain import Chain
from domain.proof.export import KIND, Header, commit_line
from domain.proof.reading import read_commit
from domain.proof.report import Altered, Unreadable
from services.store.keys import pack_key
from services.store.store import Store


class Checked(NamedTuple):
    hashes: list[str]
    """By `seq`, for as far as the chain holds."""
    fault: str | None = None


async def check_chain(store: Store, id: str, public_key: str | None) -> Checked:
    """The table may be moving. `public_key` is this server's."""
    try:
        earlier, beside = await store.journal.news(id, 0, "")
    except (KeyError, ValueError):
        return Checked([], "The seed or a text that is kept beside its commits is damaged.")
    if beside is None:
        return Checked([], "The seed and tokens that are kept beside its commits are missing.")
    if not earlier:
        return Checked([], "Its commits are missing.")
    if (pack := await store.link.call("GET", pack_key(beside.pack))) is None:
        return Checked([], f"Its pack, {beside.pack:.12}, is missing.")
    later = await store.journal.read(id, len(earlier))
    chain = Chain(Header(KIND, FORMAT, id, beside.seed.hex(), beside.texts), pack)
    try:
        for body, hash in earlier + later:
            chain.add(*read_commit(commit_line(hash, body), chain.seq + 1))
    except Altered as fault:
        return Checked(chain.hashes[: fault.seq], fault.reason)
    except Unreadable as fault:
        return Checked(chain.hashes, str(fault))
    if beside.hash not in chain.hashes[len(earlier) :]:
        return Checked(chain.hashes, f"Commit {chain.seq} is not the last that was stored.")
    if chain.opened and beside.seal is None and chain.opened.public_key != public_key:
        return Checked(chain.hashes, "Commit 1 names a signing key that this server does not have.")
    return Checked(chain.hashes)
