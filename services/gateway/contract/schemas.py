"""JSON Schemas of msgspec types, in which a field is described by the string under it."""

import ast
import inspect
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, get_origin

import msgspec
from msgspec import Struct
from msgspec.inspect import Field, StructType, Type, multi_type_info

Schema = dict[str, Any]

REF = "#/components/schemas/"


def schemas_of(kinds: Sequence[type], prefix: str = "") -> tuple[list[Schema], dict[str, Schema]]:
    """A schema for each type, and the components that those refer to."""
    refs, found = msgspec.json.schema_components(kinds, ref_template=f"{REF}{prefix}{{name}}")
    for struct in _structs_in(multi_type_info(kinds), set()):
        fields = found.get(struct.__name__, {}).get("properties", {})
        for base in struct.__mro__:
            for name, text in _field_notes(base.__module__).get(base.__name__, {}).items():
                if name in fields:
                    fields[name] = {"description": text} | fields[name]
    return list(refs), {prefix + name: schema for name, schema in found.items()}


def _structs_in(info: object, seen: set[type]) -> Iterator[type[Struct]]:
    if isinstance(info, StructType):
        if info.cls in seen:
            return
        seen.add(info.cls)
        yield get_origin(info.cls) or info.cls
    if isinstance(info, Type | Field):
        info = msgspec.structs.astuple(info)
    if isinstance(info, tuple):
        for part in info:
            yield from _structs_in(part, seen)


@cache
def _field_notes(module: str) -> dict[str, dict[str, str]]:
    """By class and field. Python keeps no such string, so they are read from the source."""
    if module.partition(".")[0] not in ("domain", "projections", "services"):
        return {}
    notes: dict[str, dict[str, str]] = {}
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(node, ast.ClassDef):
            for pair in pairwise(node.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        notes.setdefault(node.name, {})[name] = inspect.cleandoc(text)
    return notes
