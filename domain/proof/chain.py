"""The checks that need no game's rules: chain, seed, pack hash, draws, texts and seal."""

from collections import Counter
from typing import Any, TypeVar

import msgspec

from domain.chance import Draw, chance_key, draw_value, seed_hash, with_restore
from domain.commits import GENESIS, Commit, chain_hash
from domain.messages import Event, tag_of
from domain.packs import pack_hash
from domain.proof.export import Header
from domain.proof.reading import BAD_JSON, cause_of, is_hex
from domain.proof.report import Altered
from domain.receipts import Receipt, SignatureCheck
from domain.table.events import GameEnded, GameStarted, SeatTaken, TableOpened
from domain.table.terms import Origin
from domain.words import quoted

EventT = TypeVar("EventT", bound=Event)

_RESTORED = "table_restored"
_LARGEST_BOUND = 1 << 64
_MOST_NONCES = 64
"""Far more than any table seats. Each one costs a pass over all those before it."""


class Chain:
    """An export's commits so far. Each method raises `Altered` at the first fault."""

    def __init__(self, header: Header, pack: bytes) -> None:
        self.header = header
        self.pack = pack
        self.seed = bytes.fromhex(header.seed)
        self.hashes = [GENESIS]
        """By `seq`."""
        self.opened: TableOpened | None = None
        self.ended = False
        self.draws: Counter[str] = Counter()
        self.erased_texts = 0
        self.restores: list[int] = []
        """The commits that record a restore from a backup."""
        self._started = False
        self._nonces: list[str] = []
        self._key = chance_key(self.seed, ())
        self._at, self._revision = 0, 1

    @property
    def seq(self) -> int:
        return len(self.hashes) - 1

    @property
    def origin(self) -> Origin | None:
        return self.opened.terms.origin if self.opened else None

    def add(self, commit: Commit[Any, Any], body: bytes, hash: str) -> TableOpened:
        """Take in the next commit, whose events are plain JSON. Returns how the table opened."""
        self.hashes.append(hash)
        if hash != chain_hash(self.hashes[-2], self.seed, self.seq, body):
            changed = "it, its hash or the header's seed" if self.seq == 1 else "it or its hash"
            raise self._fault(f"does not match its hash: {changed} has been changed")
        if commit.at < self._at:
            raise self._fault("is dated before the commit that it follows")
        if commit.revision < self._revision:
            raise self._fault(f"takes the rules revision below {self._revision!s:.20}")
        self._at, self._revision = commit.at, commit.revision
        opened = self._open(commit)
        self._seat(commit)
        self._text(commit)
        for draw in commit.draws:
            self._draw(draw)
        if any(event.get("type") == _RESTORED for event in _objects(commit)):
            self.restores.append(self.seq)
            self._mix()
        for ended in self._events(commit, GameEnded):
            if ended.seed != self.header.seed:
                raise self._fault("reveals a seed other than the one promised")
            self.ended = True
        return opened

    def close(self, seal: Receipt, public_key: str, check: SignatureCheck) -> None:
        if strays := [seq for seq in self.header.texts if not 1 <= seq <= self.seq]:
            raise Altered(1, f"The header has a text for commit {strays[0]!s:.20}: there is none.")
        if (seal.table, seal.seq, seal.hash) != (self.header.table, self.seq, self.hashes[-1]):
            raise self._fault("is not the one sealed: the seal, or some commit, has been changed")
        if not seal.is_signed_by(public_key, check):
            raise self._fault(
                "is not sealed by the key that commit 1 names:"
                " the seal, or some commit, has been changed"
            )

    def _open(self, commit: Commit[Any, Any]) -> TableOpened:
        openings = self._events(commit, TableOpened)
        if len(openings) != (0 if self.opened else 1):
            raise self._fault("breaks the rule that a table opens once, in its first commit")
        if self.opened:
            return self.opened
        [opened] = openings
        if opened.table != self.header.table:
            raise self._fault("opens a table other than the one that the header names")
        if opened.seed_hash != seed_hash(self.seed):
            raise self._fault("promised a seed other than the header's")
        if opened.pack != pack_hash(self.pack):
            raise self._fault("pinned a pack other than the one in the file")
        if not is_hex(opened.public_key, 32):
            raise self._fault("names no Ed25519 key")
        self.opened = opened
        return opened

    def _text(self, commit: Commit[Any, Any]) -> None:
        hashes = [
            each["text_hash"] for each in _objects(commit) if each.get("text_hash") is not None
        ]
        if len(hashes) > 1:
            raise self._fault("holds more than one text")
        text = self.header.texts.get(self.seq)
        if text is None:
            self.erased_texts += len(hashes)
        elif "\n" in text.salt or [text.hashed().hash] != hashes:
            raise self._fault(f"does not hold the text {quoted(text.text)} that the header gives")

    def _seat(self, commit: Commit[Any, Any]) -> None:
        seatings = self._events(commit, SeatTaken)
        if len(seatings) > 1:
            raise self._fault("seats more than one person")
        for seating in seatings:
            if (nonce := seating.nonce.peek()) is None:
                continue
            if self._started:
                raise self._fault("adds a nonce after play began, which could steer the draws")
            if len(self._nonces) == _MOST_NONCES:
                raise self._fault("adds more nonces than a table has seats")
            self._nonces.append(nonce)
            self._mix()
        if commit.draws or self._events(commit, GameStarted):
            self._started = True

    def _mix(self) -> None:
        restored_at = self.restores[-1] if self.restores else 0
        self._key = chance_key(self.seed, with_restore(self._nonces, restored_at))

    def _draw(self, draw: Draw) -> None:
        due = self.draws[draw.source]
        if draw.index != due:
            raise self._fault(f"skips or repeats a draw from {quoted(draw.source)}: {due} is next")
        if not 1 <= draw.bound <= _LARGEST_BOUND or draw.value != draw_value(
            self._key, draw.source, draw.index, draw.bound
        ):
            raise self._fault(
                f"has a draw from {quoted(draw.source)} that the seed and nonces do not give"
            )
        self.draws[draw.source] += 1

    def _events(self, commit: Commit[Any, Any], kind: type[EventT]) -> list[EventT]:
        tag = tag_of(kind)
        found = [event for event in _objects(commit) if event.get("type") == tag]
        try:
            return [msgspec.convert(event, kind) for event in found]
        except BAD_JSON as error:
            raise self._fault(f"has a damaged {tag} event: {cause_of(error)}") from error

    def _fault(self, what: str) -> Altered:
        return Altered(self.seq, f"Commit {self.seq} {what}.")


def _objects(commit: Commit[Any, Any]) -> list[dict[str, Any]]:
    return [event for event in commit.events if isinstance(event, dict)]
