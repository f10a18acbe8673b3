"""The receipts that players kept: reading them, and holding them against an export."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, Final

import msgspec

from domain.proof.reading import BAD_JSON, as_utf8, cause_of, is_hex
from domain.proof.report import Finding, Standing, Unreadable
from domain.receipts import Receipt, SignatureCheck

SIZE_LIMIT: Final = 16 << 20
"""The most bytes that a file of receipts may have."""

_VALUE = re.compile(r"\S")


def read_receipts(data: bytes) -> list[Receipt]:
    """A receipt or an API reply that holds one; or several, in a list or one after another."""
    if len(data) > SIZE_LIMIT:
        raise Unreadable(f"The file is larger than {SIZE_LIMIT >> 20} MiB, the limit for receipts.")
    try:
        receipts = [_receipt(value) for value in _values(as_utf8(data).decode())]
    except BAD_JSON as error:
        raise Unreadable(f"The file does not hold receipts: {cause_of(error)}.") from error
    if not receipts:
        raise Unreadable("The file holds no receipt.")
    return receipts


def weigh_receipts(
    receipts: Sequence[Receipt],
    table: str,
    hashes: Sequence[str],
    public_key: str,
    check: SignatureCheck,
) -> tuple[Finding, ...]:
    """How each receipt stands to a sealed chain, whose `hashes` are by `seq`.

    A receipt does not name its key, so a bad signature may mean a forged receipt or a game signed
    again with another key. But every hash covers commit 1, which names the key. So if any receipt
    has one of the chain's hashes, or a signature of one, the key has not changed.
    """

    def signed(receipt: Receipt) -> bool:
        return receipt.is_signed_by(public_key, check)

    def as_exported(receipt: Receipt) -> Receipt:
        hash = hashes[receipt.seq] if 0 < receipt.seq < len(hashes) else ""
        return msgspec.structs.replace(receipt, hash=hash)

    known = set(hashes[1:])
    same_key = any(
        each.hash in known or signed(as_exported(each)) for each in receipts if each.table == table
    )

    def standing(receipt: Receipt) -> Standing:
        if receipt.table != table:
            return "foreign"
        if signed(receipt):
            return "agrees" if receipt == as_exported(receipt) else "contradicts"
        return "forged" if same_key else "other_key"

    return tuple(Finding(each, standing(each)) for each in dict.fromkeys(receipts))


def _values(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(), 0
    while start := _VALUE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield from value if isinstance(value, list) else [value]


def _receipt(value: Any) -> Receipt:
    if isinstance(value, dict):
        value = value.get("receipt", value)
    receipt = msgspec.convert(value, Receipt)
    if not (
        0 < receipt.seq < 1 << 53 and is_hex(receipt.hash, 32) and is_hex(receipt.signature, 64)
    ):
        raise ValueError(
            "a receipt has a seq from 1, and a hash of 64 and a signature of 128"
            " lower-case hexadecimal digits"
        )
    return receipt
