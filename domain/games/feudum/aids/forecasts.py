"""What each guild function would do now, and whether the viewer could do it.

Finding a function's best example is a search, and few moves touch the guilds. So a forecast is
kept until what it was made from has changed.
"""

from typing import NamedTuple

from msgspec.msgpack import encode

from domain.games.feudum.commands import Guild
from domain.games.feudum.components import Function
from domain.games.feudum.deals import Deal, Terms
from domain.games.feudum.guilds import DEALS, UsingGuild
from domain.games.feudum.standing import holder
from domain.games.feudum.state import Realm
from domain.games.feudum.view import FunctionView, Reason
from domain.games.feudum.vocabulary import FUNCTIONS, GUILDS, Character
from domain.refusals import Refused, passes
from domain.secrecy import Seat, Viewer


class Forecast(NamedTuple):
    """A function's best example, whoever may do it."""

    example: Guild
    effect: str
    least: int
    most: int
    price: int


class Forecasts:
    """One game's latest. They are no part of its state, and stay right if it goes back."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, Seat | None], tuple[bytes, Forecast | Reason]] = {}

    def shown(self, game: Realm, viewer: Viewer) -> dict[Character, tuple[FunctionView, ...]]:
        own = UsingGuild(game, viewer, supposed=True) if isinstance(viewer, int) else None
        functions = game.pack.function
        return {
            guild: tuple([self._shown(game, functions[guild, kind], own) for kind in FUNCTIONS])
            for guild in GUILDS
        }

    def _shown(self, game: Realm, function: Function, own: UsingGuild | None) -> FunctionView:
        """One who only watches is shown it for its holder, or for the player whose turn it is."""
        state, id, kind = game.state, function.id, function.kind
        owner = holder(game, function.guild, kind)
        if own:
            seat = own.seat
        else:
            seat = next(each for each in (owner, state.active, state.first) if each is not None)
        found = self._forecast(game, function, seat)
        if isinstance(found, Reason):
            return FunctionView(id, kind, owner, False, found, None, None, 0, 0)
        feast, barred = _access(own, function, owner, found.price) if own else (False, None)
        return FunctionView(
            id, kind, owner, feast, barred, found.effect, found.example, found.least, found.most
        )

    def _forecast(self, game: Realm, function: Function, seat: Seat) -> Forecast | Reason:
        deal, state = DEALS[function.op], game.state
        slot = (function.id, seat if deal.personal else None)
        basis = encode((deal.basis(state, seat), function.splits and state.charities))
        kept = self._kept.get(slot)
        if not kept or kept[0] != basis:
            kept = self._kept[slot] = (basis, _work_out(game, function, seat))
        return kept[1]


def _access(
    form: UsingGuild, function: Function, owner: Seat | None, price: int
) -> tuple[bool, Reason | None]:
    """Whether it would be a feast, and why the form's seat could not do it."""
    feast = owner is not None and form.player.barrel > 0 and passes(form.host, function)
    try:
        form.check_unused(function.guild)
        form.check_entitled(function, feast)
        form.check_price(price)
    except Refused as refusal:
        return False, Reason.of(refusal)
    return feast, None


def _work_out(game: Realm, function: Function, seat: Seat) -> Forecast | Reason:
    form = UsingGuild(game, seat, supposed=True)
    try:
        example, terms = _best_example(form.deal(function), Guild(function.guild, function.kind))
    except Refused as refusal:
        return Reason.of(refusal)
    least, most = (form.points(function, reached) for reached in terms.reach)
    return Forecast(example, form.effect(function, terms), least, most, terms.price)


def _best_example(deal: Deal, blank: Guild) -> tuple[Guild, Terms]:
    """The one that reaches furthest, and then the cheapest. Refuses if there is none."""
    found, refusals = [], []
    for example in deal.examples(blank):
        try:
            if not (terms := deal.read(example)).missing:
                found.append((example, terms))
        except Refused as refusal:
            refusals.append(refusal)
    if not found:
        raise Refused(deal.rule, deal.idle) if deal.idle else refusals[0]
    return max(found, key=lambda each: (each[1].reach, -each[1].price))
