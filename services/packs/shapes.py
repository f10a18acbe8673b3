"""Questions about a pack's types, and the answers in plain words."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect as mi

from domain.packs import Components
from domain.words import listed

Fielded = mi.StructType | mi.NamedTupleType
Listing = mi.CollectionType | mi.TupleType
Compound = Fielded | Listing | mi.DictType
Choice = mi.LiteralType | mi.EnumType


@cache
def parts_of(components: type[Components]) -> dict[str, mi.Type]:
    shape = mi.type_info(components)
    assert isinstance(shape, mi.StructType)
    return {field.name: field.type for field in shape.fields}


def members(shape: mi.Type) -> list[mi.Type]:
    """The alternatives of a union, or else the one type, without annotations."""
    if isinstance(shape, mi.Metadata):
        return members(shape.type)
    if isinstance(shape, mi.UnionType):
        return [member for each in shape.types for member in members(each)]
    return [shape]


def may_be(shape: mi.Type, kind: Any) -> bool:
    return any(isinstance(member, kind) for member in members(shape))


def record_shape(part: mi.Type) -> mi.StructType | None:
    """What each row would hold, for a part that is a list of records of one kind."""
    match members(part):
        case [mi.CollectionType(item_type=item)]:
            match members(item):
                case [mi.StructType() as record]:
                    return record
    return None


def default_of(field: mi.Field) -> Any:
    make: Any = field.default_factory
    return field.default if make is msgspec.NODEFAULT else make()


def choices_of(shape: Choice) -> dict[str, Any]:
    if isinstance(shape, mi.EnumType):
        return {str(each.value): each for each in shape.cls}
    return {str(value): value for value in shape.values}


def folded(name: str) -> str:
    """A name without its letter case, spacing and punctuation, which people vary."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def known_as(name: str, known: Iterable[str]) -> str | None:
    """The one known name that this is, however it was typed."""
    names = list(known)
    if name in names:
        return name
    alike = [each for each in names if folded(each) == folded(name) != ""]
    return alike[0] if len(alike) == 1 else None


def hint(name: str, known: Iterable[str]) -> str:
    names = list(known)
    if close := get_close_matches(name.lower()[:80], names, n=1, cutoff=0.7):
        return f"Did you mean {close[0]}?"
    return f"Choose from {listed(names)}." if names else "None belongs here."


def described(shape: mi.Type) -> str:
    """What may be written, such as `a whole number from 1 to 99`."""
    if isinstance(shape, mi.Metadata):
        return (shape.extra_json_schema or {}).get("description") or described(shape.type)
    match shape:
        case mi.UnionType():
            kinds = (described(each) for each in shape.types if not isinstance(each, mi.NoneType))
            return ", or ".join(dict.fromkeys(kinds))
        case mi.IntType() | mi.FloatType():
            return ("a whole number" if isinstance(shape, mi.IntType) else "a number") + _span(
                *bounds(shape)
            )
        case mi.BoolType():
            return "true or false"
        case mi.StrType():
            if shape.pattern:
                return f"text that fits the pattern {shape.pattern}"
            return "text" + _size(shape.min_length, shape.max_length, "characters")
        case mi.LiteralType() | mi.EnumType():
            return listed(choices_of(shape), "or")
        case mi.CollectionType():
            size = _size(shape.min_length, shape.max_length, "items")
            return f"a list{size} with ; between items, each {described(shape.item_type)}"
        case mi.TupleType():
            each = ", then ".join(dict.fromkeys(map(described, shape.item_types)))
            return f"a list of {len(shape.item_types)} items with ; between them, each {each}"
        case mi.DictType():
            key, value = described(shape.key_type), described(shape.value_type)
            return f"pairs written name=value (name: {key}; value: {value})"
        case mi.StructType() if shape.tag is not None:
            return "a word of the vocabulary with its details"
        case mi.StructType() | mi.NamedTupleType():
            return "the details " + " ".join(f"{field.encode_name}=…" for field in shape.fields)
    return "any value"


def bounds(shape: mi.IntType | mi.FloatType) -> tuple[float | None, float | None]:
    step = isinstance(shape, mi.IntType)
    least = shape.ge if shape.gt is None else shape.gt + step
    return least, shape.le if shape.lt is None else shape.lt - step


def _span(least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else f" up to {most}"
    return f" from {least} up" if most is None else f" from {least} to {most}"


def _size(least: int | None, most: int | None, unit: str) -> str:
    if most is None:
        return f" of {least} or more {unit}" if least else ""
    return f" of {least or 0} to {most} {unit}"
