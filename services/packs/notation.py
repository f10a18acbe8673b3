"""Any value in one cell: `gain resource=beer amount=1; draw amount=2`.

`;` parts the items of a list, `name=value` gives a field, and brackets nest. Reading gives only
this structure: what it means depends on the type, which `fitting` knows.
"""

import json
import re
from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from domain.words import quoted
from services.packs.mistakes import Unreadable

NONE = "none"
_DEPTH_LIMIT = 30
_BARE = r'[^\s;()="]+'
_TOKEN = re.compile(rf'"(?:[^"\\]|\\.)*"|{_BARE}|[^\s]|\n')
_MISLEADING = re.compile(r"none|null|true|false|[-+]?\d[\d.]*|.*,", re.IGNORECASE)


class Word(str):
    """Text without quotes, which may stand for a number, a truth or nothing."""


class Term(NamedTuple):
    name: str | None
    value: "str | Phrase"


class Phrase(NamedTuple):
    """The items of a cell or of a pair of brackets."""

    items: list[list[Term]]

    def __str__(self) -> str:
        def term(name: str | None, value: str | Phrase) -> str:
            return (f"{name}=" if name else "") + (
                value if isinstance(value, str) else f"({value})"
            )

        return "; ".join(" ".join(term(*each) for each in item) for item in self.items)


def parse(text: str) -> Phrase:
    return _phrase(iter(_TOKEN.findall(text)), 0)


def _phrase(tokens: Iterator[str], depth: int) -> Phrase:
    if depth > _DEPTH_LIMIT:
        raise Unreadable("there are too many brackets within brackets")
    items: list[list[Term]] = [[]]
    for token in tokens:
        if token == ")":
            if not depth:
                raise Unreadable("there is a ) with no ( before it")
            break
        item = items[-1]
        if token in (";", "\n"):
            items.append([])
        elif token != "=":
            item.append(Term(None, _value(token, tokens, depth)))
        elif not item or item[-1].name is not None or not isinstance(name := item[-1].value, str):
            raise Unreadable("each = needs a name before it, as in amount=2")
        elif (following := next(tokens, ";")) in (";", "\n", ")", "="):
            raise Unreadable(f"{quoted(name)} needs a value after its =")
        else:
            item[-1] = Term(name, _value(following, tokens, depth))
    else:
        if depth:
            raise Unreadable("there is a ( with no ) after it")
    return Phrase([item for item in items if item])


def _value(token: str, tokens: Iterator[str], depth: int) -> str | Phrase:
    if token == "(":
        return _phrase(tokens, depth + 1)
    if not token.startswith('"'):
        return Word(token.removesuffix(",") or token)
    try:
        return str(json.loads(token, strict=False))
    except ValueError:
        raise Unreadable("a text in quotation marks is not closed, or has a stray \\") from None


def written(value: Any) -> str:
    """Fields that have their usual value are left out."""
    if isinstance(value, Struct):
        tag = value.__struct_config__.tag
        details = (
            f"{field.encode_name}={_nested(getattr(value, field.name))}"
            for field in msgspec.structs.fields(value)
            if getattr(value, field.name) != field.default
        )
        return " ".join([*([] if tag is None else [str(tag)]), *details])
    if isinstance(value, dict):
        return " ".join(f"{_nested(key)}={_nested(each)}" for key, each in value.items())
    if isinstance(value, tuple | list | frozenset):
        return "; ".join(_item(each) for each in value)
    if isinstance(value, Enum):
        return written(value.value)
    if isinstance(value, str) and re.fullmatch(_BARE, value) and not _MISLEADING.fullmatch(value):
        return value
    return NONE if value is None else json.dumps(value, ensure_ascii=False)


def _item(value: Any) -> str:
    return (written(value) or "()") if isinstance(value, Struct | dict) else _nested(value)


def _nested(value: Any) -> str:
    compound = isinstance(value, Struct | dict | tuple | list | frozenset)
    return f"({written(value)})" if compound else written(value)
