"""Loose data, from JSON or from cells, made into a pack's types.

msgspec stops at the first mistake and speaks to programmers, so this walks the types itself.
"""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple, get_origin

from msgspec import inspect as mi

from domain.words import counted, quoted
from services.packs.mistakes import Unreadable
from services.packs.notation import Phrase, Term, Word
from services.packs.scalars import means_nothing, scalar
from services.packs.shapes import (
    Compound,
    Fielded,
    Listing,
    described,
    hint,
    known_as,
    may_be,
    members,
)

UNFIT: Final[Any] = object()
"""In place of a value with a mistake in it."""

Trail = tuple[str | int, ...]
"""The way to a value, by field names and list indexes."""


class Misfit(NamedTuple):
    trail: Trail
    problem: str


def field_name(trail: Trail) -> str:
    """`cost.beer`, or `play, item 2, amount`."""
    steps = (f", item {step + 1}, " if isinstance(step, int) else f".{step}" for step in trail)
    return "".join(steps).replace(", .", ", ").replace(", , ", ", ").strip("., ")


class Fitter:
    """Notes every misfit, and goes on."""

    def __init__(self) -> None:
        self.misfits: list[Misfit] = []

    def fit(self, value: Any, shape: mi.Type, trail: Trail = ()) -> Any:
        try:
            return self._fit(value, shape, trail)
        except Unreadable as problem:
            return self._note(trail, str(problem))

    def _note(self, trail: Trail, problem: str) -> Any:
        self.misfits.append(Misfit(trail, problem))
        return UNFIT

    def _fit(self, value: Any, shape: mi.Type, trail: Trail) -> Any:
        if isinstance(value, Unreadable):
            raise value
        if isinstance(value, Word) and may_be(shape, Compound):
            value = Phrase([[Term(None, value)]])
        if isinstance(value, Phrase):
            value = _meaning(value, shape)
        nothing = value is None or (isinstance(value, Word) and means_nothing(value))
        if nothing and may_be(shape, mi.NoneType):
            return None
        if value is None and not may_be(shape, mi.AnyType):
            raise Unreadable(f"this is empty, but must be {described(shape)}")
        for member in sorted(members(shape), key=lambda each: _rank(value, each)):
            if isinstance(member, mi.AnyType) and not isinstance(value, str):
                return value
            if isinstance(value, dict):
                if isinstance(member, mi.DictType):
                    return self._pairs(value, member, trail)
                if isinstance(member, Fielded):
                    return self._tagged(value, member, shape, trail)
            elif isinstance(value, list):
                if isinstance(member, Listing):
                    return self._items(value, member, trail)
                if isinstance(member, Fielded) and len(value) <= len(member.fields):
                    names = (field.encode_name for field in member.fields)
                    return self._record(dict(zip(names, value, strict=False)), member, trail)
            elif (fitted := scalar(value, member)) is not None:
                return fitted
        raise Unreadable(f"this must be {described(shape)}, not {_shown(value)}")

    def _items(self, values: list[Any], shape: Listing, trail: Trail) -> Any:
        least: int | None
        most: int | None
        if isinstance(shape, mi.TupleType):
            shapes = shape.item_types
            least = most = len(shapes)
        else:
            shapes, least, most = (
                (shape.item_type,) * len(values),
                shape.min_length,
                shape.max_length,
            )
        if len(values) < (least or 0) or (most is not None and len(values) > most):
            raise Unreadable(
                f"this has {counted(len(values), 'item')}, but must be {described(shape)}"
            )
        items = tuple(self.fit(each, shapes[n], (*trail, n)) for n, each in enumerate(values))
        return items if _all_fit(items) else UNFIT

    def _pairs(self, values: dict[str, Any], shape: mi.DictType, trail: Trail) -> Any:
        pairs = {}
        for name, value in values.items():
            key = self.fit(Word(name), shape.key_type, trail)
            if key is not UNFIT and key in pairs:
                raise Unreadable(f"{quoted(name)} is given twice")
            pairs[key] = self.fit(value, shape.value_type, (*trail, name))
        return pairs if _all_fit([*pairs, *pairs.values()]) else UNFIT

    def _tagged(self, values: dict[str, Any], one: Fielded, shape: mi.Type, trail: Trail) -> Any:
        if not isinstance(one, mi.StructType) or one.tag_field is None:
            return self._record(values, one, trail)
        kinds = _vocabulary(shape)
        key = next((key for key in values if known_as(key, [one.tag_field])), None)
        if key is None and len(kinds) > 1:
            raise Unreadable(f"this does not say what it is ({one.tag_field}). {hint('', kinds)}")
        tag = str(one.tag if key is None else values[key])
        if (name := known_as(tag, kinds)) is None:
            raise Unreadable(f"{quoted(tag)} is not in the vocabulary. {hint(tag, kinds)}")
        return self._record({k: v for k, v in values.items() if k != key}, kinds[name], trail)

    def _record(self, values: dict[str, Any], shape: Fielded, trail: Trail) -> Any:
        fields, found = {field.encode_name: field for field in shape.fields}, dict[str, Any]()
        before = len(self.misfits)
        for key, value in values.items():
            if (name := known_as(key, fields)) is None:
                self._note(trail, f"there is no detail {quoted(key)}. {hint(key, fields)}")
            elif name in found:
                self._note((*trail, name), "this is given twice")
            else:
                found[name] = self.fit(value, fields[name].type, (*trail, name))
        for name, field in fields.items():
            if field.required and name not in found:
                self._note((*trail, name), f"this is missing, and must be {described(field.type)}")
        if len(self.misfits) > before:
            return UNFIT
        try:
            make = get_origin(shape.cls) or shape.cls
            return make(**{fields[name].name: value for name, value in found.items()})
        except (TypeError, ValueError) as error:  # from a `__post_init__`
            raise Unreadable(str(error)) from error


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "a set of details"
    return "a list" if isinstance(value, list) else quoted(value)


def _all_fit(values: Iterable[Any]) -> bool:
    return all(value is not UNFIT for value in values)


def _rank(value: Any, member: mi.Type) -> int:
    """In a union, a bare word is text only if it is nothing else, and quoted text is text first."""
    if isinstance(member, mi.StrType):
        return 2 if isinstance(value, Word) else -1
    return int(isinstance(member, mi.BoolType))


def _vocabulary(shape: mi.Type) -> dict[str, mi.StructType]:
    kinds = (each for each in members(shape) if isinstance(each, mi.StructType))
    return {str(each.tag): each for each in kinds if each.tag is not None}


def _meaning(phrase: Phrase, shape: mi.Type) -> Any:
    """One level of a phrase, as the list, the details or the single value that the type wants."""
    terms = phrase.items[0] if phrase.items else []
    words = [term.value for term in terms if term.name is None and isinstance(term.value, str)]
    if len(phrase.items) <= 1:
        plain, kinds = bool(terms) and len(words) == len(terms), _vocabulary(shape)
        text = words[0] if len(words) == 1 else Word(" ".join(words))
        if plain and known_as(text, kinds) is None:
            if isinstance(text, Word) and means_nothing(text) and may_be(shape, Listing):
                return None if may_be(shape, mi.NoneType) else []
            if not all(isinstance(each, Compound | mi.NoneType) for each in members(shape)) or (
                means_nothing(text) and may_be(shape, mi.NoneType)
            ):
                return text
        if may_be(shape, mi.StructType | mi.DictType):
            return _details(terms, words, kinds)
    if not may_be(shape, Listing | mi.NamedTupleType):
        raise Unreadable(f"this must be {described(shape)}, not {quoted(phrase)}")
    return [
        item[0].value if len(item) == 1 and item[0].name is None else Phrase([item])
        for item in phrase.items
    ]


def _details(
    terms: list[Term], words: list[str], kinds: dict[str, mi.StructType]
) -> dict[str, Any]:
    details: dict[str, Any] = {}
    if kinds and words and terms[0].name is None:
        leading = next((n for n, term in enumerate(terms) if term.name is not None), len(terms))
        spellings = (" ".join(words[:n]) for n in range(leading, 0, -1))
        tag = next((each for each in spellings if known_as(each, kinds)), words[0])
        details[str(next(iter(kinds.values())).tag_field)] = tag
        terms = terms[len(tag.split()) :]
    for name, value in terms:
        if name is None:
            raise Unreadable(
                f"{quoted(value)} has no name: write each detail as name=value, "
                "and put ; between the items of a list"
            )
        if name in details:
            raise Unreadable(f"{quoted(name)} is given twice: is a ; missing?")
        details[name] = value
    return details
