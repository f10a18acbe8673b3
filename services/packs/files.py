"""The text, JSON or rows of a file, as editors and spreadsheets really save them."""

import codecs
import csv
import io
import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from domain.words import listed, quoted
from services.packs.mistakes import Unreadable
from services.packs.shapes import folded

SIZE_LIMIT = 5_000_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(\r\n|\r|\n)', re.IGNORECASE)
_HEADER_WITHIN = 30
_LINE_WIDTH = 100


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it: blank rows count, and a `sep=` line does not."""
    cells: list[str]


def read_text(file: Path) -> str:
    try:
        if file.stat().st_size > SIZE_LIMIT:
            raise Unreadable(f"this file is larger than {SIZE_LIMIT // 10**6} MB")
        data = file.read_bytes()
    except OSError as error:
        raise Unreadable(f"this file cannot be read: {error.strerror}") from error
    if data.startswith(_WORKBOOKS):
        raise Unreadable("this is a workbook: save it from the spreadsheet as CSV")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    raise Unreadable("this is not text that can be read: save it as UTF-8")


def _encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-le" if data[0] else "utf-16-be",)
    return ("utf-8",) if data.startswith(codecs.BOM_UTF8) else ("utf-8", "cp1252")


def parse_json(text: str) -> Any:
    if not text.strip():
        raise Unreadable("this file is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Unreadable(
            f"the JSON breaks off at line {error.lineno}, column {error.colno}: look there for "
            "a comma, a bracket or a quotation mark that is missing or one too many"
        ) from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("the JSON is nested too deeply, or has an endless number") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise Unreadable(f"{quoted(name)} is given twice")
        found[name] = value
    return found


def tidy_json(value: Any, indent: str = "") -> str:
    """Whatever fits on a line stays on one."""
    data, inner = msgspec.to_builtins(value, str_keys=True), indent + "  "
    line = json.dumps(data, ensure_ascii=False)
    if len(indent + line) <= _LINE_WIDTH or not isinstance(data, dict | list | tuple):
        return line
    if isinstance(data, dict):
        ends, lines = "{}", [f"{tidy_json(key)}: {tidy_json(data[key], inner)}" for key in data]
    else:
        ends, lines = "[]", [tidy_json(each, inner) for each in data]
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{ends[1]}"


def parse_sheet(text: str, headings: Collection[str]) -> list[Row]:
    """The header and the filled rows below it. The separator is the one that shows the header."""
    separators = ",;\t|"
    if declared := _SEPARATOR_LINE.match(text):
        separators, text = declared[1], text[declared.end() :]
    known, best = {folded(each) for each in headings}, (0, 0, "")
    for separator in separators:
        for number, cells in _rows(text, separator, strict=False):
            if number > _HEADER_WITHIN:
                break
            best = max(best, (len(known & set(map(folded, cells))), -number, separator))
    matches, header, separator = best[0], -best[1], best[2]
    if matches < min(2, len(known)):
        raise Unreadable(f"no row names the columns, which are {listed(headings)}")
    rows = _rows(text, separator, strict=True)
    return [row for row in rows if row.number >= header and "".join(row.cells).strip()]


def _rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    lines, number = io.StringIO(text, newline=""), 0
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        for number, cells in enumerate(reader, start=1):
            yield Row(number, cells)
    except (csv.Error, ValueError) as error:
        if strict:
            problem = "a quotation mark here is not closed, or has text right after it"
            raise Unreadable(problem, number + 1) from error


def sheet_text(rows: Iterable[Sequence[str]]) -> str:
    """With a byte order mark, or Excel would take it for the machine's old code page."""
    text = io.StringIO(newline="")
    csv.writer(text).writerows(rows)
    return "\ufeff" + text.getvalue()
