"""What each guild function would do now, and whether the viewer could do it.

Finding a function's best example is a search, and few moves touch the guilds. So a forecast is
kept until what it was made from has changed.
"""

from typing import NamedTuple

from domain.games.feudum.commands import Guild
from domain.games.feudum.components import Function
from domain.games.feudum.deals import Deal, Terms
from domain.games.feudum.guilds import DEALS, UsingGuild
from domain.games.feudum.standing import holder
from domain.games.feudum.state import Realm
from domain.games.feudum.view import FunctionView, Reason
from domain.games.feudum.vocabulary import FUNCTIONS, GUILDS, Character, FunctionKind
from domain.memo import kept_while
from domain.refusals import Refused, passes
from domain.secrecy import Seat, Viewer

_ANYBODY: Seat = 0
"""Stands for every seat, in a deal that is the same for all."""


class Forecast(NamedTuple):
    """A function's best example, whoever may do it."""

    example: Guild
    effect: str
    least: int
    most: int
    price: int


Functions = dict[Character, tuple[FunctionView, ...]]


def function_views(game: Realm, viewer: Viewer) -> Functions:
    return _for_seat(game, viewer) if isinstance(viewer, int) else _for_watcher(game)


def _for_watcher(game: Realm) -> Functions:
    """Each is shown for its holder, or for the player whose turn it is."""
    state = game.state
    at_turn = state.first if state.active is None else state.active

    def shown(guild: Character, kind: FunctionKind) -> FunctionView:
        owner = holder(game, guild, kind)
        return _shown(game, guild, kind, at_turn if owner is None else owner)

    return {guild: tuple([shown(guild, kind) for kind in FUNCTIONS]) for guild in GUILDS}


def _means(game: Realm, seat: Seat) -> object:
    """With wine, a feast depends on where everybody stands."""
    state, player = game.state, game.state.players[seat]
    deals = [deal.basis(state, seat) for deal in DEALS.values()]
    hosts = player.barrel and (state.sites, [each.pawns for each in state.players])
    return deals, state.charities, state.ranks, player.guilds_used, player.shillings, hosts


@kept_while(_means)
def _for_seat(game: Realm, seat: Seat) -> Functions:
    own = UsingGuild(game, seat, supposed=True)
    return {
        guild: tuple([_shown(game, guild, kind, seat, own) for kind in FUNCTIONS])
        for guild in GUILDS
    }


def _shown(
    game: Realm, guild: Character, kind: FunctionKind, seat: Seat, own: UsingGuild | None = None
) -> FunctionView:
    function, owner = game.pack.function[guild, kind], holder(game, guild, kind)
    found = _forecast(game, guild, kind, seat if DEALS[function.op].personal else _ANYBODY)
    if isinstance(found, Reason):
        return FunctionView(function.id, kind, owner, False, found, None, None, 0, 0)
    example, effect, least, most, price = found
    feast, barred = _access(own, function, owner, price) if own else (False, None)
    return FunctionView(function.id, kind, owner, feast, barred, effect, example, least, most)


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


def _stock(game: Realm, guild: Character, kind: FunctionKind, seat: Seat) -> object:
    state, function = game.state, game.pack.function[guild, kind]
    return DEALS[function.op].basis(state, seat), function.splits and state.charities


@kept_while(_stock)
def _forecast(game: Realm, guild: Character, kind: FunctionKind, seat: Seat) -> Forecast | Reason:
    form, function = UsingGuild(game, seat, supposed=True), game.pack.function[guild, kind]
    try:
        example, terms = _best_example(form.deal(function), Guild(guild, kind))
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
            refusals.append(refusal.bare())
    if not found:
        raise Refused(deal.rule, deal.idle) if deal.idle else refusals[0].bare()
    return max(found, key=lambda each: (each[1].reach, -each[1].price))
