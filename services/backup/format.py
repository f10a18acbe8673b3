"""A backup file: gzipped JSON Lines, which end with their own SHA-256. See docs/backup.md."""

import gzip
import hashlib
import zlib
from collections.abc import Iterator
from typing import IO, Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from domain.proof.reading import BAD_JSON, cause_of
from services.backup.errors import BackupError
from services.store.contents import Contents, Kind

FORMAT: Final = 1
LINE_LIMIT: Final = 256 << 20
"""Bytes of one table or key, uncompressed."""
_HEADER_LIMIT: Final = 1 << 16

Moment = Annotated[int, Meta(ge=0, lt=10**14)]


class Binary(Struct, frozen=True, forbid_unknown_fields=True):
    base64: bytes


Word = str | Binary
"""Bytes: as text if they are UTF-8."""


class Header(Struct, frozen=True, forbid_unknown_fields=True):
    meadhall: Literal["backup"]
    format: int
    at: Moment
    """When the backup was begun."""


class _Line(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Key(_Line, frozen=True, tag="key"):
    name: str
    kind: Kind
    rows: list[list[Word]]
    expires: Moment | None = None

    @classmethod
    def of(cls, name: str, contents: Contents, now: int) -> "Key":
        rows = [[word_of(each) for each in row] for row in contents.rows]
        return cls(name, contents.kind, rows, None if contents.ttl is None else now + contents.ttl)

    def contents(self, now: int = 0) -> Contents:
        rows = [[bytes_of(each) for each in row] for row in self.rows]
        return Contents(self.kind, rows, None if self.expires is None else self.expires - now)


class SavedTable(_Line, frozen=True, tag="table"):
    id: str
    commits: list[tuple[str, Word]]
    """Each one's hash and bytes, from `seq` 1."""
    keys: list[Key]
    """All its other keys."""


class _End(_Line, frozen=True, tag="end"):
    sha256: str


class _Label(Struct):
    meadhall: str
    format: int


_LINES: msgspec.json.Decoder[Key | SavedTable | _End] = msgspec.json.Decoder(
    Key | SavedTable | _End
)


def word_of(data: bytes) -> Word:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return Binary(data)


def bytes_of(word: Word) -> bytes:
    return word.encode() if isinstance(word, str) else word.base64


class Writer:
    def __init__(self, file: IO[bytes], at: int) -> None:
        self._zip = gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0)
        self._digest = hashlib.sha256()
        self.write(Header("backup", FORMAT, at))

    def write(self, record: Struct) -> None:
        if len(line := msgspec.json.encode(record) + b"\n") > LINE_LIMIT:
            raise BackupError(f"A table or key is over {LINE_LIMIT >> 20} MiB, a backup's limit.")
        self._digest.update(line)
        self._zip.write(line)

    def finish(self) -> None:
        self.write(_End(self._digest.hexdigest()))

    def close(self) -> None:
        self._zip.close()


class Reader:
    """One pass over a file. Only a pass that ends without a `BackupError` has read a sound one."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        if file.read(2) != b"\x1f\x8b":
            raise BackupError("The file is not a Meadhall backup.")
        file.seek(0)
        self._zip = gzip.GzipFile(fileobj=file, mode="rb")
        first = self._line(_HEADER_LIMIT)
        self._digest = hashlib.sha256(first)
        self.header = _header(first)

    def __iter__(self) -> Iterator[Key | SavedTable]:
        while line := self._line(LINE_LIMIT):
            try:
                record = _LINES.decode(line)
            except BAD_JSON as error:
                raise BackupError(f"The backup is damaged: {cause_of(error)}.") from error
            if isinstance(record, _End):
                if record.sha256 != self._digest.hexdigest() or self._line(1):
                    raise BackupError("The backup is damaged: it does not match its checksum.")
                return
            self._digest.update(line)
            yield record
        raise BackupError("The backup is cut short.")

    def _line(self, limit: int) -> bytes:
        try:
            return self._zip.readline(limit)
        except EOFError as error:
            raise BackupError("The backup is cut short.") from error
        except (gzip.BadGzipFile, zlib.error) as error:
            raise BackupError("The backup is damaged: it does not decompress.") from error


def _header(line: bytes) -> Header:
    try:
        label = msgspec.json.decode(line, type=_Label)
        if label.meadhall == "backup" and label.format != FORMAT:
            later = ", from a later release of Meadhall" if label.format > FORMAT else ""
            raise BackupError(
                f"The backup is in format {label.format!s:.20}{later}."
                f" This release reads format {FORMAT}."
            )
        return msgspec.json.decode(line, type=Header)
    except BAD_JSON as error:
        raise BackupError("The file is not a Meadhall backup, or its start is damaged.") from error
