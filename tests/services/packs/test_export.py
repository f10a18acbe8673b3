"""What is exported loads as the very same pack, for any shape of components."""

import dataclasses
import enum
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
import pytest
from msgspec import Struct

from domain.games import TITLES
from domain.packs import Components, Pack, Record
from services.catalogue import shipped_pack
from services.packs.export import export_pack, pack_files
from services.packs.folders import load_packs
from services.packs.parts import Part
from services.packs.shapes import parts_of
from tests.support.packs import exported, rows_of

VIKINGS = TITLES["vikings"]


@pytest.mark.parametrize("game", TITLES)
def test_an_export_loads_with_the_shipped_hash_and_has_every_card_in_a_sheet(tmp_path, game):
    folder, title = exported(tmp_path, game), TITLES[game]
    assert load_packs(tmp_path)[game].hash == shipped_pack(title).hash
    cells = {cell for file in folder.glob("*.csv") for row in rows_of(file) for cell in row}
    assert set(title.card_texts(shipped_pack(title).components)) <= cells


def test_nested_fields_are_columns_and_effects_are_words(tmp_path):
    folder = exported(tmp_path)
    header, *rows = rows_of(folder / "cards.csv")
    cards = {row[0]: dict(zip(header, row, strict=True)) for row in rows}
    keg, beer = cards["borrowed_keg"], cards["beer"]
    assert (keg["cost.beer"], keg["cost.gold"], beer["cost.beer"]) == ("0", "2", "")
    assert keg["play"] == "gain resource=beer amount=1; steal_token resource=beer amount=1"
    guide = (folder / "README.md").read_text("utf-8")
    assert "| `count` | a whole number from 1 to 99 | must be filled |" in guide
    assert "| `draw` | `amount`: a whole number from 1 to 99 |" in guide


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+1", "-1", "@home", "\ttab", "\rreturn", " =x", "'=x", "'Tis", 'a,"b";\nc', "none"],
)
def test_any_text_stays_text_and_comes_back_unchanged(tmp_path, name):
    shipped = shipped_pack(VIKINGS).components
    cards = (msgspec.structs.replace(shipped.cards[0], name=name), *shipped.cards[1:])
    pack = Pack.of(msgspec.structs.replace(shipped, cards=cards))
    export_pack(VIKINGS, pack, tmp_path)
    assert rows_of(tmp_path / "cards.csv")[1][1][0] not in "=+-@\t\r "
    assert load_packs(tmp_path)["vikings"].components.cards[0].name == name


class Colour(enum.Enum):
    RED = "red"
    BLUE = "blue"


class Point(NamedTuple):
    x: int
    y: float


class Step(Struct, frozen=True, tag_field="op", tag=str.lower):
    pass


class Take(Step):
    goods: dict[str, int]
    whom: str | int | None = None


class Rest(Step):
    pass


class Either(Step):
    ways: "tuple[tuple[Take | Rest | Either, ...], ...]"


class Tile(Record):
    id: str
    shape: tuple[str, ...] = ("#",)
    cells: tuple[tuple[int, int], ...] = ()
    at: Point | None = None
    colours: tuple[Colour | None, ...] = ()
    by_seats: dict[int, Literal[1, 2]] = {}
    effect: Take | Rest | Either | None = None
    extras: tuple[int, ...] | None = None
    vp: int = 0


class Heavy(Components):
    tiles: tuple[Tile, ...]
    essays: tuple[Tile, ...]
    borders: dict[str, tuple[str, ...]]


def test_maps_shapes_and_deep_effects_survive_too():
    deep = Either(((Take({"wood": 2}, "7"), Rest()), (Either(((Take({}, 7),), ())),)))
    tiles = (
        Tile("a", ("##.", "-# #"), ((0, -1),), Point(-1, 0.125), basis="sourced", effect=deep),
        Tile("b", (), colours=(None, Colour.RED), by_seats={3: 2}, extras=(), basis="standin"),
        Tile("c", ("none",), colours=(None,), effect=Rest(), extras=(-1, 2), basis="recalled"),
        Tile("d", ("[x",), effect=Take({"a b": 1}, "none"), vp=-3, basis="recalled"),
    )
    heavy = Heavy(tiles, (Tile("e" * 300, basis="standin"),), {"a": ("b", "c")})
    title = dataclasses.replace(
        VIKINGS, components=Heavy, card_texts=lambda _: {}, card_ids=lambda _: ()
    )
    files = pack_files(title, Pack.of(heavy))
    assert "either ways=((take goods=(wood=2) whom=" in files["tiles.csv"]
    for file in ("tiles.csv", "essays.json", "borders.json"):
        name = file.partition(".")[0]
        part = Part(Path(file), parts_of(Heavy)[name]).read(files[file].removeprefix("\ufeff"))
        assert (part.mistakes, part.value) == ([], getattr(heavy, name))
