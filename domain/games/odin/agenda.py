"""What is left of an effect when it stops for a decision: plain data, kept in the state."""

from typing import Literal

from msgspec import Struct

from domain.games.odin.components import Ref
from domain.games.odin.vocabulary import AnyOp, Hunt, Items, Op, Ops, Raid, Tag, Trigger

Moment = Literal["harvest", "actions", "income", "feast", "bonus", "scoring"]


class Action(Struct, frozen=True, omit_defaults=True):
    """The record of one use of a space, or of one action that a card gave (OCC-2.5)."""

    tags: tuple[Tag, ...] = ()
    space: str | None = None
    column: int = 0
    stand: str | None = None
    """Where its Vikings stand. For an imitation that is not `space`."""
    vikings: int = 0
    discount: int = 0
    must_pay: tuple[str, ...] = ()
    """What accepted clauses have committed its cost to include (OCC-2.6)."""
    used: bool = False
    ships: tuple[str, ...] = ()
    ship_ore: int | None = None
    """On its longship, once a card has taken some."""
    boats: int = 0
    roll_bonus: dict[str, int] = {}
    """By the card that gave it, or by "" for the action itself."""
    rolls: int = 0
    outcome: Literal["success", "failure"] | None = None
    done: tuple[Tag, ...] = ()
    """Of the tags that hold only for a part really taken."""
    spent: dict[str, int] = {}
    received: dict[str, int] = {}
    played: tuple[str | None, ...] = ()
    """The occupations played in it, with `None` for one given up for a token."""


class Fire(Op, frozen=True):
    """Look for the clauses that this trigger fits."""

    trigger: Trigger
    phase: Moment | None = None


class Offer(Op, frozen=True):
    """The clauses that one trigger fitted, and that have yet to run (OCC-2.3)."""

    clauses: tuple[Ref, ...]


class EndClause(Op, frozen=True):
    """Triggers that a clause raises wait beneath this."""


class Effect(Op, frozen=True):
    """An action's own effect, which has yet to begin."""

    do: Ops


class Reveal(Op, frozen=True):
    """Play the card that was named with the placement."""

    card: str


class EndAction(Op, frozen=True):
    pass


class Grant(Op, frozen=True):
    """A gain that no card can change any more."""

    items: Items
    bonus: bool = False


class PairOrGameMeat(Op, frozen=True):
    items: Items


class BonusOrSilverware(Op, frozen=True):
    items: Items


class BuildShed(Op, frozen=True):
    pass


class Deal(Op, frozen=True):
    """A draw of occupations that no card replaces."""

    count: int


class PayWeapons(Op, frozen=True):
    count: int


class PayCard(Op, frozen=True):
    pass


class Rolled(Op, frozen=True):
    """The die has fallen. The result takes in ore and cards, but nothing spent."""

    dice: Hunt | Raid
    face: int
    result: int


class LayTable(Op, frozen=True):
    pass


class TopUp(Op, frozen=True):
    """Cells of the banquet table are empty, and the feast's clauses have run (OCC-2.7)."""

    gaps: int


class ClearTable(Op, frozen=True):
    served: dict[str, int]
    """Of the feast that this one interrupted."""


Work = (
    AnyOp | Fire | Offer | EndClause | Effect | Reveal | EndAction | Grant | PairOrGameMeat
    | BonusOrSilverware | BuildShed | Deal | PayWeapons | PayCard | Rolled | LayTable | TopUp
    | ClearTable
)  # fmt: skip


class Task(Struct, frozen=True, omit_defaults=True):
    op: Work
    rule: str
    card: str | None = None
    """The occupation that it comes from."""
    own: bool = False
    """It is part of the action itself, so what it moves goes on the action's record."""
    may: bool = False
    figure: int = 0
    """What its trigger was about: the harvest's level, or how many Vikings came back."""


class Agenda(Struct, frozen=True, omit_defaults=True):
    """One player's unfinished work. The last task needs their decision."""

    tasks: tuple[Task, ...]
    actions: tuple[Action, ...] = ()
    """Those under way, the innermost last."""
    served: dict[str, int] = {}
    anytime: bool = False
    """It began with an anytime action of the player's own."""
