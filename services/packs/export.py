"""A pack as files to edit: a sheet for each list of records that suits one, JSON for the rest."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect as mi

from domain.packs import Pack
from domain.title import Title
from services.packs.columns import columns_of
from services.packs.files import sheet_text, tidy_json
from services.packs.guide import guide
from services.packs.loading import MANIFEST
from services.packs.parts import Part
from services.packs.shapes import parts_of, record_shape

_LONGEST_CELL = 200


def pack_files(title: Title, pack: Pack) -> dict[str, str]:
    """Each file's text, by its name."""
    cards = {*title.card_texts(pack.components), *title.card_ids(pack.components)}
    files, shapes = {}, {}
    for name, shape in parts_of(title.components).items():
        value = getattr(pack.components, name)
        sheet = _sheet(value, shape, cards)
        file = f"{name}.{'csv' if sheet else 'json'}"
        files[file], shapes[file] = sheet or tidy_json(value) + "\n", shape
    manifest = tidy_json({"game": title.id}) + "\n"
    return files | {MANIFEST: manifest, "README.md": guide(title, shapes)}


def export_pack(title: Title, pack: Pack, folder: Path) -> list[str]:
    """Gives the files' names. Raises `FileExistsError` unless the folder is new or empty."""
    files = pack_files(title, pack)
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise FileExistsError(folder)
    for name, text in files.items():
        with (folder / name).open("x", encoding="utf-8", newline="") as file:
            file.write(text)
    return list(files)


def _sheet(records: Any, shape: mi.Type, cards: Collection[str]) -> str | None:
    """`None` if a sheet would lose anything, or read badly for something other than cards."""
    if (record := record_shape(shape)) is None:
        return None
    columns = list(columns_of(record))
    rows = [[column.cell(each) for column in columns] for each in records]
    crowded = any(len(cell) > _LONGEST_CELL for row in rows for cell in row)
    if crowded and not any(getattr(each, "id", None) in cards for each in records):
        return None
    text = sheet_text([[column.heading for column in columns], *rows])
    again = Part(Path("part.csv"), shape).read(text.removeprefix("\ufeff"))
    same = not again.mistakes and msgspec.json.encode(again.value) == msgspec.json.encode(records)
    return text if same else None
