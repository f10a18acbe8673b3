"""Taking an export apart. Each line is written again and compared, so nothing hides in it."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, Final

import msgspec

from domain.commits import FORMAT, Commit
from domain.proof.export import KIND, Header, header_line, seal_line
from domain.proof.report import Altered, Unreadable
from domain.receipts import Receipt

SIZE_LIMIT: Final = 64 << 20
"""The most bytes that an export may have."""

BAD_JSON: Final = (msgspec.MsgspecError, ValueError, RecursionError)
"""All that decoding raises on bytes from outside."""

_LINE = re.compile(rb"\S[^\r\n]*")
_HEADER_START = b'{"meadhall":"%b"' % KIND.encode()
_PACK = re.compile(rb'\{"pack":(.+)\}')
_COMMIT = re.compile(rb'\{"hash":"([0-9a-f]{64})","commit":(.+)\}')
_COMMITS = msgspec.json.Decoder(Commit[Any, Any])


class _Label(msgspec.Struct):
    """The two fields that every format's header has."""

    meadhall: str
    format: int


def as_utf8(data: bytes) -> bytes:
    """Undo a byte-order mark, UTF-16 or UTF-32. What is damaged stays damaged."""
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" else data.decode(encoding, "replace").encode()


def is_hex(text: str, size: int) -> bool:
    """Whether this is the one way to write some `size` bytes: `bytes.fromhex` allows others."""
    return len(text) == 2 * size and not text.strip("0123456789abcdef")


def cause_of(error: Exception) -> str:
    """An error's text, which may quote any amount of the file, cut to a line."""
    return "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:160]


def export_rows(data: bytes) -> Iterator[bytes]:
    """The lines that are not blank, however they were saved, if they look like an export's."""
    if len(data) > SIZE_LIMIT:
        raise Unreadable(
            f"The file is larger than {SIZE_LIMIT >> 20} MiB, the limit for an export."
        )
    rows = (line[0].rstrip() for line in _LINE.finditer(as_utf8(data)))
    if not (first := list(islice(rows, 3))):
        raise Unreadable("The file is empty.")
    try:
        label = msgspec.json.decode(first[0], type=_Label)
    except BAD_JSON:
        label = None
    if label and label.meadhall == KIND and label.format > FORMAT:
        raise Unreadable(
            f"The export is in format {label.format!s:.20}, from a later release of Meadhall."
            f" This release reads format {FORMAT}."
        )
    if not any(row.startswith(_HEADER_START) or _COMMIT.fullmatch(row) for row in first):
        raise Unreadable(
            "The file is not a Meadhall export as the server wrote it:"
            f" it should start with {_HEADER_START.decode()}."
        )
    return chain(first, rows)


def read_header(row: bytes) -> Header:
    try:
        header = msgspec.json.decode(row, type=Header)
        exact = _pairs(header_line(header)) == _pairs(row)
    except BAD_JSON as error:
        raise Altered(1, f"The header is missing or damaged: {cause_of(error)}.") from error
    known = (header.meadhall, header.format) == (KIND, FORMAT)
    in_order = list(header.texts) == sorted(header.texts)
    if not (exact and known and in_order and is_hex(header.seed, 32)):
        raise Altered(1, "The header is not as a server writes it.")
    return header


def _pairs(line: bytes) -> object:
    """JSON with its duplicate fields kept, and no matter how its text was escaped."""
    return json.loads(line, object_pairs_hook=list)


def read_pack(row: bytes | None) -> bytes:
    if row is None or not (match := _PACK.fullmatch(row)):
        raise Altered(1, "The pack, which follows the header, is missing or damaged.")
    return match[1]


def read_commit(row: bytes | None, seq: int) -> tuple[Commit[Any, Any], bytes, str]:
    """The commit, with its command and events as plain JSON; its bytes; and its hash."""
    if row is None:
        raise Altered(seq, f"The file is cut short: it ends before commit {seq}.")
    if not (match := _COMMIT.fullmatch(row)):
        raise Altered(seq, f"Commit {seq} is missing, cut short or damaged.")
    try:
        commit = _COMMITS.decode(body := match[2])
        exact = msgspec.json.encode(commit) == body
    except BAD_JSON as error:
        raise Altered(seq, f"Commit {seq} is cut short or damaged: {cause_of(error)}.") from error
    if commit.seq != seq:
        raise Altered(seq, f"Commit {commit.seq!s:.20} stands where commit {seq} should be.")
    if not exact or commit.format != FORMAT:
        raise Altered(seq, f"Commit {seq} is not as a server writes it.")
    return commit, body, match[1].decode()


def read_seal(row: bytes | None, seq: int) -> Receipt:
    if row is None:
        raise Altered(seq, f"The file is cut short: no seal follows commit {seq}, the last.")
    try:
        seal = msgspec.json.decode(row, type=dict[str, Receipt]).get("seal")
    except BAD_JSON:
        seal = None
    if seal is None or seal_line(seal) != row or not is_hex(seal.signature, 64):
        raise Altered(seq, f"The seal that follows commit {seq}, the last, is missing or damaged.")
    return seal
