"""Numbers, truths, texts and choices, however a spreadsheet spelled them."""

import math
import re
import unicodedata
from typing import Any

from msgspec import inspect as mi

from domain.words import quoted
from services.packs.mistakes import Unreadable
from services.packs.shapes import bounds, choices_of, folded, known_as

_TRUTHS = dict.fromkeys(("true", "yes", "y", "1", "wahr", "vrai", "verdadero"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "n", "0", "falsch", "faux", "falso"), False)
_NUMBER = re.compile(r"[+-]?[0-9]{1,15}([.,][0-9]{1,20})?([eE][+-]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")


def scalar(value: Any, shape: mi.Type) -> Any:
    """The value as this type holds it, or `None` if it does not fit."""
    match shape:
        case mi.BoolType():
            text = str(value).strip().lower()
            return _TRUTHS.get(re.sub(r"^([01])[.,]0+$", r"\1", text))
        case mi.IntType() | mi.FloatType():
            return _number(value, shape)
        case mi.StrType() if isinstance(value, str):
            return next((str(each) for each in (value, value.lower()) if _fits(each, shape)), None)
        case mi.LiteralType() | mi.EnumType():
            choices = choices_of(shape)
            if str(value) not in choices and (number := _number(value, mi.IntType())) is not None:
                return choices.get(str(number))
            name = known_as(str(value), choices)
            return None if name is None else choices[name]
        case mi.AnyType():
            return str(value) if isinstance(value, str) else value
    return None


def means_nothing(text: str) -> bool:
    return folded(text) in ("none", "null")


def _number(value: Any, shape: mi.IntType | mi.FloatType) -> float | None:
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value).strip().replace("\N{MINUS SIGN}", "-")
        if _THOUSANDS.fullmatch(text):
            raise Unreadable(
                f"{quoted(text)} could mean thousands or decimals: write it without that mark"
            )
        value = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
    if type(value) not in (int, float) or not -math.inf < value < math.inf:
        return None
    least, most = bounds(shape)
    if (least is not None and value < least) or (most is not None and value > most):
        return None
    if isinstance(shape, mi.FloatType):
        return float(value)
    return int(value) if value == int(value) else None


def _fits(text: str, shape: mi.StrType) -> bool:
    if any(unicodedata.category(each) == "Cs" for each in text):
        return False
    longest = len(text) if shape.max_length is None else shape.max_length
    sized = (shape.min_length or 0) <= len(text) <= longest
    return sized and bool(re.search(shape.pattern or "", text))
