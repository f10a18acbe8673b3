"""Why a card, or its special ability, could not be used."""

from collections.abc import Iterable, Sequence
from itertools import islice

from msgspec.structs import replace

from domain.games.feudum import commands as c
from domain.games.feudum.components import Ability
from domain.games.feudum.drafts import Action
from domain.games.feudum.forms import Form
from domain.games.feudum.moving import Journey
from domain.games.feudum.standing import holder
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Choosing
from domain.games.feudum.turns import ACTIONS, uses
from domain.games.feudum.view import CardView, Reason
from domain.games.feudum.vocabulary import CARDS, FUNCTIONS, GUILDS, CardId
from domain.memo import kept_while
from domain.refusals import Refused
from domain.secrecy import Seat

_IDLE = Reason("You have played no card this round that can be repeated.", "FEU-13.1")


def card_views(game: Realm, seat: Seat) -> tuple[CardView, ...]:
    """Of the cards that could still be played in this round."""
    player = game.state.players[seat]
    if not player.hand and Choosing() in game.state.steps:
        return _all_cards(game, seat)
    return _cards(game, seat, player.hand)


def _but_selections(game: Realm, seat: Seat) -> object:
    players = [replace(each, selection=None) for each in game.state.players]
    return replace(game.state, players=players)


@kept_while(_but_selections)
def _all_cards(game: Realm, seat: Seat) -> tuple[CardView, ...]:
    return _cards(game, seat, CARDS)


def _cards(game: Realm, seat: Seat, cards: Iterable[CardId]) -> tuple[CardView, ...]:
    played = [n for n in game.state.players[seat].played if game.pack.card[n].repeat != "never"]
    return tuple([_card(game, seat, card, played) for card in cards])


def _card(game: Realm, seat: Seat, card: CardId, played: list[CardId]) -> CardView:
    if barred := _obstacle(game, seat, uses(card, played), _IDLE):
        return CardView(card, barred, None)
    ability = game.pack.card_ability[card]
    try:
        Form(game, seat).affordable(ability.id)
    except Refused as refusal:
        return CardView(card, None, Reason.of(refusal))
    if (probes := _probes(game, seat, ability, played)) is None:
        return CardView(card, None, None)
    nowhere = Reason(f"There is nothing to use {ability.name} on.", ability.rule)
    return CardView(card, None, _obstacle(game, seat, probes, nowhere))


def _probes(
    game: Realm, seat: Seat, ability: Ability, played: list[CardId]
) -> Sequence[Action] | None:
    """Drafts that use a card's special ability. `None` if it goes with any use of the card."""
    pawns = game.state.players[seat].on_map().items()
    able = {number: pawn.location for number, pawn in pawns if pawn.character == ability.character}
    match ability.card:
        case "move":
            return [c.Move(godspeed=each) for each in Journey(game, seat).strides(able)]
        case "influence":
            return [c.Influence((id,), id) for id in able.values()]
        case "improve":
            return [c.Tend()]
        case "tax":
            return [c.Tax(reinforce=True)]
        case "conquer":
            return [c.Starve()]
        case "repeat":
            return uses("repeat", [n for n in played if game.pack.card[n].repeat == "deja_vu"])
        case "guild":
            offices = ((id, kind, holder(game, id, kind)) for id in GUILDS for kind in FUNCTIONS)
            feasts = (c.Guild(id, kind, True) for id, kind, n in offices if n not in (None, seat))
            # Without wine all fail alike.
            return list(islice(feasts, None if game.state.players[seat].barrel else 1))
    return None


def _obstacle(game: Realm, seat: Seat, drafts: Sequence[Action], none: Reason) -> Reason | None:
    """Why none of these leads to a legal move."""
    first = None
    for draft in drafts:
        if not (found := ACTIONS[type(draft)](game, seat, supposed=True).obstacle(draft)):
            return None
        first = first or found
    return Reason.of(first) if first else none
