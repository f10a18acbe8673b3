"""The README of an exported pack, made from its types."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import inspect as mi

from domain.title import Title
from services.packs.columns import Column, columns_of
from services.packs.notation import written
from services.packs.shapes import default_of, described, may_be, members, record_shape

_INTRODUCTION = """\
# {name}: a pack to correct

1. Change the `.csv` files in a spreadsheet, and save them as CSV. Change `.json` files as text.
2. Set `basis` to `sourced` where an entry now matches your box. A `recalled` entry was not checked,
   and a `standin` is our own invention.
3. In this folder, `meadhall pack check .` lists any mistakes and tries the pack in play.
4. `meadhall serve --packs FOLDER` gives it to new tables. Games already begun do not change.

Rows can be added and removed. Keep every column; you may add one called `notes`, which is not read.
An apostrophe before `=`, `+`, `-` or `@` keeps a text from being taken for a formula.
"""
_VOCABULARY = """\
## Vocabulary

In a cell, write a word and then its details, as in `word name=value name=value`. Put `;` between
one and the next, and brackets round a value that has parts of its own: `name=(first; second)`.

| Word | Details |
|---|---|"""


def guide(title: Title, files: Mapping[str, mi.Type]) -> str:
    lines = [_INTRODUCTION.format(name=title.name)]
    for file, shape in files.items():
        lines += [f"## {file}\n", *_table(file, shape), ""]
    if words := [each for each in _structs(files.values(), set()) if each.tag is not None]:
        lines += [_VOCABULARY, *dict.fromkeys(map(_word, words)), ""]
    return "\n".join(lines)


def _table(file: str, shape: mi.Type) -> Iterator[str]:
    record = record_shape(shape) or members(shape)[0]
    if not isinstance(record, mi.StructType):
        yield f"This holds {_in_json(described(shape))}."
        return
    sheet = file.endswith(".csv")
    yield (
        "| Column | Holds | If empty |\n|---|---|---|" if sheet else "| Field | Holds |\n|---|---|"
    )
    for column in columns_of(record):
        holds = described(column.shape).replace("|", "\\|")
        if sheet:
            yield f"| `{column.heading}` | {holds} | {_if_empty(column)} |"
        elif len(column.fields) == 1 or column.fields[-1].name != "basis":
            yield f"| `{column.heading}` | {_in_json(holds)} |"


def _in_json(description: str) -> str:
    return description.replace(" with ; between items", "").replace(" with ; between them", "")


def _if_empty(column: Column) -> str:
    *outer, field = column.fields
    if column.required:
        return "must be filled"
    usual = "none" if field.required else written(default_of(field)) or "none"
    if outer and may_be(outer[-1].type, mi.NoneType):
        return f"{usual}; with all of `{outer[-1].encode_name}` empty there is none"
    return usual


def _word(word: mi.StructType) -> str:
    details = "<br>".join(
        f"`{field.encode_name}`{'' if field.required else ' (optional)'}: {described(field.type)}"
        for field in word.fields
    )
    return f"| `{word.tag}` | {details or 'none'} |"


def _structs(shapes: Iterable[mi.Type], seen: set[object]) -> Iterator[mi.StructType]:
    for shape in (member for each in shapes for member in members(each)):
        match shape:
            case mi.StructType() if shape.cls not in seen:
                seen.add(shape.cls)
                yield shape
                yield from _structs((field.type for field in shape.fields), seen)
            case mi.CollectionType():
                yield from _structs([shape.item_type], seen)
            case mi.TupleType():
                yield from _structs(shape.item_types, seen)
            case mi.DictType():
                yield from _structs([shape.value_type], seen)
