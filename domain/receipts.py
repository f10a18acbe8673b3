"""The server's signed word that a table's chain had this hash at this commit."""

from collections.abc import Callable
from typing import Protocol, Self

from msgspec import Struct


class Signer(Protocol):
    """An Ed25519 key. Keys and signatures are hexadecimal."""

    @property
    def public_key(self) -> str: ...

    def sign(self, message: bytes) -> str: ...


SignatureCheck = Callable[[str, bytes, str], bool]
"""Given a public key, a message and a signature, whether they belong together."""


class Receipt(Struct, frozen=True, forbid_unknown_fields=True):
    table: str
    seq: int
    hash: str
    signature: str

    @classmethod
    def issue(cls, signer: Signer, table: str, seq: int, hash: str) -> Self:
        return cls(table, seq, hash, signer.sign(_statement(table, seq, hash)))

    def is_signed_by(self, public_key: str, check: SignatureCheck) -> bool:
        return check(public_key, _statement(self.table, self.seq, self.hash), self.signature)


def _statement(table: str, seq: int, hash: str) -> bytes:
    return f"meadhall receipt\n{table}\n{seq}\n{hash}".encode()
