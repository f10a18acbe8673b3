"""What the actions of all cards share: being in hand, or being repeated (FEU-3.5, FEU-13)."""

from typing import ClassVar, TypeVar

from domain.games.feudum.drafts import Action
from domain.games.feudum.events.rounds import CardPlayed
from domain.games.feudum.forms import Form, Reading
from domain.games.feudum.state import Player, Realm
from domain.games.feudum.vocabulary import CardId, Goods
from domain.refusals import Refused
from domain.secrecy import Seat

ActionT = TypeVar("ActionT", bound=Action)


class CardForm(Form[ActionT]):
    card: ClassVar[CardId]

    def __init__(self, game: Realm, seat: Seat, supposed: bool = False) -> None:
        """A `supposed` card need not be in hand, so that the view can speak of any."""
        super().__init__(game, seat)
        self.supposed = supposed

    def judge(self, draft: ActionT) -> Reading:
        if not self.supposed:
            check_held(self.game, self.player, "repeat" if draft.repeat else self.card)
        if not draft.repeat:
            return self.with_payment(draft, self.read(draft))
        fee = self._repeat_fee()
        label, more, missing, cost, sure = self.read(draft)
        lead = f"{self.pack.ability['deja_vu'].name}: " if fee else "Repeat: "
        return self.with_payment(draft, Reading(lead + label, more, missing, cost + fee, sure))

    def prepare(self, command: ActionT, cost: Goods) -> None:
        card = self.pack.card["repeat" if command.repeat else self.card]
        self.game.emit(CardPlayed(self.seat, card.id, self.card, rule=card.rule))
        if command.repeat and self.pack.card[self.card].repeat == "deja_vu":
            self.use("deja_vu")
        super().prepare(command, cost)

    def _repeat_fee(self) -> Goods:
        card = self.pack.card[self.card]
        if card.repeat == "never":
            raise Refused("FEU-13.3", f"{card.name} is never repeated.")
        if card.id not in self.player.played:
            raise Refused("FEU-13.1", f"You have not played {card.name} this round.")
        return () if card.repeat == "free" else self.affordable("deja_vu")


def check_held(game: Realm, player: Player, card: CardId) -> None:
    if card not in player.hand:
        raise Refused("FEU-3.5", f"{game.pack.names[card]} is not in your hand.")
