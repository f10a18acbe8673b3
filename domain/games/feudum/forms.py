"""One reading of a command serves its options, its refusals and the view's reasons alike."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from domain.games.feudum import wording
from domain.games.feudum.components import Ability
from domain.games.feudum.drafts import Draft
from domain.games.feudum.events.supplies import AbilityUsed, GoodsPaid
from domain.games.feudum.state import Pawn, Realm, Site, Wild, advanced
from domain.games.feudum.vocabulary import AbilityId, Goods, Tile
from domain.messages import Command, named_in_base
from domain.options import Option
from domain.packs import named
from domain.picking import left_after
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import Stage, StepT

DraftT = TypeVar("DraftT", bound=Draft)


class Reading(NamedTuple):
    """What a command amounts to so far."""

    label: str
    more: Iterable[Draft] = ()
    """Ways to narrow it. Those that are illegal or lead nowhere are weeded out later."""
    missing: str | Refused | None = None
    """What has yet to be chosen, or the rule that says that this is not enough."""
    cost: Goods = ()
    sure: bool = False
    """It can certainly be finished, which spares the search."""


class Form(Generic[DraftT]):
    """The rules of one kind of command, for one seat."""

    rule: ClassVar[str]

    def __init__(self, game: Realm, seat: Seat) -> None:
        self.game, self.state, self.pack = game, game.state, game.pack
        self.numbers = game.pack.numbers
        self.seat, self.player = seat, game.state.players[seat]

    def read(self, draft: DraftT) -> Reading:
        """Refuses what is illegal, however it might be finished."""
        raise NotImplementedError

    def make(self, command: DraftT) -> None:
        """Emit the events of a command that is whole, legal and paid for."""
        raise NotImplementedError

    def prepare(self, command: DraftT, cost: Goods) -> None:
        if cost:
            cubes = _due(cost, command.tiles)
            self.game.emit(GoodsPaid(self.seat, cubes, command.tiles, rule=self.rule))

    def perform(self, command: DraftT) -> None:
        reading = self.judge(command)
        if isinstance(reading.missing, Refused):
            raise reading.missing
        if reading.missing:
            raise Refused("TBL-2.3", f"This move is unfinished: choose {reading.missing}.")
        self.prepare(command, reading.cost)
        self.make(command)

    def judge(self, draft: DraftT) -> Reading:
        return self.with_payment(draft, self.read(draft))

    def with_payment(self, draft: DraftT, reading: Reading) -> Reading:
        """Any good of a cost may be paid with a tile (FEU-1.7)."""
        if not reading.cost and not draft.tiles:
            return reading
        label, more, missing, cost, sure = reading
        spare, due = self.player.tiles, cost
        if draft.tiles:
            spare, due = _spare(spare, draft.tiles), _due(cost, draft.tiles)
            label, more, sure = f"{label}, with {wording.wilds(draft.tiles)}", (), False
        kinds, short = dict.fromkeys(due), self._shortfall(due)
        if short > len(spare):
            raise Refused(self.rule, f"That costs {wording.goods(cost)}, which you cannot pay.")
        if spare and not missing:
            wilds = (Wild(tile, good) for tile in dict.fromkeys(spare) for good in kinds)
            more = chain(more, (draft.but(tiles=(*draft.tiles, wild)) for wild in wilds))
            missing = "a tile to pay with" if short else None
        return Reading(label, more, missing, cost, sure)

    def option(self, draft: Any) -> Option | None:
        """`None` unless it is a legal move, or leads to one."""
        try:
            reading = self.judge(draft)
        except Refused:
            return None
        if (reading.sure and reading.missing) or any(map(self._leads_on, reading.more)):
            return Option(reading.label, draft, draft=True)
        return None if reading.missing else Option(reading.label, draft)

    def narrow(self, draft: DraftT) -> Iterator[Option]:
        reading = self.judge(draft)
        if not reading.missing:
            yield Option(reading.label, draft)
        yield from filter(None, map(self.option, reading.more))

    def obstacle(self, draft: Any) -> Refused | None:
        """Why a draft leads to no legal move: the first refusal that is met on the way."""
        try:
            reading = self.judge(draft)
        except Refused as refusal:
            return refusal.bare()
        if reading.sure or not reading.missing:
            return None
        first = None
        for each in reading.more:
            if (found := self.obstacle(each)) is None:
                return None
            first = first or found
        return first or Refused(self.rule, "There is no way to do that now.")

    def _leads_on(self, draft: Draft) -> bool:
        return self.obstacle(draft) is None

    def site(self, location: str) -> Site:
        if location not in self.state.sites:
            name = named(self.pack, location)
            raise Refused(self.rule, f"There is no location {name}.")
        return self.state.sites[location]

    def pawn(self, number: int) -> Pawn:
        pawns = self.player.pawns
        if not 0 <= number < len(pawns) or not (pawn := pawns[number]):
            raise Refused(self.rule, "You have no such pawn on the map.")
        return pawn

    def ability(self, id: AbilityId, location: str | None = None) -> Ability:
        """Refuses a special ability whose pawn is not on the map, or not at `location`."""
        ability = self.pack.ability[id]
        if not advanced(self.game):
            raise Refused("FEU-1.2", f"{ability.name} belongs to the advanced game.")
        if ability.character and not any(
            pawn and pawn.character == ability.character and location in (None, pawn.location)
            for pawn in self.player.pawns
        ):
            where = f"at {self.pack.names[location]}" if location else "on the map"
            needed = wording.one(ability.character)
            raise Refused(ability.rule, f"{ability.name} needs {needed} of yours {where}.")
        return ability

    def affordable(self, id: AbilityId) -> Goods:
        """The cost of a special ability that the player could pay, with tiles if need be."""
        ability = self.ability(id)
        if self._shortfall(ability.cost) > len(self.player.tiles):
            cost = wording.goods(ability.cost)
            raise Refused(ability.rule, f"{ability.name} costs {cost}, which you cannot pay.")
        return ability.cost

    def _shortfall(self, due: Goods) -> int:
        return sum(max(0, due.count(good) - self.player.goods[good]) for good in set(due))

    def use(self, id: AbilityId) -> None:
        ability = self.pack.ability[id]
        self.game.emit(AbilityUsed(self.seat, id, rule=ability.rule, cause=ability.card))


Forms = Mapping[type[Command], type[Form[Any]]]


def forms_of(*forms: type[Form[Any]]) -> Forms:
    """Index forms by the command that each names in its `Form[Command]` base."""
    return {named_in_base(form)[-1]: form for form in forms}


class Asking(Stage[Realm, StepT]):
    """A stage whose answers are forms. The game adds the free actions to them."""

    forms: ClassVar[Forms] = {}
    together: ClassVar[bool] = False
    """Whether several seats answer at once, so that one seat's chore holds up no other."""
    unfolded: ClassVar[bool] = False
    """Whether its prompt lists the options of its opening draft, which spares a tap."""

    def openings(self, seat: Seat) -> Iterable[Draft]:
        """The drafts that its prompt begins with, legal or not."""
        return (kind() for kind in self.forms if issubclass(kind, Draft))


def unasked(draft: Draft, *fields: str) -> None:
    """Refuses fields that are filled out of their order, or that this move has no use for."""
    for name in fields:
        if getattr(draft, name) not in (None, ()):
            raise Refused("TBL-2.3", f"This move has no use for `{name}` as it stands.")


def distinct(items: tuple[object, ...], rule: str, what: str) -> None:
    if len(set(items)) < len(items):
        raise Refused(rule, f"The {what} must all be different.")


def _spare(held: list[Tile], tiles: tuple[Wild, ...]) -> list[Tile]:
    def lacking(tile: Tile) -> Refused:
        return Refused("FEU-1.7", f"You have no more {wording.plain(tile)} tiles.")

    return left_after(held, (each.tile for each in tiles), lacking)


def _due(cost: Goods, tiles: tuple[Wild, ...]) -> Goods:
    replaced = (each.good for each in tiles)
    return tuple(
        left_after(cost, replaced, lambda good: Refused("FEU-1.7", f"No more {good} is due."))
    )
