"""The pack: action spaces, occupations and the course of a game, on top of the puzzle's pieces."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct

from domain.games.odin.puzzle.components import Box, PuzzlePack, SpecialTile
from domain.games.odin.vocabulary import Clause, Items, Knack, Modifier, Ops, Tag, Trigger
from domain.packs import Amount, Count, Id, Name, Record

SHED: Final = "shed"
BOAT: Final = "whaling_boat"
KNARR: Final = "knarr"
LONGSHIP: Final = "longship"
ORE: Final = "ore"
WOOD: Final = "wood"

Length = Literal[7, 6]
Seats = Annotated[int, Meta(ge=1, le=4)]


class Space(Record, frozen=True):
    """An action space. Its text is in the title's `card_texts`, like an occupation's."""

    id: Id
    name: Name
    column: Annotated[int, Meta(ge=1, le=5)]
    groups: tuple[str, ...]
    """The rows of the board that it lies in. Within a column, the pack's order is top to bottom."""
    colour: str
    base_players: tuple[Seats, ...]
    norwegians_players: tuple[Seats, ...]
    effect: Ops
    tags: tuple[Tag, ...] = ()
    printed_silver: Amount = 0
    imitation: bool = False


class Occupation(Record, frozen=True):
    id: Id
    number: Annotated[int, Meta(ge=1)]
    name: Name
    deck: Literal["a", "b", "c"]
    starting: bool
    """It has a light back."""
    vp: Annotated[int, Meta(ge=-99, le=99)]
    timing: Literal["immediate", "anytime", "each_time", "as_soon_as"]
    """For display: yellow, blue, red and green."""
    clauses: tuple[Clause, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    knacks: tuple[Knack, ...] = ()
    ban_list: Literal[1, 2] | None = None
    norwegians_players: tuple[Seats, ...] = (1, 2, 3, 4)


class Round(Record, frozen=True):
    length: Length
    round: Count
    vikings: Count
    table_cells: Amount
    harvest_level: Amount
    """The harvest is the crops up to this level. 0 is none."""
    turn_letter: Literal["A", "B", "C", "D"] | None
    solo_joining: Amount
    """In a solo game, how many Vikings join the crew of this round."""


class Crews(Record, frozen=True):
    """The Vikings in the Thing Square at set-up."""

    length: Length
    vikings: Count
    solo_odd: Count
    solo_even: Count


class Crop(Record, frozen=True):
    id: Id
    level: Count


class Strip(Record, frozen=True):
    id: Id
    set: Box
    items: Annotated[tuple[Items, ...], Meta(min_length=1)]
    """Front first. Each map is one item."""
    long: bool = False


class Archipelago(Record, frozen=True):
    """The exploration tiles of a table: one at random from each list."""

    layout: Literal["base_game", "published", "one_per_letter", "all"]
    players: tuple[Seats, ...]
    one_of_each: tuple[Annotated[tuple[str, ...], Meta(min_length=1)], ...]


class GridRow(Record, frozen=True):
    """A row of the goods grid, in rising order of colour (OCC-3.4)."""

    goods: tuple[str | None, ...]


class Token(Record, frozen=True):
    vp: Count
    copies: Count | None
    """`null` is without limit."""


class Constants(Record, frozen=True):
    starting_items: Items
    small_berths: Count
    large_berths: Count
    strips_at_setup: tuple[Count, Count, Count, Count]
    """For one to four players."""
    imitation_columns: tuple[tuple[Count, ...], ...]
    """One imitation space is drawn from each group of columns."""
    rolls: Count
    thing_penalty: Amount


class Ref(Struct, frozen=True):
    """One clause of a card."""

    card: str
    clause: int


class Hooks(NamedTuple):
    """All that one player's played cards do, by when they do it, in order of card number."""

    clauses: dict[Trigger, list[tuple[Ref, Clause]]]
    modifiers: list[Modifier]
    knacks: dict[Knack, str]
    """With the card that gives each."""


class OdinPack(PuzzlePack, frozen=True):
    spaces: tuple[Space, ...]
    occupations: tuple[Occupation, ...]
    rounds: tuple[Round, ...]
    crews: tuple[Crews, ...]
    crops: tuple[Crop, ...]
    strips: tuple[Strip, ...]
    archipelagos: tuple[Archipelago, ...]
    goods_grid: tuple[GridRow, ...]
    tokens: tuple[Token, ...]
    constants: Constants

    @cached_property
    def space(self) -> dict[str, Space]:
        return {each.id: each for each in self.spaces}

    @cached_property
    def occupation(self) -> dict[str, Occupation]:
        return {each.id: each for each in self.occupations}

    @cached_property
    def schedule(self) -> dict[tuple[int, int], Round]:
        """By the game's length and the round."""
        return {(each.length, each.round): each for each in self.rounds}

    @cached_property
    def weapon_ids(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.weapons)

    @cached_property
    def scoring_tiles(self) -> tuple[SpecialTile, ...]:
        return tuple(each for each in self.special_tiles if each.vp)

    @cached_property
    def limited(self) -> frozenset[str]:
        """The items that cannot always be had."""
        return frozenset((*self.ship, *self.special_tile, *self.board))

    @cached_property
    def welcome(self) -> dict[str, frozenset[str]]:
        """For each board, the pieces whose colour it takes, and that of its reserved area."""
        found = {}
        for board in self.boards:
            colours = self.surface[board.surface].allowed if board.surface else ()
            pieces = [id for id, piece in self.piece.items() if piece.colour in colours]
            found[board.id] = frozenset(pieces + ([board.reserved.item] if board.reserved else []))
        return found

    @cached_property
    def classes(self) -> dict[str, tuple[str, ...]]:
        return {
            "any_weapon": self.weapon_ids,
            "any_orange": tuple(each.id for each in self.goods if each.colour == "orange"),
            "any_red": tuple(each.id for each in self.goods if each.colour == "red"),
            "any_animal": tuple(self.animal),
        }

    @cached_property
    def hooks(self) -> Callable[[tuple[str, ...]], Hooks]:
        """Given the cards that a player has played."""
        return lru_cache(maxsize=1024)(self._hooks)

    def _hooks(self, played: tuple[str, ...]) -> Hooks:
        hooks = Hooks({}, [], {})
        for card in sorted((self.occupation[each] for each in played), key=lambda c: c.number):
            for index, clause in enumerate(card.clauses):
                hooks.clauses.setdefault(clause.on, []).append((Ref(card.id, index), clause))
            hooks.modifiers.extend(card.modifiers)
            hooks.knacks.update(dict.fromkeys(card.knacks, card.id))
        return hooks

    def clause(self, ref: Ref) -> Clause:
        return self.occupation[ref.card].clauses[ref.clause]

    def expanded(self, items: tuple[str, ...]) -> list[str]:
        """With each class, such as `any_red`, spelled out."""
        return [each for item in items for each in self.classes.get(item, (item,))]
