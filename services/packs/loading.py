"""One game's folder, made into a pack or into the list of all its mistakes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from domain.packs import Pack
from domain.title import Title
from domain.words import abridged, listed
from services.catalogue import shipped_pack
from services.packs.fitting import UNFIT, Fitter
from services.packs.mistakes import FaultyPack, Mistake
from services.packs.parts import SHEET_SUFFIXES, Part
from services.packs.shapes import folded, hint, known_as, parts_of, record_shape

MANIFEST = "pack.json"
_WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")


def load_pack(title: Title, folder: Path) -> Pack:
    parts, mistakes = _read_parts(title, folder)
    mistakes += (mistake for part in parts.values() for mistake in part.mistakes)
    try:
        pack, origins = _patched(title, parts)
        for fault in title.pack_faults(pack.components):
            if (origin := origins.get(fault.part)) is None:
                continue
            if fault.record in origin:
                mistakes.append(
                    parts[fault.part].mistake(fault._replace(record=origin[fault.record]))
                )
    except Exception as error:  # the game's own checks, on data that nobody foresaw
        if not mistakes:
            mistakes.append(Mistake(folder, f"the game cannot use this pack: {abridged(error)}"))
    if mistakes:
        raise FaultyPack(sorted(mistakes, key=lambda each: (each.file, each.row or 0)))
    return pack


def visible(folder: Path) -> list[Path]:
    """Without what editors and file managers leave behind."""
    try:
        return sorted(
            each for each in folder.iterdir() if not each.name.startswith((".", "~", "__"))
        )
    except OSError as error:
        problem = f"this folder cannot be read: {error.strerror}"
        raise FaultyPack([Mistake(folder, problem)]) from error


def data_files(folder: Path) -> list[Path]:
    suffixes = (*SHEET_SUFFIXES, ".json")
    return [each for each in visible(folder) if each.suffix.lower() in suffixes and each.is_file()]


def unsaved_workbooks(folder: Path) -> Iterator[Path]:
    """Those newer than the sheet of the same name, whose changes would go unnoticed."""
    saved = {folded(file.stem): file.stat().st_mtime for file in data_files(folder)}
    for file in visible(folder):
        workbook = file.suffix.lower() in _WORKBOOK_SUFFIXES and file.exists()
        if workbook and file.stat().st_mtime > saved.get(folded(file.stem), 0):
            yield file


def _read_parts(title: Title, folder: Path) -> tuple[dict[str, Part], list[Mistake]]:
    shapes, parts, mistakes = parts_of(title.components), dict[str, Part](), []
    for file in data_files(folder):
        if (name := known_as(file.stem, shapes)) in parts:
            problem = f"{parts[name].file.name} holds the same part: keep only one of them"
            mistakes.append(Mistake(file, problem))
        elif name is not None:
            parts[name] = Part(file, shapes[name]).read()
        elif file.name.lower() != MANIFEST and file.suffix.lower() != ".txt":
            problem = f"{title.name} has no such part: rename it or move it away."
            mistakes.append(Mistake(file, f"{problem} {hint(file.stem, shapes)}"))
    for name, shape in shapes.items():
        if name not in parts:
            files = [f"{name}.csv"] * bool(record_shape(shape)) + [f"{name}.json"]
            mistakes.append(Mistake(folder, f"the file {listed(files, 'or')} is missing"))
    return parts, mistakes


Origin = dict[int | None, int | None]
"""For each record that is the owner's, its index in their file. `None` is the part as a whole."""


def _patched(title: Title, parts: dict[str, Part]) -> tuple[Pack, dict[str, Origin]]:
    """The pack with shipped data for whatever has a mistake, so that the rest can be judged."""
    shipped = shipped_pack(title).components
    values, origins = msgspec.structs.asdict(shipped), dict[str, Origin]()
    for name, part in parts.items():
        if not part.whole:
            continue
        if part.value is not UNFIT:
            size = len(part.value) if isinstance(part.value, tuple) else 0
            values[name], origins[name] = part.value, {n: n for n in (None, *range(size))}
        elif part.entries is not None:
            values[name], origins[name] = _patched_records(part, values[name])
    body = msgspec.json.encode(title.components(**values))
    return Pack.of(msgspec.json.decode(body, type=title.components)), origins


def _patched_records(part: Part, shipped: tuple[Any, ...]) -> tuple[tuple[Any, ...], Origin]:
    """A record is known by its first field. One with a mistake and no shipped twin is left out."""
    shape = record_shape(part.shape)
    assert shape is not None and part.entries is not None
    key = shape.fields[0]
    twins = {str(getattr(each, key.name)): each for each in shipped}
    records: list[Any] = []
    origin = Origin()
    for index, entry in enumerate(part.entries):
        if (record := Fitter().fit(entry, shape)) is not UNFIT:
            origin[len(records)] = index
            records.append(record)
        elif isinstance(entry, dict) and (twin := twins.get(str(entry.get(key.encode_name)))):
            records.append(twin)
    return tuple(records), origin
