"""Standing orders, and choosing an action space early."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from domain.bots import Sight
from domain.games.odin import wording
from domain.games.odin.commands import Choose, Decline, Place, Ready, Serve, UseCard
from domain.games.odin.components import OdinPack
from domain.games.odin.puzzle import Banquet
from domain.games.odin.state import Turn, Voyage
from domain.games.odin.view import PlayerView
from domain.messages import Command
from domain.routines import Foresight, StandingOrder, always, once_a_pack
from domain.secrecy import Seat


def standing_orders(sight: Sight) -> Iterator[StandingOrder]:
    player, by_card = _player(sight), _card_orders(sight.pack)
    yield from _ORDERS
    for id in (*player.played, *(player.hand or ())):
        yield from by_card.get(id, ())


@once_a_pack
def _card_orders(pack: OdinPack) -> dict[str, tuple[StandingOrder, ...]]:
    orders: dict[str, tuple[StandingOrder, ...]] = {}
    for id, card in pack.occupation.items():
        clauses = [each for each in card.clauses if each.on != "anytime"]
        if any(each.may or each.on == "instead_of" for each in clauses):
            name = wording.card(pack, id)
            orders[id] = (
                StandingOrder(f"use:{id}", f"Use {name}", partial(_use, id), topic=id),
                StandingOrder(f"decline:{id}", f"Decline {name}", partial(_decline, id), topic=id),
            )
    return orders


def _player(sight: Sight) -> PlayerView:
    player: PlayerView = sight.view().players[sight.seat]
    return player


def _offers(card: str, sight: Sight) -> list[UseCard]:
    """None unless this card alone is on offer: the order of several can matter."""
    deciding = _player(sight).deciding
    if not deciding or deciding.op not in ("offer", "replaceable"):
        return []
    uses = sight.offered(UseCard)
    return uses if all(use.card == card for use in uses) else []


def _use(card: str, sight: Sight) -> Command | None:
    offers = _offers(card, sight)
    return offers[0] if len(offers) == 1 else None


def _decline(card: str, sight: Sight) -> Command | None:
    if not _offers(card, sight):
        return None
    return Choose(0) if Choose(0) in sight.offered(Choose) else Decline()


def _ready_if_nothing_fits(sight: Sight) -> Command | None:
    return None if sight.offered(Place) else Ready()


def _feast_without_penalty(sight: Sight) -> Command | None:
    complete = (option.command for option in sight.options if not option.draft)
    if (feast := next((each for each in complete if isinstance(each, Serve)), None)) is None:
        return None
    pack, player = sight.pack, _player(sight)
    lengthwise = {"peas": 2} if "two_peas_lengthwise" in pack.hooks(player.played).knacks else {}
    gaps = Banquet(pack, player.open_cells, player.stock, lengthwise).check(feast.dishes)
    return None if gaps else feast


_ORDERS = (
    StandingOrder(
        "ready_with_nothing_to_place",
        "Be ready when I have nothing to place",
        _ready_if_nothing_fits,
        topic="ready",
    ),
    StandingOrder(
        "always_ready", "Always be ready: I place pieces beforehand", always(Ready()), topic="ready"
    ),
    StandingOrder(
        "serve_the_suggested_feast",
        "Serve the suggested feast if it has no penalty",
        _feast_without_penalty,
    ),
)


def _is_coming(game: Voyage, seat: Seat) -> bool:
    player = game.state.players[seat]
    return game.state.phase == "actions" and player.thing > 0 and not player.passed


def _suppose(game: Voyage, seat: Seat) -> None:
    game.state.steps.append(Turn(seat))


def _has_come(game: Voyage, seat: Seat) -> bool:
    return game.state.steps[-1] == Turn(seat) and not game.state.players[seat].agendas


FORESIGHT: Final = Foresight(_is_coming, _suppose, _has_come)
