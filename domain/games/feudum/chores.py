"""What a player must settle at once, whatever else is going on (FEU-1.6, FEU-8.4)."""

from collections.abc import Iterator

from domain.games.feudum.commands import StoreSulfur
from domain.games.feudum.events.supplies import SulfurStored
from domain.games.feudum.forms import Asking, Form, Reading, forms_of
from domain.games.feudum.state import Player, Realm
from domain.options import Question
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import Step


def has_chore(game: Realm, player: Player) -> bool:
    return player.new_sulfur > 0 or len(player.writs) > game.pack.numbers.writ_limit


def store_unasked(game: Realm) -> None:
    """Sulfur goes to the supply of a player whose barrel is full."""
    for seat, player in enumerate(game.state.players):
        if player.new_sulfur and player.barrel >= game.pack.numbers.barrel:
            game.emit(SulfurStored(seat, 0, player.new_sulfur, rule="FEU-1.6", automatic=True))


class StoringSulfur(Form[StoreSulfur]):
    rule = "FEU-1.6"

    def read(self, draft: StoreSulfur) -> Reading:
        new = self.player.new_sulfur
        room = min(new, self.numbers.barrel - self.player.barrel)
        if not new:
            raise Refused(self.rule, "You have no new sulfur to store.")
        if not 0 <= draft.barrel <= room:
            raise Refused(self.rule, f"You can put up to {room} in your wine barrel.")
        if draft.barrel in (0, new):
            return Reading(f"Put {new} in your {'wine barrel' if draft.barrel else 'supply'}")
        return Reading(f"Put {draft.barrel} in your wine barrel, and the rest in your supply")

    def make(self, command: StoreSulfur) -> None:
        rest = self.player.new_sulfur - command.barrel
        self.game.emit(SulfurStored(self.seat, command.barrel, rest, rule=self.rule))


class DoChore(Asking[Step]):
    """Stands in for the top step's stage. Too many writs are mended by free actions."""

    forms = forms_of(StoringSulfur)

    def question(self, seat: Seat) -> Question | None:
        player = self.game.state.players[seat]
        if player.new_sulfur:
            text = f"Store {player.new_sulfur} sulfur for good: in your supply, or as wine?"
            return Question(text, "FEU-1.6")
        if has_chore(self.game, player):
            return Question("You hold too many writs. Discard one, or play a mandate.", "FEU-8.4")
        return None

    def openings(self, seat: Seat) -> Iterator[StoreSulfur]:
        return map(StoreSulfur, range(self.game.state.players[seat].new_sulfur + 1))
