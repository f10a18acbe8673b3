"""Component packs: a game's cards, boards and maps as data, pinned to a table by content hash."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple, Protocol, Self

import msgspec
from msgspec import Meta, Struct

from domain.words import quoted

Basis = Literal["sourced", "recalled", "standin"]
Id = Annotated[
    str,
    Meta(
        pattern="^[a-z][a-z0-9_]{0,39}$",
        description="a code of up to 40 small letters, digits and _ that starts with a letter",
    ),
]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Count = Annotated[int, Meta(ge=1, le=99)]
Amount = Annotated[int, Meta(ge=0, le=99)]


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An entry of a pack, which says how far it is the published game."""

    basis: Basis


class Components(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """The base of a game's pack."""


class Fault(NamedTuple):
    """Why a pack is unfit to play, and where: a part, and perhaps a record and its field."""

    problem: str
    part: str
    record: int | None = None
    """Its index in the part."""
    field: str | None = None


class Pack(NamedTuple):
    """Components, with the exact bytes that a table pins."""

    components: Any
    body: bytes
    hash: str

    @classmethod
    def of(cls, components: Components) -> Self:
        body = msgspec.json.encode(components)
        return cls(components, body, pack_hash(body))

    @classmethod
    def decode(cls, body: bytes, kind: type[Components]) -> Self:
        return cls(msgspec.json.decode(body, type=kind), body, pack_hash(body))

    def bases(self) -> dict[str, Counter[Basis]]:
        """For each part of the pack, how many of its records are sourced, recalled or stand-ins."""
        parts = msgspec.structs.asdict(self.components).items()
        counts = {name: Counter(each.basis for each in records_in(part)) for name, part in parts}
        return {name: count for name, count in counts.items() if count}


def pack_hash(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()


class HasNames(Protocol):
    @property
    def names(self) -> Mapping[str, str]: ...


def named(pack: HasNames, id: str) -> str:
    """For an id that a player sent, which may be anything."""
    return pack.names.get(id) or quoted(id)


def copies(counts: Iterable[tuple[str, int]]) -> tuple[str, ...]:
    """Each id as many times as it is counted."""
    return tuple(card for card, count in counts for _ in range(count))


def records_in(part: object) -> Iterator[Record]:
    if isinstance(part, Record):
        yield part
    elif isinstance(part, tuple | Struct):
        for item in part if isinstance(part, tuple) else msgspec.structs.astuple(part):
            yield from records_in(item)
    elif isinstance(part, dict):
        yield from records_in(tuple(part.values()))


def repeated_ids(
    components: Components, *parts: str, reserved: Iterable[str] = ()
) -> Iterator[Fault]:
    """For parts whose records share one set of ids."""
    taken = set(reserved)
    for part in parts:
        for index, record in enumerate(getattr(components, part)):
            if record.id in taken:
                yield Fault(f"the id {quoted(record.id)} is already in use", part, index, "id")
            taken.add(record.id)
