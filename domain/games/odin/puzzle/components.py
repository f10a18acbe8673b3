"""The puzzle's part of the pack: all that a player can own, and every board to put it on."""

from functools import cached_property
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct

from domain.games.odin.puzzle.bits import (
    MAX_SIDE,
    Turn,
    around,
    drawn,
    marked,
    mask_of,
    turns_of,
    up_to,
)
from domain.packs import Amount, Components, Count, Id, Name, Record

Box = Literal["base", "norwegians"]
Colour = Literal["orange", "red", "green", "blue"]
BoardKind = Literal["home", "exploration", "shed", "house", "artisan_shed"]
Shape = Annotated[
    tuple[Annotated[str, Meta(pattern=f"^[#.]{{1,{MAX_SIDE}}}$")], ...], Meta(max_length=MAX_SIDE)
]
"""Rows, top first: `#` is tile. A good is drawn lying lengthwise."""
Grid = Annotated[
    tuple[Annotated[str, Meta(pattern=f"^[~.1-9]{{1,{MAX_SIDE}}}$")], ...],
    Meta(max_length=MAX_SIDE),
]
"""Rows, top first: `~` is no cell, and a digit costs that many points while it is bare."""
Coordinate = Annotated[int, Meta(ge=0, lt=MAX_SIDE)]
Area = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=1)]

HOME: Final = "home"
SILVER: Final = "silver"
GAP: Final = "gap"
"""In a feast, a cell left empty."""
RANDOM_WEAPON: Final = "random_weapon"


class Good(Record, frozen=True):
    id: Id
    name: Name
    set: Box
    colour: Colour
    shape: Shape
    upgrades_to: str | None
    sword: Count | None
    forgeable: bool


class Animal(Record, frozen=True):
    """More about the red good of the same id."""

    id: Id
    set: Box
    vp: Amount
    vp_pregnant: Amount | None
    breeding: Literal["pregnancy", "every_round"]


class Resource(Record, frozen=True):
    id: Id
    name: Name
    shape: Shape


class SpecialTile(Record, frozen=True):
    id: Id
    name: Name
    set: Box
    shape: Shape
    sword: Count | None
    price: Amount | None
    forgeable: bool
    vp: Amount


class Ship(Record, frozen=True):
    id: Id
    name: Name
    berth: Literal["small", "large"]
    price: Amount
    vp: Amount
    printed_ore: Amount
    ore_slots: Amount
    emigration_vp: Amount
    emigration_cells: Count
    emigration_set: Box


class Weapon(Record, frozen=True):
    id: Id
    name: Name
    copies: Count


class Surface(Record, frozen=True):
    """What may lie on a kind of board, by colour or by a resource's id."""

    id: Literal["land", "house", "feast"]
    allowed: tuple[str, ...]
    no_touch: tuple[Colour, ...]
    max_height: Count | None = None


class Track(Struct, frozen=True, forbid_unknown_fields=True):
    cells: Area
    values: tuple[Amount, ...]
    beyond: Amount


class Bonus(Struct, frozen=True, forbid_unknown_fields=True):
    cells: Area
    gives: dict[str, Count]


class Slot(Struct, frozen=True, forbid_unknown_fields=True):
    item: str
    penalty: Amount


class Reserved(Struct, frozen=True, forbid_unknown_fields=True):
    item: str
    penalty: Amount
    cells: Area


class Board(Record, frozen=True):
    id: Id
    name: Name
    kind: BoardKind
    set: Box
    vp: Amount
    penalty_total: Amount
    """Of the empty board: a checksum."""
    surface: Literal["land", "house"] | None
    grid: Grid
    income: tuple[Track, ...]
    bonuses: tuple[Bonus, ...]
    slots: tuple[Slot, ...]
    reserved: Reserved | None
    vp_norwegians: Amount | None = None
    tier: Count | None = None
    copies: Count = 1

    def worth(self, norwegians: bool) -> int:
        return self.vp_norwegians if norwegians and self.vp_norwegians is not None else self.vp


class ExplorationTile(Record, frozen=True):
    id: Id
    set: Box
    letter: Literal["A", "B", "C", "D"]
    front: str
    back: str


class ArtisanTile(Record, frozen=True):
    id: Id
    sides: tuple[str, str]


class Piece(NamedTuple):
    """Anything that can lie on a board. A resource's or ship's colour is its own id."""

    id: str
    name: str
    colour: str
    turns: tuple[Turn, ...]
    length: int
    breadth: int


class Terrain(NamedTuple):
    """A board as bitboards."""

    cells: int
    reserved: int
    income: int
    needs: tuple[tuple[int, int], ...]
    """Each income cell, with the cells that must be covered once it is (ODIN-9.5)."""
    rings: tuple[tuple[int, int], ...]
    """Each bonus, with the cells that enclose it (ODIN-9.7)."""
    penalties: tuple[tuple[int, int], ...]
    """Points, with the cells that cost so much."""


class PuzzlePack(Components, frozen=True):
    goods: tuple[Good, ...]
    animals: tuple[Animal, ...]
    resources: tuple[Resource, ...]
    special_tiles: tuple[SpecialTile, ...]
    ships: tuple[Ship, ...]
    weapons: tuple[Weapon, ...]
    surfaces: tuple[Surface, ...]
    boards: tuple[Board, ...]
    exploration_tiles: tuple[ExplorationTile, ...]
    artisan_tiles: tuple[ArtisanTile, ...]

    @cached_property
    def good(self) -> dict[str, Good]:
        return {each.id: each for each in self.goods}

    @cached_property
    def animal(self) -> dict[str, Animal]:
        return {each.id: each for each in self.animals}

    @cached_property
    def special_tile(self) -> dict[str, SpecialTile]:
        return {each.id: each for each in self.special_tiles}

    @cached_property
    def ship(self) -> dict[str, Ship]:
        return {each.id: each for each in self.ships}

    @cached_property
    def surface(self) -> dict[str, Surface]:
        return {each.id: each for each in self.surfaces}

    @cached_property
    def board(self) -> dict[str, Board]:
        return {each.id: each for each in self.boards}

    @cached_property
    def item_names(self) -> dict[str, str]:
        """Of goods, resources, special tiles, ships, weapons and boards, as used in a sentence."""
        parts = (self.goods, self.resources, self.special_tiles, self.ships, self.weapons)
        return {each.id: each.name for part in (*parts, self.boards) for each in part}

    @cached_property
    def piece(self) -> dict[str, Piece]:
        pieces = [
            *(_piece(each.id, each.name, each.colour, each.shape) for each in self.goods),
            *(_piece(each.id, each.name, "blue", each.shape) for each in self.special_tiles),
            *(_piece(each.id, each.name, each.id, each.shape or ("#",)) for each in self.resources),
            *(Piece(each.id, each.name, each.id, (), 0, 0) for each in self.ships),
        ]
        return {each.id: each for each in pieces}

    @cached_property
    def fare(self) -> tuple[Piece, ...]:
        """The pieces that a feast takes."""
        allowed = self.surface["feast"].allowed
        return tuple(each for each in self.piece.values() if each.colour in allowed)

    @cached_property
    def terrain(self) -> dict[str, Terrain]:
        return {each.id: _terrain(each) for each in self.boards}


def _piece(item: str, name: str, colour: str, shape: tuple[str, ...]) -> Piece:
    return Piece(item, name, colour, turns_of(drawn(shape, "#")), len(shape[0]), len(shape))


def _terrain(board: Board) -> Terrain:
    marks = marked(board.grid)
    cells = sum(mask for mark, mask in marks.items() if mark != "~")
    bonuses = [mask_of(bonus.cells) for bonus in board.bonuses]
    to_cover = cells & ~mask_of(cell for each in board.bonuses for cell in each.cells)
    steps = [at for track in board.income for at in track.cells]
    return Terrain(
        cells=cells,
        reserved=mask_of(board.reserved.cells) if board.reserved else 0,
        income=mask_of(steps),
        needs=tuple((mask_of([at]), to_cover & up_to(at)) for at in steps),
        rings=tuple((bonus, around(bonus) & to_cover) for bonus in bonuses),
        penalties=tuple((int(mark), marks[mark]) for mark in sorted(marks) if mark.isdigit()),
    )
