"""All that the rest of Meadhall knows about a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from domain.bots import Bot, Sight, random_bot
from domain.chance import Chance
from domain.game import Game, Settings
from domain.messages import Command, Event, Voice
from domain.packs import Components, Fault
from domain.reckoning import Moment, Reckoning
from domain.routines import Foresight, StandingOrder
from domain.secrecy import Seat, Viewer


class Variant(Struct, frozen=True):
    id: str
    name: str
    min_seats: int
    max_seats: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Title:
    """A game's entry in the registry. Its package also holds `rules.md` and `pack/`."""

    id: str
    name: str
    blurb: str
    publisher: str
    revision: int
    """Goes up with any change to what `decide` accepts or emits."""
    variants: tuple[Variant, ...]
    """The first is the default."""

    game: type[Game[Any, Any]]
    components: type[Components]
    settings: type[Settings]
    state: type[Struct]
    view: type[Struct]
    commands: tuple[type[Command], ...]
    events: tuple[type[Event], ...]
    standard_bot: Bot
    pack_faults: Callable[[Any], Iterable[Fault]]
    """Given a new pack, what is wrong that its types cannot say. A pinned pack always opens."""
    card_texts: Callable[[Any], Mapping[str, str]]
    """Given the pack, what each card does, by its id. Made from its data, never written twice."""

    story: Callable[[Any, Voice[Any]], str | None] = lambda game, say: None
    """Given the game, the title of the combat or the like that is under way. From public facts."""
    reckon: Callable[[Event, Moment[Any], Voice[Any]], Iterable[Reckoning]] = lambda *_: ()
    """The arithmetic behind a redacted event. From it and from public facts."""
    rematch_settings: Callable[[Any, tuple[Seat, ...]], Mapping[str, Any]] = lambda *_: {}
    """Given a finished game and its winners, the settings that change. Players keep their seats."""
    standing_orders: Callable[[Sight], Iterable[StandingOrder]] = lambda _: ()
    """Those that a seat may give, whether or not it is asked anything."""
    foresight: Foresight | None = None
    """Without it, no move can be queued."""

    broken_invariants: Callable[[Any], Iterable[str]]
    """Given the game, names whatever must never be true and is."""
    scramble: Callable[[Any, Viewer, Chance], None]
    """Given the game, changes in place all that the viewer does not know. For the secrecy check."""
    card_ids: Callable[[Any], Iterable[str]]
    """Given the pack, every card and action space that the tests must bring into play."""
    cards_used: Callable[[Event], Iterable[str]]
    """Those that an event brings into play. Being dealt or listed does not count."""

    @property
    def bots(self) -> Mapping[str, Bot]:
        return {"random": random_bot, "standard": self.standard_bot}

    @property
    def package(self) -> str:
        return self.game.__module__.rpartition(".")[0]
