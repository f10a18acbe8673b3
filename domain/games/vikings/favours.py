"""Taking the Divine Favours that are due (VGW-8.2)."""

from collections.abc import Iterator

from domain.games.vikings.commands import TakeFavour
from domain.games.vikings.decks import show_favours
from domain.games.vikings.events import glory
from domain.games.vikings.state import Favouring, Saga
from domain.messages import Command
from domain.options import Option, Question
from domain.packs import named
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import Stage

_PICK = Question("The gods owe you a Divine Favour: take one.", "VGW-8.2")


def offer_favour(game: Saga, first: Seat) -> bool:
    """Interrupt for the next favour that is due, going round from `first`."""
    for seat in game.state.order_from(first):
        if game.state.clans[seat].favours_due:
            game.emit(glory.FavourOffered(seat, rule="VGW-8.2"))
            return True
    return False


class PickFavour(Stage[Saga, Favouring]):
    def proceed(self) -> bool:
        shown = self.game.state.favours_shown
        if not shown:
            self.game.emit(glory.FavourLost(self.step.seat, rule="VGW-8.2"))
        elif len(set(shown)) == 1:
            self._take(shown[0], automatic=True)
        else:
            return False
        return True

    def question(self, seat: Seat) -> Question | None:
        return _PICK if seat == self.step.seat else None

    def options(self, seat: Seat) -> Iterator[Option]:
        for card in dict.fromkeys(self.game.state.favours_shown):
            yield Option(f"Take {self.game.pack.names[card]}", TakeFavour(card))

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, TakeFavour):
            raise self.not_now(seat)
        if command.card not in self.game.state.favours_shown:
            name = named(self.game.pack, command.card)
            raise Refused("VGW-8.2", f"{name} is not among the favours on show.")
        self._take(command.card, automatic=False)

    def _take(self, card: str, automatic: bool) -> None:
        self.game.emit(glory.FavourTaken(self.step.seat, card, rule="VGW-8.2", automatic=automatic))
        show_favours(self.game, "VGW-8.2")
