"""Drawing from the decks, and taking cards from a hand."""

from collections.abc import Iterable

from domain.games.vikings.events import decks
from domain.games.vikings.state import Saga
from domain.packs import named
from domain.picking import left_after
from domain.refusals import Refused
from domain.secrecy import Seat, Secret


def draw(game: Saga, seat: Seat, count: int, rule: str, cause: str | None = None) -> None:
    """The discards are shuffled only when a card must come from an empty deck (VGW-3.4)."""
    clan = game.state.clans[seat]
    while count and (clan.deck or clan.discard):
        if not clan.deck:
            game.emit(decks.DeckRenewed(seat, rule="VGW-3.4"))
        cards = clan.deck.next_cards(game.chance, f"deck {seat}", count)
        secret = Secret(cards, (seat,))
        game.emit(decks.CardsDrawn(seat, len(cards), secret, rule=rule, cause=cause))
        count -= len(cards)


def fill_row(game: Saga, rule: str = "VGW-5.2") -> None:
    state = game.state
    while len(state.row) < game.pack.constants.path_row.value:
        if not state.path:
            if not state.path_discard:
                return
            game.emit(decks.PathRenewed(rule="VGW-5.2"))
        game.emit(decks.PathCardDealt(state.path.next_card(game.chance, "path"), rule=rule))


def show_favours(game: Saga, rule: str) -> None:
    state = game.state
    while (
        state.favours_left and len(state.favours_shown) < game.pack.constants.favours_face_up.value
    ):
        game.emit(decks.FavourShown(state.favours.next_card(game.chance, "favours"), rule=rule))


def deal_missions(game: Saga, seats: Iterable[Seat], rule: str) -> None:
    """The missions worth 1 VP lie on top of the rest (VGW-1.6)."""
    state, wanted = game.state, game.pack.constants.active_missions.value
    for seat in seats:
        while len(state.clans[seat].missions) < wanted and (
            deck := state.easy_missions or state.hard_missions
        ):
            game.emit(decks.MissionDealt(seat, deck.next_card(game.chance, "missions"), rule=rule))


def hand_after(game: Saga, seat: Seat, cards: Iterable[str]) -> list[str]:
    def lacking(card: str) -> Refused:
        return Refused("VGW-4.1", f"You have no {named(game.pack, card)} left in hand.")

    return left_after(game.state.clans[seat].hand, cards, lacking)


def one_shots(game: Saga, cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(card for card in cards if game.pack.card[card].one_shot)
