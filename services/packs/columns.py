"""A record as a row of cells, and back. Nested fields become columns such as `cost.beer`."""

import json
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect as mi

from services.packs.files import parse_json
from services.packs.fitting import Fitter
from services.packs.mistakes import Unreadable
from services.packs.notation import Word, parse, written
from services.packs.shapes import Compound, default_of, may_be, members

_FORMULA_STARTS = ("=", "+", "-", "@")
_OMITTED: Any = object()


class Column(NamedTuple):
    fields: tuple[mi.Field, ...]
    """From the record inward."""

    @property
    def heading(self) -> str:
        return ".".join(field.encode_name for field in self.fields)

    @property
    def shape(self) -> mi.Type:
        return self.fields[-1].type

    @property
    def required(self) -> bool:
        return all(field.required and _when_blank(field) is _OMITTED for field in self.fields)

    def value(self, record: Any) -> Any:
        for field in self.fields:
            record = None if record is None else getattr(record, field.name)
        return record

    def cell(self, record: Any) -> str:
        """The most readable text that reads back as the value."""
        if len(self.fields) > 1 and Column(self.fields[:-1]).value(record) is None:
            return ""
        value, field = self.value(record), self.fields[-1]
        if isinstance(value, int | float):
            return written(value)
        if value in (None, (), {}, "") and value == _blank_value(field):
            return ""
        if not may_be(self.shape, Compound) and isinstance(value, str | Enum):
            return _guarded(str(msgspec.to_builtins(value)))
        text = _guarded(written(value))
        if text and Fitter().fit(_content(text, self.shape), self.shape) == value:
            return text
        return json.dumps(msgspec.to_builtins(value, str_keys=True), ensure_ascii=False)


def columns_of(record: mi.StructType, outer: tuple[mi.Field, ...] = ()) -> Iterator[Column]:
    for field in record.fields:
        if inner := _spread(field, outer):
            yield from columns_of(inner, (*outer, field))
        else:
            yield Column((*outer, field))


def row_data(
    record: mi.StructType, cells: Mapping[str, str], outer: tuple[mi.Field, ...] = ()
) -> dict[str, Any]:
    """Loose data for `Fitter`, from a row's cells by heading."""
    data = {}
    for field in record.fields:
        value, fields = _when_blank(field), (*outer, field)
        if inner := _spread(field, outer):
            filled = any(cells.get(each.heading, "").strip() for each in columns_of(inner, fields))
            if filled or (field.required and value is _OMITTED):
                value = row_data(inner, cells, fields) if filled else _blank(inner, cells, fields)
        elif (text := cells.get(Column(fields).heading, "")).strip():
            value = _content(text, field.type)
        if value is not _OMITTED:
            data[field.encode_name] = value
    return data


def _blank(record: mi.StructType, cells: Mapping[str, str], outer: tuple[mi.Field, ...]) -> Any:
    """A group of columns that must be filled, left wholly empty, is not taken for zeros."""
    if any(field.required for field in record.fields):
        return row_data(record, cells, outer)
    headings = " or ".join(each.heading for each in columns_of(record, outer))
    return Unreadable(f"this is missing: fill in {headings}")


def _spread(field: mi.Field, outer: tuple[mi.Field, ...]) -> mi.StructType | None:
    """The struct in this field, if it gets a column for each of its own."""
    match [each for each in members(field.type) if not isinstance(each, mi.NoneType)]:
        case [mi.StructType(tag=None) as inner] if inner.fields and len(outer) < 2:
            return inner
    return None


def _when_blank(field: mi.Field) -> Any:
    """Loose data for an empty cell. A field with a default is left to that."""
    if field.required:
        for kind, nothing in ((mi.NoneType, None), (mi.CollectionType, []), (mi.DictType, {})):
            if may_be(field.type, kind):
                return nothing
    return _OMITTED


def _blank_value(field: mi.Field) -> Any:
    if not field.required:
        return default_of(field)
    return () if (nothing := _when_blank(field)) == [] else nothing


def _content(cell: str, shape: mi.Type) -> Any:
    """What a cell holds. One that makes no sense gives its error, for `Fitter` to place."""
    cell = cell.lstrip()
    text = cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell.rstrip()
    try:
        if may_be(shape, Compound):
            return parse_json(text) if text.startswith(("[", "{")) else parse(text)
    except Unreadable as problem:
        return problem
    only_text = all(isinstance(each, mi.StrType | mi.NoneType) for each in members(shape))
    return text if only_text else Word(text)


def _guarded(text: str) -> str:
    """An apostrophe stops a spreadsheet from running a text as a formula."""
    return "'" + text if _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith(_FORMULA_STARTS) or bare[:1].isspace()
