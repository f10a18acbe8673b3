"""What a player can ask for, and how each draft narrows.

A board is named by its index in the player's `boards`, and a ship by its index in their `ships`.
"""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import force_setattr

from domain.games.odin.puzzle import Cells, Dish
from domain.messages import Command

# A turn


class Occupy(Command, frozen=True):
    """Put Vikings on a space. Every usable space is a complete option.

    Where the column lets a card be played, it is offered after the effect. To play it before, there
    is also a draft with `card_first`, which narrows to one complete option for each `card`.
    """

    space: str
    second_viking: bool = False
    """In column 5."""
    imitate: str | None = None
    """For an imitation space, the space to copy."""
    card_first: bool = False
    card: str | None = None


class Pass(Command, frozen=True):
    pass


class Ready(Command, frozen=True):
    """Confirm the stop that the game is at, or the next one."""


class Serve(Command, frozen=True):
    """Lay the banquet table from the left. Cells after the last dish are empty.

    The prompt has a suggested feast, complete, and the draft `Serve()`. A draft narrows to itself,
    complete, and then to one draft for each dish or gap that can come next. A preview can try it
    out earlier in the round.
    """

    dishes: tuple[Dish, ...] = ()

    previewable: ClassVar[bool] = True

    in_order = ("dishes",)


# Anytime actions


class Placement(Struct, frozen=True, forbid_unknown_fields=True):
    board: int
    item: str
    cells: Cells | None = None
    """Every (x, y) that it covers, sorted, which also says how it is turned."""

    def __post_init__(self) -> None:
        if self.cells:
            force_setattr(self, "cells", tuple(sorted(self.cells)))


class Place(Command, frozen=True):
    """Put pieces on boards, in this order: all of them or, if one is against a rule, none.

    The prompt has the draft `Place()`. A draft whose last placement has its `cells`, or that has
    none, narrows to itself, complete (unless empty), and to one draft for each board and piece that
    has a spot. That draft narrows to one draft for each legal spot, in every orientation.

    It also answers a card that puts new pieces straight on boards.
    """

    plan: tuple[Placement, ...] = ()

    previewable: ClassVar[bool] = True

    in_order = ("plan",)


class BuyShip(Command, frozen=True):
    ship: str


class Arm(Command, frozen=True):
    ship: int


class Unload(Command, frozen=True):
    """Take an ore token back from a ship, where a card allows it."""

    ship: int


class UseCard(Command, frozen=True):
    """Use a played card's anytime clause, or accept one that is on offer."""

    card: str
    clause: int = 0


# Answers within an effect


class Decline(Command, frozen=True):
    """Leave out what is on offer, or stop."""


class Choose(Command, frozen=True):
    """One of an effect's alternatives, from 0."""

    branch: int


class Pick(Command, frozen=True):
    """Whatever the question asks for, by id: goods, weapons, tiles, a board, a ship or a space.

    Only buying special tiles has drafts: one for the first tile, which narrows to buying it alone
    and to each pair.
    """

    items: tuple[str, ...] = ()

    unordered = ("items",)


class TakeFromStrip(Command, frozen=True):
    """A space that takes from several strips asks once for each."""

    strip: str
    count: int


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    good: str
    to: str


class Upgrade(Command, frozen=True):
    """Exchange goods, also in overseas trade.

    Each first change is an option: a draft if another could follow. A draft narrows to itself,
    complete, and to each further change in the same way.
    """

    changes: tuple[Change, ...] = ()

    unordered = ("changes",)


class PlayCard(Command, frozen=True):
    card: str


class DiscardCard(Command, frozen=True):
    """For a point token in place of playing it, or as a cost."""

    card: str


class Reroll(Command, frozen=True):
    pass


class Fail(Command, frozen=True):
    pass


class Succeed(Command, frozen=True):
    """After a roll, with one entry in `pay` for each piece spent.

    A hunt lists every payment, complete. A raid lists one option for each piece of `loot`: complete
    if there is nothing more to choose, or else a draft that narrows to its payments and, where a
    card allows two pieces, to each second piece in the same way.
    """

    pay: tuple[str, ...] = ()
    loot: tuple[str, ...] = ()

    unordered = ("pay", "loot")


class AddSilver(Command, frozen=True):
    """Put coins on cells of the banquet table that are still empty, after a card has paid."""

    coins: int
